import assert from "node:assert/strict";
import type { MainCall } from "../../../lib/verification/games/following/main_calls.ts";
import { isPlayed, type Run } from "../../../lib/verification/games/play/player.ts";
import { EDGES, REPEATED, ZERO_WALKS } from "../../../lib/verification/games/game_cases.ts";
import { fullReport } from "../../../lib/verification/report/text.ts";
import * as words from "../../../lib/verification/report/words.ts";
import { hasPassed } from "../../../lib/verification/verdict.ts";
import { CASES, checkCaught } from "./mistakes.ts";
import {
  changing,
  isLarge,
  messageOf,
  verdictOn,
  withResults,
  withStatus,
} from "./pretend_games.ts";

Deno.test("judgeGames() passes right programs, and needs few games if it can follow them", async () => {
  for (
    const [habits, leastRuns, mostRuns] of [["", 45, 70], ["logs", 45, 70], [
      "followed",
      10,
      17,
    ]] as const
  ) {
    const verdict = await verdictOn(habits, 1);
    assert.equal(withStatus(verdict, "fail") + withStatus(verdict, "skipped"), "");
    assert.ok(verdict.runs >= leastRuns && verdict.runs <= mostRuns, `${verdict.runs}`);
  }
  const bySeconds = await verdictOn("clockSeed", 1);
  assert.deepEqual([hasPassed(bySeconds), withStatus(bySeconds, "skipped")], [true, "edges"]);
});

for (const mistake of CASES) {
  Deno.test(`judgeGames() fails ${mistake.habits} on ${mistake.check}`, () =>
    checkCaught(mistake, 2));
}

Deno.test("judgeGames() fails no program for its calls alone", async () => {
  const withOddCalls = (run: Run) => ({ ...run, calls: run.calls!.toReversed() });
  const verdict = await verdictOn("followed", 1, withOddCalls);
  assert.ok(hasPassed(verdict) && verdict.runs > 19);
});

Deno.test("judgeGames() plays one long game though the calls keep the rules", async () => {
  const cutShort = withResults(({ gameCase }) => isLarge(gameCase), () => ({ moves: 1000 }));
  assert.equal(withStatus(await verdictOn("followed", 1, cutShort), "fail"), "walk");
});

Deno.test("judgeGames() fails a time that cannot be right, if most games show one", async () => {
  const timeWith = async (milliseconds: number, isMeant = (_: Run) => true) =>
    messageOf(await verdictOn("", 1, withResults(isMeant, () => ({ milliseconds }))), "time");
  assert.match(await timeWith(-5), /-5 milliseconds, which is below zero/);
  assert.match(await timeWith(90_000), /longer than the whole run took/);
  assert.match(await timeWith(1000), /is possible/);
  assert.match(await timeWith(-5, ({ gameCase }) => gameCase === REPEATED), /is possible/);
});

Deno.test("judgeGames() fails edges on long games, even if a game's first move is counted correctly", async () => {
  const verdict = await verdictOn("", 1, (run) => {
    if (!EDGES.includes(run.gameCase) || !isPlayed(run) || run.results.moves === 1) return run;
    const { moves, score } = run.results;
    return { ...run, results: { ...run.results, moves: moves + 9, score: score + 9 } };
  });
  assert.equal(withStatus(verdict, "fail"), "edges");
  assert.match(messageOf(verdict, "edges"), /on average, where the rules give 3.0 and at most 4.9/);
});

Deno.test("judgeGames() fails a solution that writes no ResultBoard.dat", async () => {
  const verdict = await verdictOn(
    "",
    1,
    (run) => ({ ...run, resultFile: undefined, otherFiles: ["out.txt"] }),
  );
  assert.equal(withStatus(verdict, "fail"), "result-file");
  assert.match(messageOf(verdict, "result-file"), /left no ResultBoard\.dat.*It wrote out\.txt/);
});

Deno.test("judgeGames() fails columns if only one row is out of line", async () => {
  const oneRowOff = withResults(() => true, ({ rows: [first, ...rest] }) => ({
    rows: [{ ...first!, text: first!.squares.join(" ") }, ...rest],
  }));
  assert.equal(withStatus(await verdictOn("", 1, oneRowOff), "fail"), "columns");
});

Deno.test("judgeGames() fails four walks that are too long only together", async () => {
  const long = withResults(
    ({ gameCase }) => ZERO_WALKS.includes(gameCase),
    () => ({ moves: 50_000 }),
  );
  assert.match(messageOf(await verdictOn("", 1, long), "walk"), /4 games took 200,000 moves/);
});

