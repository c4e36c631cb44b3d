// Boards as the tests of the methods and the checks on games write and show them.

import { parseBoard } from "../formats/parse_board.ts";
import { type Board, type Level, sizeOf } from "../model/board.ts";
import { Position } from "../model/position.ts";
import { type Exhibit, titled } from "./finding.ts";

/** The exercise spells it both ways, and a mark must be the same on Windows and on Linux. */
export const BOARD_FILES = ["board.dat", "Board.dat"];
/** For a program that must open the name that it is given. */
export const OTHER_BOARD_FILE = "other.dat";
export const RESULT_FILE = "ResultBoard.dat";

const SMALL_ROWS = 4;
const ASKS_FOR = "The exercise asks for:";

/** A board file on one line, with ` / ` for each line end. */
export function drawnLevel(lines: string): Level {
  return parseBoard(lines.replaceAll(" / ", "\n"));
}

/** Two exhibits: a solution's rows and the right ones. Of many, only the first that differs. */
export function compared(title: string, rows: string[], right: string[]): Exhibit[] {
  if (right.length <= SMALL_ROWS && rows.length <= 2 * SMALL_ROWS) {
    return [titled(`${title}:`, rows), titled(ASKS_FOR, right)];
  }
  const at = [...right, ""].findIndex((row, i) => row !== rows[i]);
  return [
    titled(`${title}, in row ${at}:`, [rows[at] ?? "(no row)"]),
    titled(ASKS_FOR, [right[at] ?? "(no row)"]),
  ];
}

export function sizeName(board: Board): string {
  const { rows, columns } = sizeOf(board);
  return `${rows}x${columns}`;
}

/** Every place of a board, row by row. */
export function placesOn(board: Board): Position[] {
  return board.flatMap((row, x) => row.map((_, y) => new Position(x, y)));
}

export function isSameBoard(a: Board, b: Board): boolean {
  return a.join("/") === b.join("/");
}

export function linesIn(text: string): string[] {
  return text.trimEnd().split(/\r*\n|\r/);
}

/** The lines of a result file. A space at the end of a line is allowed. */
export function writtenLines(text: string): string[] {
  return linesIn(text).map((line) => line.replace(/ $/, ""));
}

/** Why a result file is not the right one, as far as its own text shows. */
export function whyFileDiffers(text: string, hasRightSquares: boolean): string {
  if (text.trim() === "") return "The file is empty.";
  if (text.includes("\t")) return "The file has tabs: are the squares separated by single spaces?";
  if (/^[1-9]/.test(text)) return "The file begins with a number: leave out the header.";
  return hasRightSquares
    ? "Its spacing is different: is each row one line, with one space between squares?"
    : "Its squares are different.";
}

/** Whether the text holds the board's squares in their order, however they are spaced. */
export function holdsSquares(text: string, board: Board): boolean {
  return text.replace(/[^#\d-]/g, "").includes(board.flat().join(""));
}
