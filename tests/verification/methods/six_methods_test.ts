// The judging of the methods alone, with no JDK.

import assert from "node:assert/strict";
import { Position } from "../../../lib/model/position.ts";
import { scan } from "../../../lib/verification/java/scan.ts";
import type { Caller, MethodRun } from "../../../lib/verification/methods/calls.ts";
import { nameOf } from "../../../lib/verification/methods/spec.ts";
import { judgeMethods, METHOD_NAMES } from "../../../lib/verification/methods/six_methods.ts";
import { messageOf } from "../../../lib/verification/report/words.ts";
import { columnsOf, type Methods, pretendCaller, RIGHT } from "./pretend_caller.ts";

async function judge(caller: Caller, java = "") {
  const findings = await judgeMethods(caller, [scan("Main.java", `class Main { ${java} }`)], 2);
  return findings.map((one) => ({ ...one, text: [messageOf(one), ...one.exhibit].join("\n") }));
}

function swap(at: Position) {
  [at.x, at.y] = [at.y, at.x];
  return at;
}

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

const OFF_BY_ONE = "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 2";
const fails = (trace: string) => () => {
  throw trace;
};

/** Each changes one method: its points, and what its message must say. */
const FAULTS: Record<string, [Methods, number, RegExp, java?: string]> = {
  "the starter's reader": [
    { ReadBoardFromFile: () => [["0", "#"], ["#", "-3"]] },
    0,
    /always returns the same board, as the starter does/,
  ],
  "a reader that finds no file": [
    { ReadBoardFromFile: () => null },
    0,
    /returns null.*no folder added/,
    'String[][] ReadBoardFromFile() { new File("src/" + name); }',
  ],
  "a reader of one name": [
    {
      ReadBoardFromFile(_, start, exit) {
        return RIGHT.ReadBoardFromFile.call(this, "board.dat", start, exit);
      },
    },
    8,
    /Given other\.dat.*whatever name it is given/,
  ],
  "a reader that takes x for the column": [
    {
      ReadBoardFromFile(name, start, exit) {
        const board = RIGHT.ReadBoardFromFile.call(this, name, start, exit);
        [start, exit].forEach(swap);
        return board;
      },
    },
    7,
    /x and y are swapped.*our ruling is that x is the row/,
  ],
  "a reader that does not set Exit": [
    {
      ReadBoardFromFile(name, start) {
        return RIGHT.ReadBoardFromFile.call(this, name, start, new Position(0, 0));
      },
    },
    7,
    /set Start and Exit to \(0, 1\) and \(1, 0\)\. It left them at \(0, 1\) and \(0, 0\)/,
  ],
  "a reader of one-digit sizes": [
    {
      ReadBoardFromFile(...args) {
        return RIGHT.ReadBoardFromFile.apply(this, args)!.slice(0, 9);
      },
    },
    9,
    /a 12x13 board.*Parts lost: two-digit sizes\./,
  ],
  "a reader that leaves out the last row": [
    {
      ReadBoardFromFile(...args) {
        return RIGHT.ReadBoardFromFile.apply(this, args)!.slice(0, -1);
      },
    },
    5,
    /Parts lost: the squares; wide and tall boards; two-digit sizes\./,
  ],
  "a reader that is too short on tall boards": [
    {
      ReadBoardFromFile(...args) {
        const board = RIGHT.ReadBoardFromFile.apply(this, args)!;
        return board.slice(0, board[0]!.length);
      },
    },
    9,
    /a 3x2 board/,
  ],
  "the starter's writer": [{ WriteBoardToFile: () => true }, 0, /true, as the starter does/],
  "a writer of tabs": [
    {
      WriteBoardToFile(name, board) {
        return !!(this.files[name] = board.map((row) => row.join("\t")).join("\n"));
      },
    },
    8,
    /It has tabs/,
  ],
  "a writer of one name": [
    {
      WriteBoardToFile(_, board) {
        return RIGHT.WriteBoardToFile.call(this, "ResultBoard.dat", board);
      },
    },
    7,
    /Given the name other\.dat.*It wrote ResultBoard\.dat/,
  ],
  "a writer that appends": [
    {
      WriteBoardToFile(name, board) {
        const old = this.files[name] ?? "";
        RIGHT.WriteBoardToFile.call(this, name, board);
        return !!(this.files[name] = old + this.files[name]);
      },
    },
    7,
    /should replace it/,
  ],
  "a writer that returns false": [
    {
      WriteBoardToFile(...args) {
        return !RIGHT.WriteBoardToFile.apply(this, args);
      },
    },
    8,
    /should return true\. It returned false/,
  ],
  "a writer with an index just off the board": [
    { WriteBoardToFile: fails(OFF_BY_ONE) },
    5,
    /just off the board.*\nThe exception:\n {2}java.*length 2\n +at Main\.method\(Main\.java:7\)/,
  ],
  "a writer with an index far off the board": [
    { WriteBoardToFile: fails(OFF_BY_ONE.replace("-1", "99")) },
    0,
    /Index 99/,
  ],
  "a cast that comes too early": [
    { GenerateDirection: () => 0 },
    5,
    /Write \(int\) \(Math\.random\(\) \* 8\)/,
    "int GenerateDirection() { return (int) Math.random() * 8; }",
  ],
  "the starter's draw": [{ GenerateDirection: () => 0 }, 0, /returns 0, as the starter does/],
  "a seed from the clock": [
    { GenerateDirection: () => 5 },
    5,
    /seed a new Random at each call/,
    "int GenerateDirection() { return new Random(System.currentTimeMillis()).nextInt(8); }",
  ],
  "draws of 0 to 6": [
    {
      GenerateDirection() {
        return this.random.below(7);
      },
    },
    7,
    /never returns 7/,
  ],
  "draws of 0 to 8": [
    {
      GenerateDirection() {
        return this.random.below(9);
      },
    },
    8,
    /It returned 8/,
  ],
  "rounded draws": [
    {
      GenerateDirection() {
        return Math.round(this.random.below(7000) / 1000);
      },
    },
    5,
    /Math\.round/,
  ],
  "draws in a fixed order": [
    {
      GenerateDirection() {
        return this.calls % 8;
      },
    },
    5,
    /fixed order/,
  ],
  "the starter's move": [{ MoveWarrior: () => true }, 0, /as the starter does, and never moves/],
  "one wrong bound": [
    {
      MoveWarrior(direction, board, at) {
        if (direction === 5 && at.y + 1 >= board.length) return false;
        return RIGHT.MoveWarrior.call(this, direction, board, at);
      },
    },
    16,
    /^From \(0, 2\) on a 3x5 board, direction 5 \(down-right\) should move to \(1, 3\) and return true\. It returned false\./,
  ],
  "a wrong bound on tall boards": [
    {
      MoveWarrior(direction, board, at) {
        if (direction === 1 && at.x + 1 >= board[0]!.length) return false;
        return RIGHT.MoveWarrior.call(this, direction, board, at);
      },
    },
    16,
    /^From \(2, 0\) on a 5x3 board, direction 1/,
  ],
  "a move that always returns true": [
    {
      MoveWarrior(...args) {
        RIGHT.MoveWarrior.apply(this, args);
        return true;
      },
    },
    12,
    /It stayed and returned true\. It moves correctly/,
  ],
  "half a move": [
    {
      MoveWarrior(direction, board, at) {
        if (RIGHT.MoveWarrior.call(this, direction, board, at)) return true;
        if (direction === 7) RIGHT.MoveWarrior.call(this, 1, board, at);
        return false;
      },
    },
    12,
    /should stay and return false\. It moved to \(1, 0\).*before changing either/,
  ],
  "a move that takes x for the column": [
    {
      MoveWarrior(direction, board, at) {
        const hasMoved = RIGHT.MoveWarrior.call(this, direction, board, swap(at));
        swap(at);
        return hasMoved;
      },
    },
    10,
    /^From \(1, 0\) on a 2x2 board.*x and y are swapped/,
  ],
  "two diagonals exchanged": [
    {
      MoveWarrior(direction, ...rest) {
        return RIGHT.MoveWarrior.call(this, [0, 1, 2, 3, 5, 4, 6, 7][direction]!, ...rest);
      },
    },
    15,
    /numbered in another order/,
  ],
  "a move that goes only up": [
    {
      MoveWarrior(_, ...rest) {
        return RIGHT.MoveWarrior.call(this, 0, ...rest);
      },
    },
    0,
    /Most directions are wrong/,
  ],
  "a move that needs main": [
    { MoveWarrior: () => false },
    0,
    /It uses rows, which only main sets.*our ruling is that a method must work without main/,
    "static int rows; void main() { rows = 5; } boolean MoveWarrior() { return x < rows; }",
  ],
  "the starter's score": [{ CalculateWarriorScore: () => 0 }, 0, /0, as the starter does/],
  "a score that is given back": [{ CalculateWarriorScore: (score) => score }, 0, /as it was/],
  "a score that always adds 1": [
    { CalculateWarriorScore: (score) => score + 1 },
    5,
    /the same on every square/,
  ],
  "+1 on an obstacle too": [
    { CalculateWarriorScore: (score, { x, y }, board) => score + 1 + (Number(board[x]![y]) || 0) },
    11,
    /-3 at \(1, 0\) of a 2x2 board should return 9\. It returned 10.*on an obstacle too/,
  ],
  "a score that takes x for the column": [
    {
      CalculateWarriorScore(score, at, board) {
        return RIGHT.CalculateWarriorScore.call(this, score, swap(at), board);
      },
    },
    10,
    /x and y are swapped/,
  ],
  "a score that stops at 0": [
    {
      CalculateWarriorScore(...args) {
        return Math.max(0, RIGHT.CalculateWarriorScore.apply(this, args));
      },
    },
    18,
    /our ruling is that the score may go below zero/,
  ],
  "a score that is not written yet": [
    { CalculateWarriorScore: fails("java.lang.UnsupportedOperationException: later") },
    0,
    /It threw an exception.*UnsupportedOperationException: later/s,
  ],
  "the starter's display": [{ DisplayResults: () => "" }, 0, /"", as the starter does/],
  "a display of one argument": [
    { DisplayResults: (score) => `${score}` },
    0,
    /one of its arguments/,
  ],
  "a display of the board's size": [
    { DisplayResults: (_score, _moves, _time, board) => `Rows: ${board.length}` },
    0,
    /shows none of its results/,
  ],
  "the rows from bottom to top": [
    {
      DisplayResults(score, moves, time, board) {
        return RIGHT.DisplayResults.call(this, score, moves, time, board.toReversed());
      },
    },
    6,
    /did not show all the squares in order/,
  ],
  "a score without its minus": [
    {
      DisplayResults(score, ...rest) {
        return RIGHT.DisplayResults.call(this, Math.abs(score), ...rest);
      },
    },
    8,
    /show -27 as the score/,
  ],
  "columns of 4": [
    {
      DisplayResults: (score, moves, time, board) =>
        `${moves} moves ${time} ms ${score} points\n${columnsOf(board, 4)}`,
    },
    8,
    /Its spacing is different/,
  ],
  "a time of 0": [
    {
      DisplayResults(score, moves, _, board) {
        return RIGHT.DisplayResults.call(this, score, moves, 0, board);
      },
    },
    9,
    /show 503 as the time/,
  ],
  "the moves and the score exchanged": [
    {
      DisplayResults(score, moves, ...rest) {
        return RIGHT.DisplayResults.call(this, moves, score, ...rest);
      },
    },
    6,
    /show 48 as the moves\. It showed the score there/,
  ],
};

