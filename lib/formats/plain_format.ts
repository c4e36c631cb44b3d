import { type Board, CLEAR, type Level, OBSTACLES, sizeOf, ZERO } from "../model/board.ts";
import { LineCursor } from "./lines.ts";

const SPACE = 0x20;
const HASH = 0x23;
const MINUS = 0x2d;
const DIGIT_0 = 0x30;

/** The result file's format: squares joined by one space, and `\n` after each row. */
export function formatBoard(board: Board): string {
  return board.map((row) => `${row.join(" ")}\n`).join("");
}

/** The exercise's format for a board file. */
export function formatLevel(level: Level): string {
  return `${headerOf(level).join("\n")}\n${formatBoard(level.board)}`;
}

function headerOf({ board, start, exit }: Level): string[] {
  const { rows, columns } = sizeOf(board);
  return [`${rows} ${columns}`, `${start.x} ${start.y}`, `${exit.x} ${exit.y}`];
}

/** Whether a level's text is exactly in the exercise's format, apart from its line ends. */
export function isPlain(text: string, level: Level): boolean {
  if (text.startsWith("\ufeff")) return false;
  const lines = new LineCursor(text);
  const next = (): string =>
    lines.advance() && "\r\n".includes(text.charAt(lines.to)) ? lines.line().text : "";
  if (!headerOf(level).every((line) => next() === line)) return false;
  if (!level.board.every((row) => plainRowIn(next(), row.length))) return false;
  return !lines.advance();
}

/** The squares of a row, if it has that many and is plain. Most are, and this is the quick way. */
export function plainRowIn(line: string, columns: number): string[] | undefined {
  const squares = new Array<string>(columns);
  let at = 0;
  for (let column = 0; column < columns; column++) {
    if (column > 0 && line.charCodeAt(at++) !== SPACE) return undefined;
    const square = plainSquareAt(line, at);
    if (square === undefined) return undefined;
    squares[column] = square;
    at += square.length;
  }
  return at === line.length ? squares : undefined;
}

function plainSquareAt(line: string, at: number): string | undefined {
  const first = line.charCodeAt(at);
  if (first === HASH) return CLEAR;
  if (first === DIGIT_0) return ZERO;
  const digit = line.charCodeAt(at + 1) - DIGIT_0;
  if (first !== MINUS || !(digit >= 1 && digit <= 9)) return undefined;
  return OBSTACLES[digit === 1 && line.charCodeAt(at + 2) === DIGIT_0 ? 10 : digit];
}
