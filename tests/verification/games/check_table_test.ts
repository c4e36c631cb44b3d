import assert from "node:assert/strict";
import { isPlayed, type Run } from "../../../lib/verification/games/play/player.ts";
import type { ShownResults } from "../../../lib/verification/games/play/transcript.ts";
import { EDGES, REPEATED, ZERO_WALKS } from "../../../lib/verification/games/game_cases.ts";
import { fullReport } from "../../../lib/verification/report/text.ts";
import * as words from "../../../lib/verification/report/words.ts";
import { hasPassed } from "../../../lib/verification/verdict.ts";
import { screenLines } from "../../support/verify.ts";
import { verdictWith } from "../report/verdicts.ts";
import { messageOf, verdictOn, withStatus } from "./pretend_games.ts";

const APPEARANCE = { width: 80, hasColor: false };

Deno.test("judgeGames() raises no false alarm in 1,000 verdicts, of at most 60 runs each", async () => {
  for (let seed = 0; seed < 1000; seed++) {
    const verdict = await verdictOn(seed % 10 === 0 ? "logs" : "", seed);
    assert.equal(withStatus(verdict, "fail") + withStatus(verdict, "skipped"), "", `seed ${seed}`);
    assert.ok(hasPassed(verdict) && verdict.runs <= 60);
  }
});

Deno.test("judgeGames() passes a seed from the clock's seconds, and skips edges", async () => {
  for (let seed = 0; seed < 100; seed++) {
    const verdict = await verdictOn("clockSeed", seed);
    assert.deepEqual([hasPassed(verdict), withStatus(verdict, "skipped")], [true, "edges"]);
  }
});

