import assert from "node:assert/strict";
import { type Move, playGame, seededDirections } from "../../lib/mod.ts";
import { SAMPLE_LEVEL } from "../../lib/model/board.ts";
import { ERASE_REST_OF_LINE } from "../../lib/terminal/escapes.ts";
import { drawnBoard, endlessBoardText, SMALL_TEXT } from "../support/boards.ts";
import {
  jsonLines,
  ON_TERMINAL,
  processTest,
  RACING_CLOCK,
  run,
  Running,
  SEED_42,
  untimed,
} from "../support/process.ts";

processTest("play gives the prompted game's results and file", async (scratch) => {
  const { code, stdout, stderr } = await run(scratch, ["play", "--seed", "42"]);
  assert.equal(untimed(stdout), SEED_42.results);
  assert.match(stderr, /built-in 5x5 sample.*Seed 42/s);
  assert.deepEqual([code, scratch.read("ResultBoard.dat")], [0, SEED_42.file]);
});

processTest("play --trace --json prints the library's moves, then the game", async (scratch) => {
  const moves: Move[] = [];
  const { board } = playGame(SAMPLE_LEVEL, seededDirections(42), (move) => moves.push(move));
  const lines = jsonLines(await run(scratch, ["play", "--seed=42", "--trace", "--json"]));
  const { elapsedMs, ...game } = lines.pop();
  assert.deepEqual(lines, moves);
  assert.ok(Number.isInteger(elapsedMs));
  const [start, exit] = [{ row: 2, column: 2 }, { row: 4, column: 3 }];
  assert.deepEqual(game, { seed: 42, start, exit, moves: 36, score: 14, board });
});

processTest("play --directions --trace shows each valid move of a log", async (scratch) => {
  scratch.write("draws", "[0, 3, 3, 3, 5, 7, 7]");
  const args = ["play", "-", "--directions", "draws", "--trace"];
  const { code, stdout, stderr } = await run(scratch, args, SMALL_TEXT);
  assert.deepEqual(untimed(stdout).split("\n").slice(0, 5), [
    "     1  right       (0, 1)        -4  score -4",
    "     2  right       (0, 2)         0  score -4  back to Start (0, 0)",
    "     3  right       (0, 1)         #  score -3",
    "     4  down-right  (1, 2)        -1  score -4  Exit",
    "The warrior made 4 valid moves in 0 milliseconds. The final score is -4 points.",
  ]);
  assert.match(stderr, /2 draws left over/);
  assert.deepEqual([code, scratch.read("ResultBoard.dat")], [0, "# # #\n-10 # #\n"]);
});

processTest("play shows where the game stands when directions run out", async (scratch) => {
  scratch.write("draws", "3 0");
  const args = ["play", "-", "--directions", "draws"];
  const text = await run(scratch, [...args, "--trace"], SMALL_TEXT);
  assert.match(
    text.stdout,
    /^ +1 {2}right .*\nThe warrior stands at \(0, 1\) after 1 valid move\./,
  );
  assert.match(text.stderr, /ran out/);
  const json = await run(scratch, [...args, "--json"], SMALL_TEXT);
  const [{ seed, stoppedAt, board }] = jsonLines(json);
  assert.deepEqual([seed, stoppedAt], [null, { row: 0, column: 1 }]);
  assert.deepEqual(board, drawnBoard("# # 0 / -10 # -1"));
  assert.deepEqual([text.code, json.code, scratch.names()], [1, 1, ["draws"]]);
});

processTest("play replaces neither its board nor its directions", async (scratch) => {
  scratch.write("board", SMALL_TEXT);
  scratch.write("draws", "3 5");
  for (const output of ["board", "draws"]) {
    const played = await run(scratch, ["play", "board", "--directions=draws", "--output", output]);
    assert.deepEqual([played.code, played.stdout], [1, ""]);
  }
  assert.deepEqual([scratch.read("board"), scratch.read("draws")], [SMALL_TEXT, "3 5"]);
});

