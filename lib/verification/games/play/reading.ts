// Reads a line of a solution's output as a marker would: whatever the wording or the spacing.

import { type Board, CLEAR, type Size } from "../../../model/board.ts";

export interface Figures {
  moves?: number;
  score?: number;
  milliseconds?: number;
}

/** A line that shows squares. */
export interface Row {
  text: string;
  squares: string[];
  /** Whether it shares its line with a prompt or a heading. */
  followsWords: boolean;
}

/** With any locale's minus, and its mark between thousands. */
const NUMBER = String
  .raw`([-\u2212]?(?:\d{1,3}(?:[,.'’\u00a0\u202f]\d{3}){1,5}(?!\d)|\d{1,16}))(?:\.0+)?`;
/** One mark is taken for the decimal point, so that a time is never read as longer than it is. */
const TIME = String
  .raw`(?<![\d.,]|\de-?)((?:(?<!\w)-)?(?:\d{1,3}(?:[,.]\d{3}){2,6}|\d{1,19}))(?:[.,]\d+)?`;
const IS = String.raw`\s*(?:is|was|were|of|[:=])[\s:]*`;
/** For each figure, the ways to word it. The first that a line has counts. */
const WORDINGS = Object.entries({
  moves: [
    String.raw`made\s*${NUMBER}\s*(?:valid|move|step)`,
    String
      .raw`(?<!invalid |ignored )(?:moves|move\(s\)|move count|steps)(?: made| taken)?${IS}${NUMBER}`,
    String.raw`${NUMBER}\s*(?:total )?(?:valid )?(?:move|step)`,
  ],
  score: [
    String.raw`final score[^\d\n]{0,30}?${NUMBER}`,
    String.raw`score${IS}${NUMBER}`,
    String.raw`${NUMBER}\s*point`,
    String.raw`(?:scored?|points:)\s*${NUMBER}`,
  ],
  milliseconds: [String.raw`${TIME}\s*(?:milli|ms\b)`],
}).map(([name, sources]) => ({ name, patterns: sources.map((source) => new RegExp(source, "i")) }));

/** A square, or what a faulty program may leave in place of one. */
const SQUARE = /#|-?\d+|\bnull\b|\b[A-Za-z]\b|[@*]/g;
/** As in `-1,610,612,736`, which is a score and not four squares. */
const LONG_NUMBER = /-?\d{1,3}(,\d{3})+/g;
const WORDS = /(?!null\b)\b[A-Za-z]{2}.*[A-Za-z][^\s#\d-]*|(?!null\b)\b[A-Za-z]{2}\b/;

const MAX_QUESTION_LENGTH = 60;

export function figuresIn(line: string): Figures {
  return Object.fromEntries(WORDINGS.flatMap(({ name, patterns }) => {
    const found = patterns.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    return found ? [[name, Number(found.replace("\u2212", "-").replace(/[^\d-]/g, ""))]] : [];
  }));
}

/** Whether the first question in a program's output is about Start, and not about the path. */
export function asksForStartFirst(output: string): boolean {
  const isAboutPath = (phrase: string): boolean => /path|file/i.test(phrase);
  const first = output.split(/(?<=[:?>\n])/).find((phrase) =>
    isAboutPath(phrase) || /start/i.test(phrase) && /\b(type|enter)\b|[:?>]$/i.test(phrase)
  );
  return first !== undefined && !isAboutPath(first);
}

/** A colon is not enough to make one, since `Score:` has that too. */
export function questionsIn(output: string): string[] {
  const phrases = output.split(/(?<=[:?>](?![\\/]))|\n/).map((phrase) => phrase.trim());
  const isQuestion = (phrase: string): boolean =>
    /\?$|\b(enter|type|choose|press)\b|\bstart\b.*\bexit\b.*[:>]$/i.test(phrase);
  return phrases.filter(isQuestion).map((question) => question.slice(0, MAX_QUESTION_LENGTH));
}

export function isClosingSentence(line: string): boolean {
  return /final score\D{0,30}\d/i.test(line);
}

export function squaresIn(text: string): string[] {
  return text.match(SQUARE) ?? [];
}

/** The squares on a line. Beside words, it takes a whole row to tell them from other numbers. */
export function rowIn(text: string, { rows, columns }: Size): Row | undefined {
  const parts = text.replace(LONG_NUMBER, "").split(WORDS).map(squaresIn);
  const isWhole = (squares: string[]): boolean =>
    (squares.length === columns || squares.length === rows * columns) &&
    (squares.length > 2 || squares.includes(CLEAR));
  const squares = parts.length === 1 ? parts[0] : parts.findLast(isWhole);
  // A board file's header, a line of indexes or a single direction is not a row.
  const isRow = squares?.some((square) => /^[#-]/.test(square)) ||
    squares?.length === columns && squares.every((square) => square === "0");
  return isRow ? { text, squares: squares!, followsWords: squares !== parts[0] } : undefined;
}

/** The last board of that size in a run of rows, however its lines were broken. */
export function boardIn(block: Row[], size: Size): { rows: Row[]; board: Board | undefined } {
  const rows = block.filter(({ squares }) => squares.length === size.columns).slice(-size.rows);
  if (rows.length === size.rows) return { rows, board: rows.map(({ squares }) => squares) };
  return { rows: block, board: shaped(block.flatMap(({ squares }) => squares), size) };
}

/** The squares cut into rows, if there are as many as the board has. */
export function shaped(squares: string[], { rows, columns }: Size): Board | undefined {
  if (squares.length !== rows * columns) return undefined;
  return Array.from(
    { length: rows },
    (_, row) => squares.slice(row * columns, (row + 1) * columns),
  );
}
