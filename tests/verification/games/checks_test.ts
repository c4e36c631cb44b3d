// The rarer paths of single checks.

import assert from "node:assert/strict";
import { EDGES, FIRST, REPEATED, SHAPES } from "../../../lib/verification/games/game_cases.ts";
import { isPlayed, type Run } from "../../../lib/verification/games/play/player.ts";
import { changing, messageOf, verdictOn, withResults, withStatus } from "./pretend_games.ts";

const NO_RESULTS = { kind: "no results" as const, missing: [] };

Deno.test("a program that knows only one spelling of Exit obeys, if that of Start plays too", async () => {
  const exitWith = async (endings: Record<string, object>) => {
    let asked = 0;
    const verdict = await verdictOn("ignoresExit", 1, (run) => {
      if (run.word === "exit") asked++;
      return asked > 0 ? { ...run, ...endings[run.word] } as Run : run;
    });
    return `${verdict.checks[1]!.status}: ${messageOf(verdict, "exit")}`;
  };
  assert.match(await exitWith({ Exit: NO_RESULTS }), /^pass/);
  assert.match(await exitWith({ Exit: NO_RESULTS, Start: NO_RESULTS }), /^fail/);
  assert.match(await exitWith({ Exit: NO_RESULTS, Start: { kind: "timeout" } }), /^skipped/);
  assert.match(await exitWith({ exit: { kind: "timeout", wasBusy: true } }), /^skipped.*is busy/);
  assert.match(await exitWith({ exit: { resultFile: undefined } }), /^fail/);
});

Deno.test("the spelling of Start that came furthest is the one that is explained", async () => {
  const crash = { lines: ["java.lang.StackOverflowError"], frames: [] };
  const wantsMore = { lines: ["java.util.NoSuchElementException"], frames: [] };
  for (const word of ["start", "Start"]) {
    const runsWith = async (ending: object) =>
      messageOf(
        await verdictOn("", 1, (run) => (
          {
            ...run,
            ...NO_RESULTS,
            resultFile: undefined,
            crash: wantsMore,
            ...run.word === word ? ending : {},
          }
        )),
        "runs",
      );
    assert.match(await runsWith({ crash }), /StackOverflow/);
    assert.match(await runsWith({ kind: "timeout", crash: undefined }), /no results in 10 s/);
  }
});

Deno.test("a file that a game could not open is named", async () => {
  const crash = { lines: ["java.io.FileNotFoundException"], frames: [] };
  const refusals = [{ kind: "missing file", name: "src/board.dat" }];
  const verdict = await verdictOn("", 1, changing(() => true, { ...NO_RESULTS, crash, refusals }));
  assert.match(messageOf(verdict, "runs"), /opened src\/board\.dat, which is not there/);
  const other = await verdictOn("", 1, changing((run) => run.gameCase.decoy, NO_RESULTS));
  assert.match(messageOf(other, "path"), /typed was other\.dat.*With board\.dat it plays/);
});

Deno.test("only a program whose directions and steps are right can be cleared", async () => {
  for (const habits of ["followed neverSeven", "followed squareOnly"]) {
    let walks = 0;
    await verdictOn(habits, 1, (run) => (walks += Number(EDGES.includes(run.gameCase)), run));
    assert.ok(walks > 0, habits);
  }
});

Deno.test("only a program that repeats its games is told that they do not always differ", async () => {
  const wordsFor = async (habits: string) => messageOf(await verdictOn(habits, 1), "random");
  assert.match(await wordsFor("clockSeed"), /not always/);
  assert.doesNotMatch(await wordsFor(""), /not always/);
});

Deno.test("a program that asks nothing before it plays is not failed for the answer Exit", async () => {
  const exitOf = async (habits: string) => (await verdictOn(habits, 1)).checks[1]!.status;
  assert.equal(await exitOf("ignoresExit"), "fail");
  assert.equal(await exitOf("ignoresExit neverAsks"), "skipped");
});

Deno.test("random is open, and not passed, if its last game gives no results", async () => {
  let hasWaited = 0;
  const isLate = (run: Run) => run.gameCase === REPEATED && ++hasWaited > 4;
  const verdict = await verdictOn(
    "fixedSeed",
    1,
    changing(isLate, { kind: "timeout", wasBusy: true }),
  );
  assert.match(withStatus(verdict, "skipped"), /^random/);
});

Deno.test("edges stops at the first game that settles it", async () => {
  const edgesAfter = async (alter: (run: Run) => Run) => {
    let games = 0;
    const verdict = await verdictOn(
      "",
      1,
      (run) => (games += Number(EDGES.includes(run.gameCase)), alter(run)),
    );
    return { games, words: messageOf(verdict, "edges") };
  };
  const onEdges = ({ gameCase }: Run) => EDGES.includes(gameCase);
  const crashes = await edgesAfter(changing(onEdges, NO_RESULTS));
  assert.deepEqual([crashes.games <= 2, /did not find its results/.test(crashes.words)], [
    true,
    true,
  ]);
  const long = await edgesAfter(
    withResults(onEdges, ({ moves, score }) => ({ moves: moves + 99, score: score + 99 })),
  );
  assert.deepEqual([long.games < 24, /cleared only the Exit/.test(long.words)], [true, true]);
});

Deno.test("a board of another shape fails board, and is not blamed on its columns or its file", async () => {
  const broken = (run: Run) => ({
    ...withResults(() => true, () => ({ board: undefined }))(run),
    resultFile: "#",
  });
  const verdict = await verdictOn("", 1, broken);
  assert.deepEqual([withStatus(verdict, "fail"), verdict.checks[5]!.status], ["board", "skipped"]);
  assert.equal(withStatus(await verdictOn("tabs marksExit", 1), "fail"), "board result-file");
});

Deno.test("a result file is called the first board only if it is", async () => {
  const wordsWith = async (resultFile?: string) =>
    messageOf(await verdictOn("", 1, changing(() => true, { resultFile })), "result-file");
  assert.match(await wordsWith("# #\n# 0\n"), /squares are different/);
  assert.match(await wordsWith(), /current folder\.$/);
});

Deno.test("shapes shows what the program showed, without the board's file", async () => {
  const wrong = withResults(({ gameCase }) => SHAPES.includes(gameCase), () => ({ score: 999 }));
  const { checks } = await verdictOn("", 1, wrong);
  assert.deepEqual(checks[6]!.exhibits.map(({ title }) => title), ["It showed:"]);
});

Deno.test("replay names the first thing that its own directions do not give", async () => {
  const replayWith = async (log: string, changes: object) => {
    const results = { moves: 2, score: -13, board: [["#", "#"], ["#", "#"]], ...changes };
    const verdict = await verdictOn("logs", 1, (run) => {
      if (run.gameCase.level !== FIRST.level || !isPlayed(run)) return { ...run, log: "" };
      return { ...run, log, results: { ...run.results, ...results } };
    });
    return messageOf(verdict, "replay");
  };
  const log = "Direction: 3\nDirection: 1\n";
  assert.match(await replayWith("", {}), /printed no directions/);
  assert.match(await replayWith(log, {}), /^Its own directions give/);
  assert.match(await replayWith(log, { moves: 1 }), /move 2 .* counted only 1 move/);
  assert.match(await replayWith(log, { moves: 3 }), /ends after 2 moves, but it counted 3/);
  assert.match(
    await replayWith(log, { board: [["#", "-10"], ["#", "#"]] }),
    /hits -10, but that is still/,
  );
});
