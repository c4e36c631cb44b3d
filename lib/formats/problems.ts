import type { Line } from "./lines.ts";

/** One fault in a file. */
export interface Problem {
  /** The line, from 1, or `null` if the fault is in the file as a whole. */
  line: number | null;
  /** The column in that line, from 1, or `null` in the same case. */
  column: number | null;
  /** The cause. */
  message: string;
  /** That line as it was saved, or `null` in the same case. */
  source: string | null;
}

export interface Report {
  problems: Problem[];
  problemCount: number;
}

const MAX_LISTED = 20;
const MAX_QUOTED_LENGTH = 20;

/**
 * A file that cannot be used, and why.
 *
 * @internal
 */
export class InputError extends Error {
  override name = "InputError";
  /** The first 20 problems. */
  readonly problems: Problem[];
  /** How many there are in all. */
  readonly problemCount: number;
  /** Where the text came from, if that is known. */
  readonly fileName: string | undefined;

  constructor({ problems, problemCount }: Report, fileName?: string) {
    const more = problemCount > 1 ? ` (and ${problemCount - 1} more)` : "";
    super(describeProblem(problems[0]!, fileName) + more);
    this.problems = problems;
    this.problemCount = problemCount;
    this.fileName = fileName;
  }
}

/**
 * A board that cannot be read. It has a `problemCount` and the first 20 `problems`, and its message
 * gives the first.
 */
export class BoardError extends InputError {
  /** The name that a stack trace shows. */
  override name = "BoardError";
}

/** Keeps the first problems of a file, and counts them all. */
export class ProblemList implements Report {
  readonly problems: Problem[] = [];
  problemCount = 0;

  /** Whether further problems are only counted. */
  get isFull(): boolean {
    return this.problemCount >= MAX_LISTED;
  }

  /** A message may be a function, so that no time goes to the millions that are only counted. */
  add(line: Line | null, column: number | null, message: string | (() => string)): this {
    if (this.problemCount++ < MAX_LISTED) {
      this.problems.push({
        line: line?.number ?? null,
        column,
        message: typeof message === "string" ? message : message(),
        source: line?.text ?? null,
      });
    }
    return this;
  }
}

/** The report of one problem in the file as a whole. */
export function wholeFileProblem(message: string): Report {
  return new ProblemList().add(null, null, message);
}

/** `file:line:column: message`, without the parts that are unknown. */
function describeProblem({ line, column, message }: Problem, fileName?: string): string {
  const place = [fileName ?? null, line, column].filter((part) => part !== null).join(":");
  return place === "" ? message : `${place}: ${message}`;
}

/** A user's word as a message shows it: in quotes, and cut if it is long. */
export function quote(word: string): string {
  const short = word.length > MAX_QUOTED_LENGTH ? `${word.slice(0, MAX_QUOTED_LENGTH)}...` : word;
  return JSON.stringify(short);
}

/** For a text with NUL, which UTF-16, spreadsheets and word processors' files all have. */
export const NOT_TEXT = "this is not UTF-8 text: save it as plain text in UTF-8. PowerShell's > " +
  "writes UTF-16, so use --output or a pipe there";

/** The decoder leaves U+FFFD for a byte of another encoding, such as a Windows-1252 dash. */
export function encodingHint(text: string): string {
  return text.includes("\ufffd") ? "; the file is not UTF-8, so save it as UTF-8" : "";
}