/** `step` is what the report says if the calls were followed, where they can show the mistake. */
const MISTAKES: [habits: string, check: string, seen: RegExp, step?: RegExp][] = [
  ["ignoresExit", "exit", /equalsIgnoreCase/],
  ["narrow", "columns", /%5s/],
  ["tabs", "result-file", /tabs/],
  ["writesFirstBoard", "result-file", /before the game/],
  ["plusOne", "score", /the rules give/, /^(?!.*Main\.java)/],
  ["subtracts", "score", /the rules give/, /^(?!.*Main\.java)/],
  ["startsAtOne", "score", /the rules give/, /first move the score should be 0, .*:12 passes 1/],
  ["countsReturn", "score", /the rules give/, /:20 passes .*return to Start is counted.*ruling/],
  ["countsIgnored", "score", /the rules give/, /:20 passes .*off the board is counted too/],
  ["ignoresPath", "path", /always reads board\.dat/],
  ["swapsFigures", "board", /each takes a move/, /:20 passes .* as the score, .*score first/],
  ["keepsPenalties", "board", /Exit at .* still holds/, /should now be #\. But Main\.java:11/],
  ["keepsZeros", "board", /no 0 was cleared/, /on the 0 at .*should now be #/],
  ["skipsExit", "board", /still holds/, /should now be #\. But Main\.java:20.*Exit is scored/],
  ["swapsHeader", "board", /still holds/, /^(?!.*Main\.java)/],
  ["endsInRow", "board", /still holds/, /the Exit is at .* But Main\.java:20 shows the results/],
  ["countsOnlyClear", "board", /each takes a move/, /onto an obstacle is not counted.*ruling/],
  ["marksExit", "board", /is now W/, /Main\.java:20 passes a board with W there/],
  ["squareOnly", "shapes", /rows used somewhere for the number of columns/],
  ["fixedSeed", "random", /seed fixed/],
  ["scoresIgnored", "edges", /should change nothing/, /earns nothing\. But Main\.java:12 scores/],
  ["clamps", "edges", /should change nothing/, /^(?!.*Main\.java)/],
  ["beginsInCorner", "walk", /16x16/, /begin at Start, .*:11 moves on from \(0, 0\)/],
  ["noReturn", "walk", /16x16/, /should be back at Start, .* But Main\.java:11 moves on/],
  ["returnsToOrigin", "walk", /16x16/, /should be back at Start, .*moves on from \(0, 0\)/],
  ["penaltyReturns", "walk", /16x16/, /should stay there\..*Only a 0 sends it back/],
  ["wraps", "walk", /16x16/, /^(?!.*Main\.java)/],
  ["neverSeven", "walk", /16x16/],
  ["rounds", "walk", /16x16/],
  ["logs swapsSteps", "replay", /own draws.*row and the column are swapped/],
  ["logs slides", "replay", /own draws.*fully ignored/],
  ["logs nine", "replay", /"8" is not a direction/],
];

async function checkCaught(habits: string, check: string, words: RegExp) {
  let [caught, explained] = [0, 0];
  // Only this one is missed often enough that 100 verdicts would measure luck.
  const verdicts = habits.includes("clamps") ? 500 : 100;
  for (let seed = 0; seed < verdicts; seed++) {
    const verdict = await verdictOn(habits, seed);
    assert.ok(verdict.runs <= 65);
    if (withStatus(verdict, "fail") === check && !hasPassed(verdict)) caught++;
    if (words.test(messageOf(verdict, check))) explained++;
    const report = fullReport({ ...verdictWith(), checks: verdict.checks }, APPEARANCE);
    assert.ok(check === "replay" || screenLines(report) <= 23, report);
  }
  assert.ok(
    caught >= 0.99 * verdicts && explained >= 0.9 * verdicts,
    `caught ${caught}, explained ${explained}: ${messageOf(await verdictOn(habits, 0), check)}`,
  );
}

for (const [habits, check, seen, step] of MISTAKES) {
  Deno.test(`judgeGames() fails ${habits} on ${check} alone, 99 times in 100`, async () => {
    await checkCaught(habits, check, seen);
  });
  if (!step && !/^(ignores|fixed)/.test(habits)) continue;
  Deno.test(`judgeGames() still fails ${habits} if it follows the calls`, async () => {
    await checkCaught(`followed ${habits}`, check, step ?? seen);
  });
}

Deno.test("judgeGames() passes calls that keep the rules, in at most 19 games", async () => {
  let quick = 0;
  for (let seed = 0; seed < 300; seed++) {
    const verdict = await verdictOn("followed", seed);
    assert.equal(withStatus(verdict, "fail") + withStatus(verdict, "skipped"), "", `seed ${seed}`);
    if (verdict.runs <= 19) quick++;
  }
  assert.ok(quick >= 297, `${quick}`);
});

Deno.test("judgeGames() fails no program for its calls alone", async () => {
  const withOddCalls = (run: Run) => ({ ...run, calls: run.calls!.toReversed() });
  const verdict = await verdictOn("followed", 1, withOddCalls);
  assert.ok(hasPassed(verdict) && verdict.runs > 19);
});

Deno.test("judgeGames() plays one long game though the calls keep the rules", async () => {
  const cutShort = withResults(({ gameCase }) => !!gameCase.recipe, () => ({ moves: 1000 }));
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

/** Changes the results of each game that `isMeant`. */
function withResults(
  isMeant: (run: Run) => boolean,
  change: (results: ShownResults) => Partial<ShownResults>,
) {
  return (run: Run): Run =>
    isPlayed(run) && isMeant(run)
      ? { ...run, results: { ...run.results, ...change(run.results) } }
      : run;
}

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
  assert.match(messageOf(verdict, "replay"), /^(By its|Its) own draws.*walk has already/);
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
      if (run.gameCase.recipe) return { ...run, kind: "timeout", silentMs };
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
    "runs exit columns result-file path time",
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
  assert.match(messageOf(await verdictOn("java noReturn", 1), "walk"), /fault is in main\./);
  assert.doesNotMatch(messageOf(await verdictOn("noReturn", 1), "walk"), /main/);
  assert.doesNotMatch(messageOf(await verdictOn("java fixedSeed", 1), "random"), /main/);
});

const TAKES_START = 'new Scanner(System.in); a.equals("start"); String DisplayResults() { }';
const ENDED = { kind: "no results" as const, missing: [], lastLines: ["Start?"] };
const OUT_OF_ANSWERS = { ...ENDED, crash: { lines: ["NoSuchElementException"], frames: [] } };
const NO_GAMES: [ending: Partial<Run>, code: string, cause: RegExp][] = [
  [ENDED, 'System.in; if (a == "start")', /^(?!.*--).*with == or !=/],
  [{ ...ENDED, resultFile: "" }, "System.in", /^(?!.*--).*printed no results/],
  [
    ENDED,
    'in = new Scanner(System.in); a.equals("start");\n p = in.next();\n a = in.nextLine();',
    /nextLine\(\) at Main\.java:3 took the rest of the path's line/,
  ],
  [ENDED, 'System.in; a.equals("go")', /--answers/],
  [
    { ...OUT_OF_ANSWERS, questions: ["Start?", "Start?", "Start?"] },
    TAKES_START,
    /^(?!.*(--|clos)).*again/,
  ],
  [
    { ...OUT_OF_ANSWERS, questions: ["Level?", "Level?", "Level?"] },
    TAKES_START,
    /again.*--answers/,
  ],
  [OUT_OF_ANSWERS, "in = new Scanner(System.in); in.close();", /^(?!.*--).*closes a Scanner/],
  [OUT_OF_ANSWERS, "in = new Scanner(System.in); file.close();", /^(?!.*clos).*--answers/],
  [{ kind: "timeout" }, "Thread.sleep(9000);", /^(?!.*--).*calls sleep/],
];

Deno.test("judgeGames() names a cause for no game only where something singles it out", async () => {
  for (const [ending, code, cause] of NO_GAMES) {
    assert.match((await runsAfter(ending, code)).text, cause);
  }
});

Deno.test("judgeGames() names a sleep or a thread in place of --timeout", async () => {
  const endless = (run: Run): Run =>
    run.gameCase.recipe || /exit/i.test(run.word) ? { ...run, kind: "timeout" } : run;
  const verdict = await verdictOn("", 1, endless, "Thread.sleep(9); new java.util.Timer();");
  assert.match(messageOf(verdict, "walk"), /^(?!.*--).*calls sleep/);
  assert.match(messageOf(verdict, "exit"), /^(?!.*--).*Timer or a thread/);
});
