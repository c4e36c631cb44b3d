import { type Board, OBSTACLES, squareAt } from "./model/board.ts";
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
  // Nearly every move ends here, and a literal compares faster than an imported constant.
  if (board[currentPosition.x]?.[currentPosition.y] === "#") return currentScore + 1;
  const square = squareAt(board, currentPosition);
  const cost = OBSTACLES.indexOf(square);
  if (cost === -1) throw new RangeError(`Cannot score "${square}": expected # or 0 to -10`);
  return currentScore - cost;
}
