import { readText, type Source, sourceName } from "./disk/read_text.ts";
import { checkOpening, parseBoard } from "./formats/parse_board.ts";
import { BoardError, InputError } from "./formats/problems.ts";
import type { Board, Level } from "./model/board.ts";
import { copyPlace, type Position } from "./model/position.ts";

/**
 * Reads a board file, returns its squares, and sets the two positions to its Start and Exit.
 *
 * @throws {BoardError} If the file is missing, unreadable or wrong. The positions do not change.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Position } from "./mod.ts";
 *
 * const start = new Position(0, 0);
 * const exit = new Position(0, 0);
 * const board = readBoardFromFile("data/board.dat", start, exit);
 * assert.deepEqual(board[0], ["#", "-5", "#", "#", "#"]);
 * assert.deepEqual([start, exit], [new Position(2, 2), new Position(4, 3)]);
 * ```
 */
export function readBoardFromFile(
  fileName: string,
  startPosition: Position,
  exitPosition: Position,
): Board {
  const { board, start, exit } = readBoard(fileName).level;
  copyPlace(start, startPosition);
  copyPlace(exit, exitPosition);
  return board;
}

/** Reads a board from a file or from standard input, and gives its text too. */
export function readBoard(source: Source): { level: Level; text: string } {
  try {
    const text = readText(source, checkOpening);
    return { level: parseBoard(text), text };
  } catch (error) {
    throw error instanceof InputError ? new BoardError(error, sourceName(source)) : error;
  }
}
