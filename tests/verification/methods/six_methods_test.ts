// The judging of the methods alone, with no JDK.

import assert from "node:assert/strict";
import type { MethodRun } from "../../../lib/verification/methods/calls.ts";
import { nameOf } from "../../../lib/verification/methods/cases/spec.ts";
import { METHOD_NAMES } from "../../../lib/verification/method_names.ts";
import { columnsOf, judge, type Methods, pretendCaller, RIGHT } from "./pretend_caller.ts";

const RIGHT_STYLES: Record<string, Methods> = {
  "the plain way": {},
  "CRLF, a space before it, and none at the end": {
    WriteBoardToFile(name, board) {
      this.files[name] = board.map((row) => row.join(" ")).join(" \r\n");
      return true;
    },
  },
  "a score that also clears the square and moves the warrior": {
    CalculateWarriorScore(score, at, board) {
      const next = RIGHT.CalculateWarriorScore.call(this, score, at, board);
      board[at.x]![at.y] = "#";
      at.x = at.y = 0;
      return next;
    },
  },
  "labels and thousands": {
    DisplayResults: (score, moves, time, board) =>
      `Score: ${score.toLocaleString("en")} | Steps: ${moves.toLocaleString("en")} | ` +
      `Time:\n${time}ms\n${columnsOf(board)}`,
  },
  "words that we do not know": {
    DisplayResults: (score, moves, time, board) =>
      `${columnsOf(board)}\nZüge ${moves}, Zeit ${time}, Punkte ${score}`,
  },
  "a heading above the figures, and a border": {
    DisplayResults: (score, moves, time, board) =>
      `Moves/time/score: ${moves}/${time}/${score}\n${columnsOf(board).replace(/^|$/gm, "|")}`,
  },
  "a printed board and a returned sentence": {
    DisplayResults(score, moves, time, board) {
      this.printed = columnsOf(board);
      return `${moves} moves, ${score} points, ${time} ms`;
    },
  },
};

for (const [style, methods] of Object.entries(RIGHT_STYLES)) {
  Deno.test(`judgeMethods() gives all 80 points to ${style}`, async () => {
    const findings = await judge(pretendCaller(methods));
    assert.deepEqual(
      findings.map(({ status, points, maxPoints }) => `${status} ${points}/${maxPoints}`),
      [10, 10, 10, 20, 20, 10].map((points) => `pass ${points}/${points}`),
      findings.map(({ text }) => text).join("\n"),
    );
  });
}

Deno.test("judgeMethods() passes a display that only prints, with a remark", async () => {
  const printing = pretendCaller({
    DisplayResults(...args) {
      this.printed = RIGHT.DisplayResults.apply(this, args);
      return "";
    },
  });
  const [prints, returns] = [(await judge(printing))[5]!, (await judge(pretendCaller({})))[5]!];
  assert.deepEqual([prints.points, returns.cause], [10, undefined]);
  assert.match(prints.text, /should return its text too/);
});

Deno.test("judgeMethods() leaves a method open if any of its runs is too slow", async () => {
  const wrong = pretendCaller({ MoveWarrior: () => false });
  for (const slowUse of ["if needed", "always"]) {
    const findings = await judge((spec, readerUse) =>
      readerUse === slowUse ? Promise.resolve({ kind: "too slow" }) : wrong(spec, readerUse)
    );
    assert.deepEqual([findings[3]!.points, findings[3]!.ranOutOfTime], [null, true], slowUse);
  }
});

Deno.test("a reader that is too slow, or a JVM that is lost once, costs the others nothing", async () => {
  const uses = new Set<string>();
  let isLost = false;
  const findings = await judge((spec, readerUse) => {
    if (nameOf(spec) === METHOD_NAMES[0]) return Promise.resolve({ kind: "too slow" });
    uses.add(readerUse);
    if (nameOf(spec) === "MoveWarrior" && (isLost = !isLost)) {
      return Promise.resolve({ kind: "not run" });
    }
    return pretendCaller({})(spec, readerUse);
  });
  assert.deepEqual(findings.map(({ points }) => points), [null, 10, 10, 20, 20, 10]);
  assert.deepEqual([...uses], ["if needed"]);
});

Deno.test("a method is a stub for its tests by what it does, however it is written", async () => {
  const findings = await judge(pretendCaller({
    ReadBoardFromFile: () => null,
    GenerateDirection: () => 3,
    CalculateWarriorScore: (score) => score + 1,
  }));
  assert.deepEqual(findings.map(({ isStub }) => !!isStub), [
    false,
    false,
    true,
    false,
    false,
    false,
  ]);
});

Deno.test("other capital letters cost 2 points, and never more than were earned", async () => {
  const findings = await judge(async (spec, readerUse) => {
    const run = await pretendCaller({ MoveWarrior: () => false })(spec, readerUse);
    return { ...run, spelling: nameOf(spec).toLowerCase() };
  });
  assert.deepEqual(findings.map(({ points }) => points), [8, 8, 8, 0, 18, 8]);
});

