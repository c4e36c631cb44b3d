import assert from "node:assert/strict";
import { calculateWarriorScore, Position } from "../lib/mod.ts";
import { drawnBoard } from "./support/boards.ts";

const EVERY_SQUARE = "# 0 -1 -2 -3 -4 / -5 -6 -7 -8 -9 -10";

Deno.test("calculateWarriorScore() scores every kind of square, and changes nothing", () => {
  const board = drawnBoard(EVERY_SQUARE);
  const scores = board.map((row, x) =>
    row.map((_, y) => {
      const position = new Position(x, y);
      const score = calculateWarriorScore(3, position, board);
      assert.deepEqual(position, new Position(x, y));
      return score;
    })
  );
  assert.deepEqual(scores, [[4, 3, 2, 1, 0, -1], [-2, -3, -4, -5, -6, -7]]);
  assert.deepEqual(board, drawnBoard(EVERY_SQUARE));
});

Deno.test("calculateWarriorScore() counts past 2^31", () => {
  assert.equal(calculateWarriorScore(2 ** 31, new Position(0, 0), [["#"]]), 2 ** 31 + 1);
});

Deno.test("calculateWarriorScore() refuses a place off the board and an unknown square", () => {
  assert.throws(() => calculateWarriorScore(0, new Position(1, 0), [["#"]]), /\(1, 0\).*1x1/);
  assert.throws(() => calculateWarriorScore(0, new Position(0, 0), [["5"]]), /"5".*0 to -10/);
});
