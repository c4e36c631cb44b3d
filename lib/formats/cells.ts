import { MAX_SIDE } from "../model/board.ts";

// What a character means in a board file or a log. Each kind is a bit, so kinds can be joined.

export const SPACE = 1;
export const SEPARATOR = 2;
export const QUOTE = 4;
export const ROUND_BRACKET = 8;
export const OTHER_BRACKET = 16;
export const OTHER = 32;

const KINDS = new Uint8Array(2 ** 16).fill(OTHER);
for (
  const [kind, characters] of [
    [SPACE, " \t\n\v\f\r\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff"],
    [SEPARATOR, ",;"],
    [QUOTE, `"'“”‘’`],
    [ROUND_BRACKET, "()"],
    [OTHER_BRACKET, "[]{}"],
  ] as const
) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}
// Unicode's wide and thin spaces.
KINDS.fill(SPACE, 0x2000, 0x200b);

export function kindAt(text: string, index: number): number {
  return KINDS[text.charCodeAt(index)]!;
}

/** The first index from `from` that holds one of `kinds`, or else `to`. */
export function findKind(text: string, from: number, to: number, kinds: number): number {
  while (from < to && !(kindAt(text, from) & kinds)) from++;
  return from;
}

export function countKind(text: string, from: number, to: number, kinds: number): number {
  let count = 0;
  for (let at = from; at < to; at++) if (kindAt(text, at) & kinds) count++;
  return count;
}

/** One word of a board file, without its quotes. An empty cell has the text `""`. */
export interface Cell {
  text: string;
  column: number;
}

/** Whether there is more than spaces, separators and the quotes of empty cells. */
export function hasContent(text: string, from = 0, to = text.length): boolean {
  return findKind(text, from, to, ~(SPACE | SEPARATOR | QUOTE)) < to;
}

/**
 * The cells of a line, without the empty ones at its end. It stops one cell past the widest board,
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

/** The cells of a header line. Round brackets count as spaces, and so do quotes in pairs. */
export function headerCellsOf(line: string): Cell[] {
  const arePaired = countKind(line, 0, line.length, QUOTE) % 2 === 0;
  return cellsOf(line, SPACE | ROUND_BRACKET | (arePaired ? QUOTE : 0));
}