Deno.test("judgeMethods() says how a declaration differs, and shows the one to write", async () => {
  const declared = [
    "static void main(String[])",
    "boolean WriteBoardToFile(String, String[][])",
    "static Position MoveWarrior(int, String[][], Position)",
    "static int generateDirection()",
    "static int CalculateWarriorScore(int, String)",
    "static String showResults(int, int, int, String[][])",
  ];
  const java = "int generateDirection() { work(); } int showResults() { work(); }";
  const findings = await judge(() => Promise.resolve({ kind: "not found", declared }), java);
  assert.deepEqual(findings.map(({ seen }) => seen.replace(/, so a unit.*/, "")), [
    "There is no method of this name.",
    "It is not static",
    "It has other capital letters in its name",
    "It returns Position, not boolean",
    "It takes (int, String), not (int, Position, String[][])",
    "It is named showResults",
  ]);
  assert.match(findings[3]!.text, /Write:\n {2}public static boolean MoveWarrior\(int direction/);
  assert.deepEqual(findings.map(({ isTodo }) => !!isTodo), [true, true, false, true, true, false]);
  assert.ok(findings.every(({ points }) => points === 0));
});

Deno.test("judgeMethods() leaves a method open if it could not be called", async () => {
  for (const kind of ["no position", "not run"] as const) {
    const findings = await judge(() => Promise.resolve({ kind }));
    assert.deepEqual(findings.map(({ points }) => points), new Array(6).fill(null));
  }
});

Deno.test("judgeMethods() lets the reader go first, unless that would end a run", async () => {
  const readsFirstWith = async (reader: "right" | "hangs" | "exits later") => {
    const log: string[] = [];
    const findings = await judge(async (spec, readerUse) => {
      const mayRead = readerUse !== "never";
      if (mayRead && reader === "exits later") return { kind: "stopped by the reader" };
      if (mayRead) log.push(nameOf(spec));
      const run = await pretendCaller({})(spec, readerUse) as MethodRun & { kind: "called" };
      if (nameOf(spec) === METHOD_NAMES[0] && reader === "hangs") {
        Object.assign(run.results.at(-1)!, { trouble: "hang", value: undefined });
      }
      return run;
    });
    assert.ok(findings.slice(1).every(({ status }) => status === "pass"));
    return log.sort();
  };
  assert.deepEqual(await readsFirstWith("right"), METHOD_NAMES.slice(1).sort());
  assert.deepEqual([await readsFirstWith("hangs"), await readsFirstWith("exits later")], [[], []]);
});

Deno.test("judgeMethods() takes 2 points for needing the reader, and never more", async () => {
  const stuck: Methods = { MoveWarrior: () => false };
  const neverUp: Methods = {
    MoveWarrior(direction, ...rest) {
      return direction !== 0 && RIGHT.MoveWarrior.call(this, direction, ...rest);
    },
  };
  const pointsWith = async (alone: Methods, afterReader: Methods) => {
    const findings = await judge((spec, readerUse) =>
      pretendCaller(readerUse === "always" ? afterReader : alone)(spec, readerUse)
    );
    return findings[3]!.points!;
  };
  const wrong = await pointsWith(neverUp, neverUp);
  assert.deepEqual(
    [
      await pointsWith(stuck, {}),
      await pointsWith(stuck, neverUp),
      await pointsWith(neverUp, stuck),
    ],
    [18, wrong - 2, wrong],
  );
});

Deno.test("judgeMethods() runs a method again before a hang or an exit costs points", async () => {
  const pointsAfter = async (badRuns: number, trouble: "hang" | "exit") => {
    const findings = await judge(async (spec, readerUse) => {
      const run = await pretendCaller({})(spec, readerUse) as MethodRun & { kind: "called" };
      if (nameOf(spec) === "MoveWarrior" && badRuns-- > 0) {
        Object.assign(run.results.at(-1)!, { trouble, value: undefined });
      }
      return run;
    });
    return findings[3]!.points!;
  };
  for (const trouble of ["hang", "exit"] as const) {
    assert.equal(await pointsAfter(1, trouble), 20);
    assert.ok(await pointsAfter(2, trouble) < 20);
  }
});

Deno.test("judgeMethods() makes further calls only for a reader that is real and wrong", async () => {
  const runsWith = async (methods: Methods, java = "") => {
    let runs = 0;
    await judge((...args) => (runs++, pretendCaller(methods)(...args)), java);
    return runs;
  };
  const wrong = { ReadBoardFromFile: () => null };
  const stub = "String[][] ReadBoardFromFile() { return null; }";
  assert.deepEqual([await runsWith({}), await runsWith(wrong, stub), await runsWith(wrong)], [
    6,
    6,
    7,
  ]);
});

Deno.test("a method keeps what it earned alone if the reader ends its second run", async () => {
  const findings = await judge((spec, readerUse) =>
    readerUse === "always"
      ? Promise.resolve({ kind: "stopped by the reader" })
      : pretendCaller({ MoveWarrior: () => false })(spec, readerUse)
  );
  assert.equal(findings[3]!.points, 0);
});

Deno.test("GenerateDirection gets a second chance after the reader only if it has thrown", async () => {
  const judgedWith = async (GenerateDirection: Methods["GenerateDirection"]) =>
    (await judge((spec, readerUse) =>
      pretendCaller(readerUse === "always" ? {} : { GenerateDirection })(spec, readerUse)
    ))[2]!;
  assert.equal((await judgedWith(() => 3)).points, 0);
  const thrown = await judgedWith(function () {
    if (this.calls > 0) throw "java.lang.NullPointerException";
    return 3;
  });
  assert.deepEqual([thrown.points, /only after ReadBoardFromFile/.test(thrown.text)], [8, true]);
});