for (const [fault, [methods, points, message, java]] of Object.entries(FAULTS)) {
  Deno.test(`judgeMethods() fails only the method with ${fault}, and gives ${points}`, async () => {
    const lost = (await judge(pretendCaller(methods), java)).filter((one) => one.status !== "pass");
    assert.deepEqual(
      lost.map(({ name, status, points }) => [name, status, points]),
      [[Object.keys(methods)[0], "fail", points]],
    );
    assert.match(lost[0]!.text, message);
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
  assert.match(prints.text, /a unit test may read what it returns/);
});

Deno.test("judgeMethods() leaves a slow method open, unless it has been wrong", async () => {
  const slowWith = async (wrongDirection: number) => {
    const { status, points } = (await judge(pretendCaller({
      MoveWarrior(direction, ...rest) {
        if (this.calls === 20) throw "late";
        return direction !== wrongDirection && RIGHT.MoveWarrior.call(this, direction, ...rest);
      },
    })))[3]!;
    return [status, points];
  };
  assert.deepEqual([await slowWith(-1), await slowWith(0)], [["skipped", null], ["fail", 15]]);
});

Deno.test("judgeMethods() shows the declaration to write, beside the nearest", async () => {
  const declared = [
    "static void main(String[])",
    "static Position MoveWarrior(int, String[][], Position)",
    "static int generateDirection()",
  ];
  const [read, , draw, move] = await judge(() => Promise.resolve({ kind: "not found", declared }));
  assert.match(
    move!.text,
    /not declared as.*\n {2}public static boolean MoveWarrior\(int direction.*\n {2}static Position MoveW/s,
  );
  assert.match(draw!.text, /no method of this name.*static int generateDirection/s);
  assert.doesNotMatch(read!.text, /nearest/);
  assert.deepEqual([read!.points, draw!.points, move!.points], [0, 0, 0]);
});

Deno.test("judgeMethods() leaves a method open if it could not be called", async () => {
  for (const kind of ["no position", "not run"] as const) {
    const findings = await judge(() => Promise.resolve({ kind }));
    assert.deepEqual(findings.map(({ points }) => points), new Array(6).fill(null));
  }
});

Deno.test("judgeMethods() calls the reader first, unless that would end a run", async () => {
  const readsFirstWith = async (reader: "right" | "hangs" | "exits later") => {
    const log: string[] = [];
    const findings = await judge(async (spec, readsFirst) => {
      if (readsFirst && reader === "exits later") return { kind: "stopped by the reader" };
      if (readsFirst) log.push(nameOf(spec));
      const run = await pretendCaller({})(spec, readsFirst) as MethodRun & { kind: "called" };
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

Deno.test("judgeMethods() runs a method again before a hang or an exit costs points", async () => {
  const pointsAfter = async (badRuns: number, trouble: "hang" | "exit") => {
    const findings = await judge(async (spec, readsFirst) => {
      const run = await pretendCaller({})(spec, readsFirst) as MethodRun & { kind: "called" };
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
