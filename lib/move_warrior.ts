import type { Board } from "./model/board.ts";
import { DIRECTIONS } from "./model/directions.ts";
import { checkIndexes, type Position } from "./model/position.ts";

/**
 * Moves `currentPosition` one square. If that would leave the board, it returns `false` and
 * changes nothing. It never changes the board.
 *
 * @param direction 0 to 7.
 * @throws {RangeError} For any other direction, or a position that is not two integers.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Position } from "./model/position.ts";
 *
 * const board = [["#", "#"], ["#", "#"]];
 * const warrior = new Position(0, 0);
 * assert.equal(moveWarrior(0, board, warrior), false);
 * assert.equal(moveWarrior(5, board, warrior), true);
 * assert.deepEqual(warrior, new Position(1, 1));
 * ```
 */
export function moveWarrior(direction: number, board: Board, currentPosition: Position): boolean {
  const step = DIRECTIONS[direction];
  if (step === undefined) {
    throw new RangeError(`Cannot move in direction ${direction}: expected an integer from 0 to 7`);
  }
  const x = currentPosition.getX();
  const y = currentPosition.getY();
  checkIndexes(x, y);
  const row = x + step.rowStep;
  const column = y + step.columnStep;
  if (row < 0 || row >= board.length || column < 0 || column >= board[row]!.length) return false;
  currentPosition.setX(row);
  currentPosition.setY(column);
  return true;
}
