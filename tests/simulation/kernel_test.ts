import assert from "node:assert/strict";
import { type Level, parseBoard, playGame, seededDirections } from "../../lib/mod.ts";
import { gameSeeds } from "../../lib/simulation/game_seeds.ts";
import { createKernel } from "../../lib/simulation/kernel.ts";
import { packedIndex, packLevel } from "../../lib/simulation/packed_level.ts";
import { endlessBoardText, randomLevel } from "../support/boards.ts";

/** Plays each seed both ways, on one kernel, and compares moves, score and obstacles hit. */
function checkSameGames(level: Level, seeds: number[]) {
  const kernel = createKernel(packLevel(level), () => false);
  const columns = level.board[0]!.length;
  const hits = level.board.map((row) => row.map(() => 0));
  for (const seed of seeds) {
    const { moves, score } = playGame(level, seededDirections(seed), ({ row, column, square }) => {
      if (square !== "#") hits[row]![column]!++;
    });
    assert.equal(kernel.play(seed), true);
    assert.deepEqual(kernel.outcome, { moves, score });
    const kernelHits = level.board.map((squares, row) =>
      squares.map((square, column) =>
        square === "#" ? 0 : kernel.hits[packedIndex(columns, row, column)]
      )
    );
    assert.deepEqual(kernelHits, hits);
  }
}

Deno.test("the kernel plays the six functions' game on small and thin boards", () => {
  const levels = Array.from({ length: 300 }, (_, seed) => randomLevel(seed));
  assert.ok(levels.some(({ board }) => board.length === 2 && board[0]!.length > 8));
  assert.ok(levels.some(({ board }) => board[0]!.length === 2 && board.length > 8));
  assert.ok(levels.some(({ board, exit }) => board[exit.x]![exit.y] === "-10"));
  levels.forEach((level, i) => checkSameGames(level, [i, gameSeeds(i)(1), 2 ** 53 - 1]));
});

Deno.test("the kernel plays the six functions' game on open boards", () => {
  for (let i = 0; i < 40; i++) checkSameGames(randomLevel(i, 13), [i, gameSeeds(i)(1), 2 ** 32]);
});

Deno.test("the kernel stops inside a long game, and counts none of its hits", () => {
  const looks: number[] = [];
  const kernel = createKernel(
    packLevel(parseBoard(endlessBoardText())),
    (moves) => looks.push(moves) === 2,
  );
  assert.equal(kernel.play(1), false);
  assert.ok(looks.length === 2 && looks[0]! > 0 && looks[1]! > looks[0]!);
  assert.ok(kernel.hits.every((count) => count === 0));
});
