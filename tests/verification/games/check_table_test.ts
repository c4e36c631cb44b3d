// The judging alone, on seeded games and with no process.

import assert from "node:assert/strict";
import { Random } from "../../../lib/model/random.ts";
import {
  isPlayed,
  type Player,
  type Run,
  type RunEnding,
} from "../../../lib/verification/games/play/player.ts";
import { fullReport } from "../../../lib/verification/report/text.ts";
import { type Results, Transcript } from "../../../lib/verification/games/play/transcript.ts";
import { EDGES, REPEATED, ZERO_WALKS } from "../../../lib/verification/games/trials.ts";
import { judgeGames } from "../../../lib/verification/games/check_table.ts";
import { scan } from "../../../lib/verification/java/scan.ts";
import * as words from "../../../lib/verification/report/words.ts";
import { hasPassed, type Verdict } from "../../../lib/verification/verdict.ts";
import { screenLines } from "../../support/verify.ts";
import { verdictWith } from "../report/verdicts.ts";
import { studentGame } from "../../support/student_game.ts";

const LOOK = { width: 80, hasColor: false };

/** `alter` may make any run slow, or end it badly. */
async function verdictOn(
  habits: string,
  seed: number,
  alter = (run: Run) => run,
  code?: string,
  hasRightMethods = false,
) {
  const does = (habit: string) => habits.split(" ").includes(habit);
  const random = new Random(seed);
  let runs = 0;
  let clockMs = random.below(1000);
  const player: Player = {
    timeoutMs: 10_000,
    lanes: 2,
    pause: (ms) => Promise.resolve(void (clockMs += ms)),
    play(trial, word) {
      runs++;
      clockMs += 40;
      if (does("fixedSeed")) random.restart(seed);
      if (does("clockSeed")) random.restart(seed * 100 + Math.floor(clockMs / 1000));
      let log = "";
      const onDraw = does("logs") && !trial.recipe
        ? (draw: number) => log += `Direction: ${draw}\n`
        : undefined;
      const plays = /start/i.test(word) || does("ignoresExit");
      const draw = () => (random.nextWord() >>> 2) / 2 ** 30;
      const level = does("ignoresPath") && trial.decoy || trial.level;
      const game = plays ? studentGame(level, habits.split(" "), draw, onDraw) : undefined;
      const transcript = new Transcript(trial.level);
      transcript.add(log + (game?.output ?? ""));
      const results = transcript.finish();
      const ending: RunEnding = results
        ? { kind: "played", results }
        : { kind: "no results", missing: transcript.missing };
      const isLate = plays && !game;
      return Promise.resolve(alter({
        trial,
        word,
        ...isLate ? { kind: "timeout" } : ending,
        lastLines: [],
        questions: [],
        log: transcript.log,
        resultFile: game?.file,
        otherFiles: [],
        totalMs: 80,
        playMs: 20,
        silentMs: isLate ? 9900 : 0,
      }));
    },
  };
  const checks = await judgeGames(player, {
    replay: does("logs"),
    asksToStart: true,
    asksForPath: true,
    sources: code ? [scan("Main.java", code)] : undefined,
    hasRightMethods,
  });
  return { runs, checks, methods: [] };
}

function withStatus({ checks }: Verdict, wanted: string) {
  return checks.filter(({ status }) => status === wanted).map(({ name }) => name).join(" ");
}

function messageOf({ checks }: Verdict, wanted: string) {
  return words.messageOf(checks.find(({ name }) => name === wanted)!);
}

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

