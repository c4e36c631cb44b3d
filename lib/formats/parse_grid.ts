import { type Board, CLEAR, MAX_SIDE, type Size, ZERO } from "../model/board.ts";
import { isSamePlace, Position } from "../model/position.ts";
import { type Cell, cellsOf } from "./cells.ts";
import { endColumn, type Line } from "./lines.ts";
import { plainRowIn } from "./plain_format.ts";
import { type ProblemList, quote } from "./problems.ts";
import { squareIn, whyNotSquare } from "./squares.ts";

/** What the header says of the grid. A place that it got wrong is `undefined`. */
export interface Header {
  size: Size;
  start: Position | undefined;
  exit: Position | undefined;
  /** The numbers of the lines that give Start and Exit. */
  placeLines: [number, number];
}

/** The squares of `rows`. They are a board only if no problem was added. */
export function parseGrid(rows: Line[], header: Header, problems: ProblemList): Board {
  const { size, start, exit, placeLines } = header;
  let hasNumberMarks: boolean | undefined;

  function explain(text: string): string {
    const isMark = /^[12]$/.test(text)
      ? hasNumberMarks ??= hasOneOfEach(rows, "1", "2")
      : /^(s|e|start|exit)$/i.test(text);
    return isMark
      ? `${quote(text)} is not a square: Start and Exit are given by lines ` +
        `${placeLines.join(" and ")}, not marked on the grid, so write # here`
      : whyNotSquare(text);
  }

  function parseSquare(line: Line, cell: Cell, place: Position): string {
    const square = squareIn(cell.text);
    if (square === undefined) {
      problems.add(line, cell.column, () => explain(cell.text));
    } else if (square !== CLEAR && start && isSamePlace(place, start)) {
      problems.add(line, cell.column, `Start must be clear, but its square holds ${square}`);
    } else if (square === ZERO && exit && isSamePlace(place, exit)) {
      problems.add(line, cell.column, "Exit cannot hold 0: expected # or -1 to -10");
    }
    return square ?? CLEAR;
  }

  const board = rows.slice(0, size.rows).map((line, row) => {
    // The rows of Start and Exit have rules of their own.
    const plain = row !== start?.x && row !== exit?.x && plainRowIn(line.text, size.columns);
    if (plain) return plain;
    const cells = cellsOf(line.text);
    const squares = cells.slice(0, size.columns)
      .map((cell, column) => parseSquare(line, cell, new Position(row, column)));
    if (cells.length !== size.columns) {
      const column = cells[size.columns]?.column ?? endColumn(line);
      problems.add(line, column, `this row has ${mismatch(cells.length, "square", size.columns)}`);
    }
    return squares;
  });
  if (rows.length !== size.rows) {
    const extra = rows[size.rows] ?? null;
    problems.add(extra, extra && 1, `the grid has ${mismatch(rows.length, "row", size.rows)}`);
  }
  return board;
}

/** Whether the grid has the shape of `size` with its rows and columns swapped. */
export function looksSwapped(rows: Line[], size: Size): boolean {
  return size.rows !== size.columns && rows.length === size.columns &&
    rows.every((line) => cellsOf(line.text).length === size.rows);
}

function hasOneOfEach(rows: Line[], ...marks: string[]): boolean {
  const counts = marks.map(() => 0);
  for (const line of rows) {
    for (const { text } of cellsOf(line.text)) {
      const mark = marks.indexOf(text);
      if (mark !== -1 && ++counts[mark]! > 1) return false;
    }
  }
  return !counts.includes(0);
}

function mismatch(found: number, noun: string, expected: number): string {
  const count = found > MAX_SIDE ? `more than ${MAX_SIDE}` : found;
  return `${count} ${noun}${found === 1 ? "" : "s"} where ${expected} are expected`;
}
