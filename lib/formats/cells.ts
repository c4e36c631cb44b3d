import { MAX_SIDE } from "../model/board.ts";

/** One token of a board file, without its quotes. An empty cell has the text `""`. */
export interface Cell {
  text: string;
  column: number;
}

const QUOTES = `"'“”‘’`;
const QUOTED = `[${QUOTES}]([^${QUOTES}]*)[${QUOTES}]`;
const EVERY_QUOTED = new RegExp(QUOTED, "g");
const TOKEN = new RegExp(`[,;]|${QUOTED}(?![^\\s,;])|[^\\s,;]+`, "g");
const CONTENT = new RegExp(`[^\\s,;${QUOTES}]`);

/** Whether a line holds more than spaces, separators and the quotes of empty cells. */
export function hasContent(line: string): boolean {
  return CONTENT.test(line);
}

/**
 * The cells of a line, less the empty ones at its end. It stops one cell past the widest board,
 * which is enough to refuse the line.
 */
export function cellsOf(line: string): Cell[] {
  const cells: Cell[] = [];
  let filled = 0;
  let isCellDue = true;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(line); match && filled <= MAX_SIDE; match = TOKEN.exec(line)) {
    const isSeparator = match[0] === "," || match[0] === ";";
    if (!isSeparator || isCellDue) {
      const text = isSeparator ? "" : match[1]?.trim() ?? match[0];
      if (cells.length <= MAX_SIDE) cells.push({ text, column: match.index + 1 });
      if (text !== "") filled = cells.length;
    }
    isCellDue = isSeparator;
  }
  cells.length = filled;
  return cells;
}

/** Turns pairs of quotes into spaces, so that every column stays where it was. */
export function blankQuotes(line: string): string {
  return line.replace(EVERY_QUOTED, " $1 ");
}