const MISTAKES: [habits: string, check: string, cause: RegExp][] = [
  ["ignoresExit", "exit", /equalsIgnoreCase/],
  ["narrow", "columns", /%5s/],
  ["tabs", "result-file", /tabs/],
  ["writesFirstBoard", "result-file", /before the game/],
  [
    "plusOne",
    "score",
    /too high and .* hit.*Does an obstacle earn/,
  ],
  ["subtracts", "score", /subtracted/],
  ["startsAtOne", "score", /begin at 1/],
  ["countsReturn", "score", /return to Start counted.*our ruling/],
  ["countsIgnored", "score", /off the board is not a move/],
  ["ignoresPath", "path", /always reads board\.dat/],
  ["swapsFigures", "board", /^(?!.*ruling).*changed places/],
  ["keepsPenalties", "board", /No penalty is ever cleared/],
  ["keepsZeros", "board", /no 0 was cleared/],
  ["skipsExit", "board", /stop before it scores.*our ruling is that the Exit is scored/],
  ["swapsHeader", "board", /column, row/],
  ["endsInRow", "board", /end elsewhere/],
  ["countsOnlyClear", "board", /each takes a move.*our ruling/],
  ["marksExit", "board", /is now W/],
  ["squareOnly", "shapes", /rows used somewhere for the number of columns/],
  ["fixedSeed", "random", /seed fixed/],
  ["scoresIgnored", "edges", /counted and scored/],
  ["clamps", "edges", /counted and scored/],
  ["beginsInCorner", "walk", /begin at \(0, 0\)/],
  ["noReturn", "walk", /send the warrior back to Start/],
  ["returnsToOrigin", "walk", /Start/],
  ["penaltyReturns", "walk", /Only a 0 should/],
  ["wraps", "walk", /come back at the other/],
  ["neverSeven", "walk", /all eight directions/],
  ["rounds", "walk", /all eight directions/],
  [
    "logs swapsSteps",
    "replay",
    /own draws.*row and the column are swapped/,
  ],
  ["logs slides", "replay", /own draws.*fully ignored/],
  ["logs nine", "replay", /"8" is not a direction/],
];

for (const [habits, check, cause] of MISTAKES) {
  Deno.test(`judgeGames() fails ${habits} on ${check} alone, 99 times in 100`, async () => {
    let [caught, explained] = [0, 0];
    // Only this one is missed often enough that 100 verdicts would measure luck.
    const verdicts = habits === "clamps" ? 500 : 100;
    for (let seed = 0; seed < verdicts; seed++) {
      const verdict = await verdictOn(habits, seed);
      assert.ok(verdict.runs <= 60);
      if (withStatus(verdict, "fail") === check && !hasPassed(verdict)) caught++;
      if (cause.test(messageOf(verdict, check))) explained++;
      const report = fullReport({ ...verdictWith(), checks: verdict.checks }, LOOK);
      assert.ok(check === "replay" || screenLines(report) <= 23, report);
    }
    assert.ok(
      caught >= 0.99 * verdicts && explained >= 0.9 * verdicts,
      `caught ${caught}, explained ${explained}`,
    );
  });
}

Deno.test("judgeGames() fails edges on long games, even if a game's first move is counted correctly", async () => {
  const verdict = await verdictOn("", 1, (run) => {
    if (!EDGES.includes(run.trial) || !isPlayed(run) || run.results.moves === 1) return run;
    const { moves, score } = run.results;
    return { ...run, results: { ...run.results, moves: moves + 9, score: score + 9 } };
  });
  assert.equal(withStatus(verdict, "fail"), "edges");
  assert.match(messageOf(verdict, "edges"), /on average, where the rules give 3.0 and at most 4.9/);
});

/** Changes the results of each game that `isMeant`. */
function withResults(
  isMeant: (run: Run) => boolean,
  change: (results: Results) => Partial<Results>,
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
  const long = withResults(({ trial }) => ZERO_WALKS.includes(trial), () => ({ moves: 50_000 }));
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
    const copy = (run: Run) => run.trial === REPEATED ? games[copies[games.push(run) - 1]!]! : run;
    return withStatus(await verdictOn("", 1, copy), "skipped");
  };
  assert.deepEqual([await skippedWith([0, 0, 2, 3]), await skippedWith([0, 0, 2, 2])], [
    "",
    "edges",
  ]);
});

