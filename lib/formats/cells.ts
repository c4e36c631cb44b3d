import { MAX_SIDE } from "../model/board.ts";
import {
  countKind,
  findKind,
  kindAt,
  QUOTE,
  ROUND_BRACKET,
  SEPARATOR,
  SPACE,
} from "./characters.ts";

/** One token of a board file, without its quotes. An empty cell has the text `""`. */
export interface Cell {
  text: string;
  column: number;
}

/** Whether there is more than spaces, separators and the quotes of empty cells. */
export function hasContent(text: string, from = 0, to = text.length): boolean {
  return findKind(text, from, to, ~(SPACE | SEPARATOR | QUOTE)) < to;
}

/**
 * The cells of a line, less the empty ones at its end. It stops one cell past the widest board,
 * which is enough to refuse the line.
 *
 * @param spaces The kinds of character that count as spaces.
 */
export function cellsOf(line: string, spaces = SPACE): Cell[] {
  const end = line.length;
  const cells: Cell[] = [];
  let filled = 0;
  let isCellDue = true;
  for (let at = 0; filled <= MAX_SIDE && (at = findKind(line, at, end, ~spaces)) < end;) {
    const from = at;
    const kind = kindAt(line, from);
    const closer = kind === QUOTE ? findKind(line, from + 1, end, QUOTE) : end;
    const isQuoted = closer === end - 1 ||
      closer < end && kindAt(line, closer + 1) & (spaces | SEPARATOR);
    let text = "";
    if (kind === SEPARATOR) {
      at++;
    } else if (isQuoted) {
      at = closer + 1;
      text = line.slice(from + 1, closer).trim();
    } else {
      at = findKind(line, from, end, spaces | SEPARATOR);
      text = line.slice(from, at);
    }
    if ((kind !== SEPARATOR || isCellDue) && cells.length <= MAX_SIDE) {
      cells.push({ text, column: from + 1 });
    }
    if (text !== "") filled = cells.length;
    isCellDue = kind === SEPARATOR;
  }
  while (cells.length > filled) cells.pop();
  return cells;
}

/** The cells of a header line, where round brackets count as spaces, and quotes too if they pair up. */
export function headerCellsOf(line: string): Cell[] {
  const arePaired = countKind(line, 0, line.length, QUOTE) % 2 === 0;
  return cellsOf(line, SPACE | ROUND_BRACKET | (arePaired ? QUOTE : 0));
}