Deno.test("judgeGames() fails replay on a score that is too low, as well as too high", async () => {
  for (const change of [-1, 1]) {
    const alter = withResults(() => true, ({ score }) => ({ score: score + change }));
    assert.match(
      messageOf(await verdictOn("logs", 1, alter), "replay"),
      /with a score of -?\d+, but/,
    );
  }
});

Deno.test("judgeGames() takes two equal games for chance, and two pairs for a shared seed", async () => {
  const skippedWith = async (copies: number[]) => {
    const games: Run[] = [];
    const copy = (run: Run) =>
      run.gameCase === REPEATED ? games[copies[games.push(run) - 1]!]! : run;
    return withStatus(await verdictOn("", 1, copy), "skipped");
  };
  assert.deepEqual([await skippedWith([0, 0, 2, 3]), await skippedWith([0, 0, 2, 2])], [
    "",
    "edges",
  ]);
});

Deno.test("judgeGames() takes no greeting above the first board for a game after Exit", async () => {
  const verdict = await verdictOn("", 1, (run) => {
    const results = { moves: 9, score: 0, rows: [], board: run.gameCase.level.board };
    return run.word.toLowerCase() === "exit" ? { ...run, kind: "played", results } : run;
  });
  assert.ok(hasPassed(verdict));
});

Deno.test("judgeGames() fits the hint after a crash to the exception", async () => {
  const crash = { lines: ["java.lang.StackOverflowError"], frames: [] };
  const verdict = await verdictOn(
    "",
    1,
    (run) => ({ ...run, kind: "no results", missing: [], crash }),
  );
  assert.match(
    messageOf(verdict, "runs"),
    /it threw StackOverflowError\. Does a method call itself/,
  );
  assert.ok(verdict.checks[0]!.exhibits[0]!.lines.includes("java.lang.StackOverflowError"));
});

/** The finding on `runs` for a Java program whose every run ends like this. */
async function runsAfter(ending: Partial<Run>, code = "") {
  const [runs] =
    (await verdictOn("", 1, (run) => ({ ...run, resultFile: undefined, ...ending }) as Run, code))
      .checks;
  return { ...runs!, text: words.messageOf(runs!) };
}

Deno.test("judgeGames() says why a first game that ended gave no results", async () => {
  const ended = { kind: "no results" as const, missing: [], lastLines: ["File path?"] };
  assert.match((await runsAfter({ ...ended, hasOtherOrder: true })).text, /path first.*--answers/);
  assert.match(
    (await runsAfter({ ...ended, missing: ["the moves", "the score"] })).text,
    /we did not find the moves or the score.*"Moves: 12"/,
  );
  const isTodo = async (code: string, lastLines: string[]) =>
    (await runsAfter({ ...ended, lastLines }, code)).isTodo;
  assert.equal(await isTodo("new Scanner(System.in)", ["Error"]), false);
  assert.equal(await isTodo("new Scanner(System.in)", []), true);
  assert.equal(await isTodo("println()", ["Hello"]), true);
  assert.equal(await isTodo("", []), false);
});

Deno.test("judgeGames() names the wrong move of a mistake that it has already reported", async () => {
  const verdict = await verdictOn("logs noReturn", 1);
  assert.equal(withStatus(verdict, "fail"), "walk");
  assert.match(messageOf(verdict, "replay"), /^(By its|Its) own directions.*walk has already/);
});

Deno.test("the closing line points to --replay only if no draws were replayed", async () => {
  const points = async (habits: string) =>
    /only with --replay/.test(
      fullReport(await verdictOn(habits, 1), { width: 999, hasColor: false }),
    );
  assert.deepEqual(await Promise.all(["", "logs", "logs noReturn"].map(points)), [
    true,
    false,
    false,
  ]);
});

Deno.test("judgeGames() fails walk on a timeout only if the program is silent and quick", async () => {
  const walkWith = async (silentMs: number, msPerMove: number) => {
    const verdict = await verdictOn("", 1, (run) => {
      if (isLarge(run.gameCase)) return { ...run, kind: "timeout", silentMs };
      if (!isPlayed(run)) return run;
      const milliseconds = run.results.moves * msPerMove;
      return { ...run, results: { ...run.results, milliseconds }, playMs: milliseconds };
    });
    // More time cannot help a program that has had enough.
    const isOpen = withStatus(verdict, "fail") === "";
    assert.equal(messageOf(verdict, "walk").includes("--timeout"), isOpen);
    return [withStatus(verdict, "fail"), withStatus(verdict, "skipped")];
  };
  assert.deepEqual(await walkWith(9900, 0), ["walk", "edges"]);
  assert.deepEqual(await walkWith(9900, 1), ["", "walk"]);
  assert.deepEqual(await walkWith(0, 0), ["", "walk"]);
});

