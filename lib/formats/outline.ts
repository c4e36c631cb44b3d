// Sorts a file's lines into titles and the rest. A file may hold millions of titles, so the usual
// ones are recognized by their first characters.

import { MAX_SIDE, MIN_SIDE } from "../model/board.ts";
import {
  cellsOf,
  countKind,
  findKind,
  hasContent,
  OTHER,
  OTHER_BRACKET,
  QUOTE,
  SEPARATOR,
} from "./cells.ts";
import { type Line, LineCursor } from "./lines.ts";
import { squareIn, withoutDash } from "./squares.ts";

/** The size, Start and Exit. */
export const HEADER_LINES = 3;

export interface Outline {
  /** The last few titles. Any of them may have been meant for the header. */
  titles: Line[];
  /** The lines with content from the size on. */
  lines: Line[];
}

/** A letter or a symbol, a positive number, or `##`. Outside ASCII it may be a dash or a space. */
const NOT_IN_A_ROW = /[^#.,;"'\s\d\u0080-\uffff-]|(?:^|[\s,;])[1-9]|##/;

/** By default it takes one line more than the largest board has, which is enough to refuse it. */
export function outlineOf(text: string, maxLines = HEADER_LINES + MAX_SIDE + 1): Outline {
  const lines: Line[] = [];
  const titles: Line[] = [];
  let titleCount = 0;
  for (const cursor = new LineCursor(text); lines.length < maxLines && cursor.advance();) {
    if (!hasContent(text, cursor.from, cursor.to)) continue;
    const line = cursor.line();
    if (lines.length > 0 || beginsWithNumber(line.text) || isRowOfSquares(line.text)) {
      lines.push(line);
    } else titles[titleCount++ % HEADER_LINES] = line;
  }
  return { titles: titles.sort((a, b) => a.number - b.number), lines };
}

/** Looks at its first filled cell, and ignores brackets and pairs of quotes. */
function beginsWithNumber(line: string): boolean {
  const at = findKind(line, 0, line.length, OTHER | OTHER_BRACKET);
  const unsigned = line[at] === "+"
    ? line.slice(at + 1, at + 2)
    : withoutDash(line.slice(at, at + 3));
  if (!isDigit(unsigned.charCodeAt(0))) return false;
  const isAfterLoneQuote = countKind(line, 0, at, QUOTE) % 2 === 1 &&
    findKind(line, at, line.length, QUOTE) === line.length;
  return !isAfterLoneQuote && countKind(line, 0, at, SEPARATOR) <= MAX_SIDE;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** A lone `#` is too short for a row: it is the empty line of a comment. */
export function isRowOfSquares(line: string): boolean {
  if (line.length < "# #".length || NOT_IN_A_ROW.test(line)) return false;
  const cells = cellsOf(line);
  return cells.length >= MIN_SIDE && cells.every((cell) => squareIn(cell.text) !== undefined);
}