processTest("play explains a faulty board on standard input", async (scratch) => {
  const { code, stderr } = await run(scratch, ["play", "-"], SMALL_TEXT.replace("-4", "4"));
  assert.match(stderr, /^<stdin>:4:3: .*\n# 4 0\n {2}\^\n$/);
  assert.deepEqual([code, scratch.names()], [1, []]);
});

processTest("play --trace ends quietly when its reader leaves", async (scratch) => {
  scratch.write("long.dat", endlessBoardText());
  const game = new Running(scratch, ["play", "long.dat", "--trace", "--seed", "1"]);
  await game.until(/score/);
  await game.closeStdout();
  const { code, stderr } = await game.ended();
  assert.deepEqual([code, stderr, scratch.names()], [0, "Seed 1.\n", ["long.dat"]]);
});

processTest("a game's time is the clock's, in each form of the results", async (scratch) => {
  for (const args of [[], ["play"], ["play", "--json"], ["simulate", "--json"]]) {
    const game = new Running(scratch, args, { denoFlags: RACING_CLOCK });
    await game.type("\nstart\n");
    assert.match((await game.ended()).stdout, /in \d+000 milliseconds|"elapsedMs":\d+000,/);
  }
});

processTest("play --directions - takes a program's output from a pipe", async (scratch) => {
  scratch.write("board", SMALL_TEXT);
  const output = "Type Start: Direction: 3\nDirection: 5\nThe warrior made 2 valid moves\n";
  const played = await run(scratch, ["play", "board", "--directions", "-"], output);
  assert.match(played.stdout, /made 2 valid moves .* is -5 points/);
});

processTest("play keeps to given directions however long the game", async (scratch) => {
  scratch.write("draws", `${"3 2 ".repeat(1_200_000)}3 5`);
  const args = ["play", "-", "--directions", "draws"];
  assert.match((await run(scratch, args, SMALL_TEXT)).stdout, /made 2400002 valid moves/);
});

processTest("play --trace names Start by its row, then its column", async (scratch) => {
  scratch.write("draws", "3");
  const args = ["play", "-", "--directions", "draws", "--trace"];
  const { stdout } = await run(scratch, args, "2 3\n0 1\n1 2\n# # 0\n# # #\n");
  assert.match(stdout, /back to Start \(0, 1\)\n.*The score so far is 0 points\./);
});

processTest("play shows and then clears its progress, but only on a terminal", async (scratch) => {
  scratch.write("board", SMALL_TEXT);
  scratch.write("draws", `${"3 2 ".repeat(100_000)}3 5`);
  const notesWith = async (denoFlags: string[]) =>
    (await new Running(scratch, ["play", "board", "--directions=draws"], { denoFlags }).ended())
      .stderr;
  const onTerminal = await notesWith([...RACING_CLOCK, ...ON_TERMINAL.denoFlags]);
  assert.ok(
    onTerminal.includes(`stops the game.${ERASE_REST_OF_LINE}\r${ERASE_REST_OF_LINE}Wrote`),
  );
  assert.doesNotMatch(await notesWith(RACING_CLOCK), /so far/);
});

processTest(
  "play repeats the moves and the score under a board too tall or too wide",
  async (scratch) => {
    scratch.write("draws", "3");
    for (const [rows, columns] of [[30, 2], [10, 40]] as const) {
      scratch.write(
        "b",
        `${rows} ${columns}\n0 0\n0 1\n${`${"# ".repeat(columns)}\n`.repeat(rows)}`,
      );
      const args = ["play", "b", "--directions", "draws"];
      assert.match(
        (await new Running(scratch, args, ON_TERMINAL).ended()).stderr,
        /made 1 move and scored 1 point\./,
      );
      assert.doesNotMatch((await run(scratch, args)).stderr, /scored/);
    }
  },
);