Deno.test("judgeGames() skips what a very slow program cannot show, and fails a quick one", async () => {
  const withPace = (playMs: number) =>
    verdictOn(
      "",
      1,
      (run) =>
        run.gameCase.level.board.length > 2 ? { ...run, kind: "timeout" } : { ...run, playMs },
    );
  const slow = await withPace(3000);
  assert.deepEqual([hasPassed(slow), withStatus(slow, "pass")], [
    false,
    "runs exit path",
  ]);
  assert.match(messageOf(slow, "walk"), /^(?!.*--).*would need hours/);
  assert.equal(withStatus(await withPace(0), "fail"), "runs");
});

Deno.test("the game cases put Start in every corner, with the Exit opposite or anywhere", () => {
  const ways = (gameCases: typeof EDGES) =>
    gameCases.map(({ level: { start, exit } }) => `${start.x},${start.y}>${exit.x},${exit.y}`);
  assert.deepEqual(ways(ZERO_WALKS), ["0,0>15,15", "15,15>0,0", "0,15>15,0", "15,0>0,15"]);
  assert.deepEqual([EDGES.length, new Set(ways(EDGES)).size], [40, 12]);
});

Deno.test("judgeGames() gives no cause for a score that none explains", async () => {
  const farTooLow = withResults(() => true, ({ score }) => ({ score: score - 1000 }));
  assert.match(messageOf(await verdictOn("", 1, farTooLow), "score"), /= -?\d+\.$/);
});

Deno.test("judgeGames() names walk for a replay, and not edges, which is then skipped", async () => {
  const long = withResults(({ gameCase }) => EDGES.includes(gameCase), () => ({ moves: 99 }));
  const verdict = await verdictOn("logs noReturn", 1, long);
  assert.equal(withStatus(verdict, "fail"), "walk");
  assert.match(messageOf(verdict, "replay"), /walk has already/);
});

Deno.test("judgeGames() blames main if the methods pass, but not for a fixed seed", async () => {
  assert.match(messageOf(await verdictOn("java noReturn", 1), "walk"), /look in main/);
  assert.doesNotMatch(messageOf(await verdictOn("noReturn", 1), "walk"), /main/);
  assert.doesNotMatch(messageOf(await verdictOn("java fixedSeed", 1), "random"), /main/);
});

const ENDED = { kind: "no results" as const, missing: [], lastLines: ["Start?"] };
const OUT_OF_ANSWERS = { ...ENDED, crash: { lines: ["NoSuchElementException"], frames: [] } };
const NO_GAMES: [ending: Partial<Run>, code: string, cause: RegExp][] = [
  [ENDED, 'System.in; if (a == "start")', /^(?!.*--).*by == or !=/],
  [ENDED, 'System.in; if (a == "exit")', /^(?!.*==).*--answers/],
  [{ ...ENDED, resultFile: "" }, "System.in", /^(?!.*--).*shows no results/],
  [
    ENDED,
    "in = new Scanner(System.in);\n p = in.next();\n a = in.nextLine();",
    /nextLine\(\) at Main\.java:3 takes the rest of the path's line/,
  ],
  [
    ENDED,
    "in = new Scanner(System.in);\n void a() { in.next(); }\n void b() { p = in.nextLine(); }",
    /^(?!.*nextLine).*--answers/,
  ],
  [
    { ...OUT_OF_ANSWERS, questions: ["Start?", "Start?", "Start?"] },
    '!a.equals("start") || !a.equals("exit")',
    /^(?!.*(--|clos)).*again.* && /,
  ],
  [
    { ...OUT_OF_ANSWERS, questions: ["Level?", "Level?", "Level?"] },
    "System.in",
    /again.*--answers/,
  ],
  [OUT_OF_ANSWERS, "System.in", /Does it close a Scanner.*--answers/],
  [{ kind: "timeout" }, "Thread.sleep(9000);", /^(?!.*--).*calls sleep/],
];

Deno.test("judgeGames() names a cause for no game only where something singles it out", async () => {
  for (const [ending, code, cause] of NO_GAMES) {
    assert.match((await runsAfter(ending, code)).text, cause);
  }
});

Deno.test("judgeGames() names a sleep or a thread in place of --timeout", async () => {
  const endless = (run: Run): Run =>
    isLarge(run.gameCase) || /exit/i.test(run.word) ? { ...run, kind: "timeout" } : run;
  const verdict = await verdictOn("", 1, endless, "Thread.sleep(9); new java.util.Timer();");
  assert.match(messageOf(verdict, "walk"), /^(?!.*--).*calls sleep/);
  assert.match(messageOf(verdict, "exit"), /^(?!.*--).*Timer or a thread/);
});

