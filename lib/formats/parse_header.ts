import { MAX_SIDE, MIN_SIDE, type Size } from "../model/board.ts";
import { Position } from "../model/position.ts";
import { type Cell, headerCellsOf } from "./cells.ts";
import { endColumn, type Line } from "./lines.ts";
import { isRowOfSquares } from "./outline.ts";
import { BoardError, encodingHint, ProblemList, quote } from "./problems.ts";
import { wholeNumberIn } from "./squares.ts";

/** The `x` of `3x4`, and what may stand between it and its numbers. */
const TIMES_SIGN = /(\d[\s()"'“”‘’]*)[xX×](?=[\s()"'“”‘’]*\d)/;

/** The two whole numbers that a header line holds, if it holds just that. */
export function pairOn(line: Line): [number, number] | undefined {
  return pairIn(line, sizeCellsOf(line), "", "", new ProblemList());
}

function sizeCellsOf({ text }: Line): Cell[] {
  return headerCellsOf(text.replace(TIMES_SIGN, "$1 "));
}

/** A faulty size throws at once, since nothing after it can be judged. */
export function parseSize(line: Line, title?: Line): Size {
  if (isRowOfSquares(line.text)) {
    const cause = titleHint(title) ||
      ": this looks like a result file, but a board begins with its size, Start and Exit";
    const message = `no size line above this row of squares${cause}`;
    throw new BoardError(new ProblemList().add(line, 1, message));
  }
  const cells = sizeCellsOf(line);
  const problems = new ProblemList();
  const hasWords = cells.some(({ text }) => /\D/.test(text) && hasLetter(text.slice(0, 100)));
  const hint = hasWords ? "; a title must not begin with a number" : titleHint(title);
  const need = "the size needs two whole numbers, rows and columns";
  const pair = pairIn(line, cells, need, hint, problems);
  if (!pair) throw new BoardError(problems);

  const faulty = pair.findIndex((side) => side < MIN_SIDE || side > MAX_SIDE);
  if (faulty === -1) return { rows: pair[0], columns: pair[1] };
  const side = faulty === 0 ? "rows" : "columns";
  const fault = `the number of ${side} is ${quote(cells[faulty]!.text)}`;
  const message = pair[faulty]! < MIN_SIDE
    ? `${fault}, but a board is at least ${MIN_SIDE}x${MIN_SIDE}${hint}`
    : `${fault}, over the limit of ${MAX_SIDE.toLocaleString("en-US")} squares a side`;
  throw new BoardError(problems.add(line, cells[faulty]!.column, message));
}

/** The Start or the Exit that a line gives, or nothing once its problem has been added. */
export function parsePlace(
  name: "Start" | "Exit",
  line: Line,
  size: Size,
  problems: ProblemList,
): Position | undefined {
  const need = `${name} needs two whole numbers, its row and column`;
  const hint = isRowOfSquares(line.text)
    ? `; this is a row of squares, so is the line missing?`
    : "";
  const cells = headerCellsOf(line.text);
  const pair = pairIn(line, cells, need, hint, problems);
  if (!pair) return undefined;

  const [row, column] = pair;
  if (fits(row, column, size)) return new Position(row, column);
  const causes = [
    fits(row - 1, column - 1, size) ? "; was it counted from 1?" : "",
    fits(column, row, size) ? "; are its row and column swapped?" : "",
  ];
  problems.add(
    line,
    cells[fits(row, 0, size) ? 1 : 0]!.column,
    `${name} is off the board: indexes count from 0, so the last row is ${size.rows - 1} and ` +
      `the last column is ${size.columns - 1}${causes.find(Boolean) ?? ""}`,
  );
  return undefined;
}

function pairIn(
  line: Line,
  cells: Cell[],
  need: string,
  hint: string,
  problems: ProblemList,
): [number, number] | undefined {
  const [first, second, extra] = cells;
  const refuse = (cell: Cell | undefined, found: string): undefined => {
    const message = `${need}, but ${found}${encodingHint(cell?.text ?? "") || hint}`;
    problems.add(line, cell?.column ?? endColumn(line), message);
    return undefined;
  };
  const pair: number[] = [];
  for (const cell of [first, second]) {
    if (!cell) return refuse(cell, first ? "one is missing" : "both are missing");
    if (cell.text === "") return refuse(cell, "a cell is empty");
    const value = wholeNumberIn(cell.text);
    if (value === undefined) return refuse(cell, `${quote(cell.text)} is not one`);
    pair.push(value);
  }
  if (extra?.text === "") return refuse(extra, "a cell is empty");
  if (extra) return refuse(extra, `${quote(extra.text)} follows them`);
  return [pair[0]!, pair[1]!];
}

/** A header such as `Size: 3 4` is skipped as a title, and the fault only shows further down. */
function titleHint(title: Line | undefined): string {
  return title && /\d/.test(title.text)
    ? `; line ${title.number} does not begin with a number, so it was read as a title`
    : "";
}

function fits(row: number, column: number, { rows, columns }: Size): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** On its own, so that a plain size line does not load the Unicode tables. */
function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}
