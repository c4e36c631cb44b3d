import { type Board, CLEAR, OBSTACLES, squareAt } from "./model/board.ts";
import type { Position } from "./model/position.ts";

/**
 * The score after landing on `currentPosition`: one more on a clear square, else the obstacle's
 * value added. It changes nothing: clearing the square is the game loop's next step.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Position } from "./model/position.ts";
 *
 * const board = [["#", "-3"], ["0", "#"]];
 * assert.equal(calculateWarriorScore(10, new Position(0, 0), board), 11);
 * assert.equal(calculateWarriorScore(10, new Position(0, 1), board), 7);
 * assert.equal(calculateWarriorScore(10, new Position(1, 0), board), 10);
 * ```
 */
export function calculateWarriorScore(
  currentScore: number,
  currentPosition: Position,
  board: Board,
): number {
  const square = squareAt(board, currentPosition);
  if (square === CLEAR) return currentScore + 1;
  if (OBSTACLES.includes(square)) return currentScore + Number(square);
  throw new RangeError(`Cannot score "${square}": expected # or 0 to -10`);
}