const neverEnding = (isMeant: (run: Run) => boolean, more = {}) =>
  changing(isMeant, { kind: "timeout", silentMs: 9900, ...more });

Deno.test("no game that runs out of time on a busy machine fails a check, or passes it", async () => {
  for (const habits of ["followed", "fixedSeed", "ignoresExit"]) {
    const quiet = await verdictOn(habits, 1);
    // The second is the other spelling of Start, which is not needed.
    for (let late = 3; late <= Math.min(quiet.runs, 18); late++) {
      let count = 0;
      const verdict = await verdictOn(
        habits,
        1,
        neverEnding(() => ++count === late, { wasBusy: true }),
      );
      assert.ok(["", withStatus(quiet, "fail")].includes(withStatus(verdict, "fail")), `${late}`);
      assert.ok(!hasPassed(verdict), `${habits}, run ${late}`);
    }
  }
  const never = await verdictOn("", 1, neverEnding(() => true, { wasBusy: true }));
  assert.deepEqual([withStatus(never, "fail"), withStatus(never, "pass")], ["", ""]);
  assert.match(messageOf(never, "runs"), /machine is busy/);
});

Deno.test("a hang fails a check only if it is seen twice", async () => {
  const after = async (hangs: number) => {
    const isMeant = (run: Run) => run.gameCase.level.board.length === 3 && hangs-- > 0;
    const verdict = await verdictOn("", 1, neverEnding(isMeant));
    return [withStatus(verdict, "fail"), withStatus(verdict, "skipped")];
  };
  assert.deepEqual([await after(1), await after(2)], [["", "shapes"], ["shapes", ""]]);
});

Deno.test("a cleared program whose long game does not end is open", async () => {
  const slow = neverEnding(({ gameCase }) => isLarge(gameCase), { silentMs: 0 });
  const verdict = await verdictOn("followed", 1, slow, "Thread.sleep(10);");
  assert.deepEqual([hasPassed(verdict), withStatus(verdict, "skipped")], [false, "walk"]);
  assert.match(messageOf(verdict, "walk"), /calls sleep/);
  assert.match(messageOf(await verdictOn("followed noReturn", 1, slow), "walk"), /back at Start/);
});

Deno.test("a mistake on one penalty fails on the board that is full of it", async () => {
  const isFullOfSevens = ({ gameCase }: Run) =>
    isLarge(gameCase) && gameCase.level.board[1]![1] === "-7";
  const wrongScore = withResults(isFullOfSevens, ({ score }) => ({ score: score + 1 }));
  assert.equal(withStatus(await verdictOn("", 1, wrongScore), "fail"), "walk");
});

Deno.test("a failure is main's own only if no wrong method could be behind it", async () => {
  const inMain = async (habits: string) =>
    (await verdictOn(habits, 1)).checks.filter(({ isInMain }) => isInMain).map(({ name }) => name);
  assert.deepEqual(await inMain("java narrow ignoresExit"), ["exit"]);
  assert.deepEqual(await inMain("java plusOne"), []);
  assert.deepEqual(await inMain("followed neverSeven keepsPenalties"), ["board"]);
});

Deno.test("the calls say why a result file, a time or the results are wrong", async () => {
  const told = async (check: string, alter: (run: Run) => object, code = "") =>
    messageOf(await verdictOn("followed", 1, (run) => ({ ...run, ...alter(run) }), code), check);
  const writing = (change: (calls: MainCall[]) => object[]) =>
    told("result-file", ({ calls }) => ({ resultFile: undefined, calls: change(calls!) }));
  assert.match(await writing((calls) => calls.slice(0, -1)), /never calls WriteBoardToFile/);
  assert.match(
    await writing((calls) => [...calls.slice(-1), ...calls.slice(0, -1)]),
    /:21 writes it before/,
  );
  assert.match(
    await writing((calls) => calls.map((call) => ({ ...call, fileName: "out" }))),
    /:21 gives the name out to/,
  );

  const time = (run: Run) => ({
    ...withResults(() => true, () => ({ milliseconds: -5 }))(run),
    calls: run.calls!.map((call) => ({ ...call, time: -5 })),
  });
  assert.match(await told("time", time), /below zero\. Main\.java:20 gives that time/);

  const silent = () => ({ kind: "no results", missing: [], resultFile: undefined });
  const onLine20 = (line: string) => `{${"\n".repeat(19)}${line}`;
  assert.match(
    await told("runs", silent, onLine20("DisplayResults(a);")),
    /:20 calls .* not print/,
  );
  assert.match(await told("runs", silent, onLine20("a = DisplayResults(a);")), /shows no results/);
});