Deno.test("judgeGames() takes no greeting above the first board for a game after Exit", async () => {
  const verdict = await verdictOn("", 1, (run) => {
    const results = { moves: 9, score: 0, rows: [], board: run.trial.level.board };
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

Deno.test("judgeGames() offers getX and getY only for a loop that compares Positions", async () => {
  const textWith = async (loop: string) =>
    (await runsAfter({ kind: "timeout" }, `Position at = null, exit = new Position(); ${loop}`))
      .text;
  for (const loop of ["while (!at.equals(exit))", "while (at != exit)"]) {
    assert.match(await textWith(loop), /^(?!.*--).*compare getX\(\) and getY\(\)/);
  }
  const others = ["at.x != exit.x", "square.equals(clear)", "at.equals(exit); boolean equals()"];
  for (const loop of others) {
    assert.match(await textWith(loop), /^(?!.*(getX|--)).*a loop never ends/);
  }
});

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
      if (run.trial.recipe) return { ...run, kind: "timeout", silentMs };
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
      (run) => run.trial.level.board.length > 2 ? { ...run, kind: "timeout" } : { ...run, playMs },
    );
  const slow = await withPace(3000);
  assert.deepEqual([hasPassed(slow), withStatus(slow, "pass")], [
    false,
    "runs exit columns result-file path",
  ]);
  assert.match(messageOf(slow, "walk"), /^(?!.*--).*would need hours/);
  assert.equal(withStatus(await withPace(0), "fail"), "runs");
});

Deno.test("the trials put Start in every corner, with the Exit opposite or anywhere", () => {
  const ways = (trials: typeof EDGES) =>
    trials.map(({ level: { start, exit } }) => `${start.x},${start.y}>${exit.x},${exit.y}`);
  assert.deepEqual(ways(ZERO_WALKS), ["0,0>15,15", "15,15>0,0", "0,15>15,0", "15,0>0,15"]);
  assert.deepEqual([EDGES.length, new Set(ways(EDGES)).size], [40, 12]);
});

Deno.test("judgeGames() gives no cause for a score that none explains", async () => {
  const farTooLow = withResults(() => true, ({ score }) => ({ score: score - 1000 }));
  assert.match(messageOf(await verdictOn("", 1, farTooLow), "score"), /= -?\d+\.$/);
});

Deno.test("judgeGames() blames neither directions that have passed, nor a start that is right", async () => {
  const long = withResults(({ trial }) => ZERO_WALKS.includes(trial), () => ({ moves: 50_000 }));
  assert.doesNotMatch(messageOf(await verdictOn("", 1, long, "", true), "walk"), /directions/);
  for (let seed = 0; seed < 20; seed++) {
    assert.doesNotMatch(messageOf(await verdictOn("scoresIgnored", seed), "edges"), /begin at/);
  }
});

Deno.test("judgeGames() names walk for a replay, and not edges, which is then skipped", async () => {
  const long = withResults(({ trial }) => EDGES.includes(trial), () => ({ moves: 99 }));
  const verdict = await verdictOn("logs noReturn", 1, long);
  assert.equal(withStatus(verdict, "fail"), "walk");
  assert.match(messageOf(verdict, "replay"), /walk has already/);
});

Deno.test("judgeGames() blames main if the methods pass, but not for a fixed seed", async () => {
  const same = (run: Run) => run;
  const mirror = await verdictOn("swapsHeader", 1, same, "", true);
  assert.match(
    messageOf(mirror, "board"),
    /fault is in main\..*board\[y\]\[x\] used for board\[x\]\[y\]\?$/,
  );
  assert.doesNotMatch(messageOf(await verdictOn("swapsHeader", 1), "board"), /main/);
  assert.doesNotMatch(messageOf(await verdictOn("fixedSeed", 1, same, "", true), "random"), /main/);
});

Deno.test("judgeGames() tells a score that is dropped from one that stops at zero", async () => {
  const zero = withResults(({ trial }) => !trial.recipe, () => ({ score: 0 }));
  const causeWith = async (code: string) =>
    messageOf(await verdictOn("", 1, zero, `int CalculateWarriorScore() { } ${code}`), "score");
  assert.match(
    await causeWith("a(); CalculateWarriorScore();"),
    /does not keep the score that comes back\.$/,
  );
  assert.match(
    await causeWith("s = CalculateWarriorScore(); if (score < 0)"),
    /below zero\..*our ruling/,
  );
  assert.match(await causeWith("s = CalculateWarriorScore();"), /0 in every game\.$/);
});

const TAKES_START = 'new Scanner(System.in); a.equals("start"); String DisplayResults() { }';
const ENDED = { kind: "no results" as const, missing: [], lastLines: ["Start?"] };
const OUT_OF_ANSWERS = { ...ENDED, crash: { lines: ["NoSuchElementException"], frames: [] } };
const NO_GAMES: [ending: Partial<Run>, code: string, cause: RegExp][] = [
  [ENDED, 'System.in; if (a == "start")', /^(?!.*--).*with == or !=/],
  [ENDED, `${TAKES_START} a(); DisplayResults();`, /^(?!.*--).*does not print the text/],
  [{ ...ENDED, resultFile: "" }, "System.in", /^(?!.*--).*printed no results/],
  [ENDED, TAKES_START, /^(?!.*--).*never calls DisplayResults/],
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
    run.trial.recipe || /exit/i.test(run.word) ? { ...run, kind: "timeout" } : run;
  const verdict = await verdictOn("", 1, endless, "Thread.sleep(9); new java.util.Timer();");
  assert.match(messageOf(verdict, "walk"), /^(?!.*--).*calls sleep/);
  assert.match(messageOf(verdict, "exit"), /^(?!.*--).*Timer or a thread/);
});
