import type { Board } from "./model/board.ts";

const COLUMN_WIDTH = 5;

/**
 * The exercise's results: its sentence, an empty line, and the board with each square
 * right-aligned in 5 columns. It prints nothing.
 *
 * @param timeElapsed In milliseconds.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(
 *   displayResults(7, 12, 3, [["#", "-10"], ["0", "#"]]),
 *   "The warrior made 12 valid moves in 3 milliseconds. The final score is 7 points.\n\n" +
 *     "    #  -10\n" +
 *     "    0    #\n",
 * );
 * ```
 */
export function displayResults(
  currentScore: number,
  numberOfMoves: number,
  timeElapsed: number,
  board: Board,
): string {
  return `The warrior made ${numberOfMoves} valid moves in ${timeElapsed} milliseconds. ` +
    `The final score is ${currentScore} points.\n\n${displayBoard(board)}`;
}

export function displayBoard(board: Board): string {
  return board.map((row) => `${row.map((square) => square.padStart(COLUMN_WIDTH)).join("")}\n`)
    .join("");
}
