import { type Level, MAX_SIDE } from "../model/board.ts";
import { isSamePlace } from "../model/position.ts";
import { completeLines } from "./lines.ts";
import { HEADER_LINES, type Outline, outlineOf } from "./outline.ts";
import { looksSwapped, parseGrid } from "./parse_grid.ts";
import { pairOn, parsePlace, parseSize } from "./parse_header.ts";
import { BoardError, NOT_TEXT, ProblemList, wholeFileProblem } from "./problems.ts";
import { misreadTitle, rootCause, RTF_OPENING } from "./root_cause.ts";

const MAX_CLEANED_LENGTH = 2 ** 16;

/**
 * Reads the text of a board file, in the exercise's format or as people save or type it.
 *
 * @throws {BoardError} With every problem found.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const level = parseBoard("2 2\n0 0\n1 1\n# -3\n0 #\n");
 * assert.deepEqual(level.board, [["#", "-3"], ["0", "#"]]);
 * assert.throws(() => parseBoard("2 2\n0 0\n1 1\n# 3\n0 #\n"), /4:3: .*did you mean -3/);
 * ```
 */
export function parseBoard(text: string): Level {
  if (text.includes("\0")) refuse(NOT_TEXT);
  const outline = outlineOf(text);
  try {
    return parseOutline(outline);
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    throw new BoardError(rootCause(text, outline, error.problems[0]!.line) ?? error);
  }
}

function parseOutline({ titles, lines: [sizeLine, startLine, exitLine, ...rows] }: Outline): Level {
  if (!sizeLine && titles.length === 0) refuse("the file is empty");
  if (!sizeLine) refuse("no size line: a board begins with its rows and columns, such as 5 5");
  let size = parseSize(sizeLine, titles.at(-1));
  if (!startLine) refuse("the file ends before the line for Start");
  if (!exitLine) refuse("the file ends before the line for Exit");

  const problems = new ProblemList();
  if (looksSwapped(rows, size)) {
    const message = `the size is ${size.rows}x${size.columns} but the grid is ` +
      `${size.columns}x${size.rows}: rows and columns look swapped`;
    problems.add(sizeLine, 1, message);
    // Judging the rest by the grid's own shape avoids a false problem on every row.
    size = { rows: size.columns, columns: size.rows };
  }
  const start = parsePlace("Start", startLine, size, problems);
  const exit = parsePlace("Exit", exitLine, size, problems);
  if (start && exit && isSamePlace(start, exit)) {
    problems.add(exitLine, 1, `Start and Exit are the same square, (${exit.x}, ${exit.y})`);
  }
  const placeLines: [number, number] = [startLine.number, exitLine.number];
  const board = parseGrid(rows, { size, start, exit, placeLines }, problems);
  if (!start || !exit || problems.problemCount > 0) throw new BoardError(problems);
  return { board, start, exit };
}

/** Throws if the opening of a board file gives a size past the limit. */
export function checkOpening(opening: string): void {
  const [line] = outlineOf(completeLines(opening), 1).lines;
  if (line && pairOn(line)?.some((side) => side > MAX_SIDE)) parseSize(line);
}

function refuse(message: string): never {
  throw new BoardError(wholeFileProblem(message));
}

/**
 * Whether a file's opening is that of a board, even a faulty one, or `undefined` if more of the
 * file might tell. A result never is: it holds no positive number, and any header does.
 */
export function opensLikeBoard(opening: string): boolean | undefined {
  const isText = !opening.includes("\0");
  const asSaved = isText && opensWithHeader(opening);
  if (asSaved || isText && !opening.startsWith(RTF_OPENING)) return asSaved;
  // A board saved as UTF-16 or RTF cannot be played, but is still someone's work.
  const cleaned = opening.slice(0, MAX_CLEANED_LENGTH).replace(/[\0\ufffd\\]/g, "");
  return opensWithHeader(cleaned) || asSaved;
}

function opensWithHeader(text: string): boolean | undefined {
  const outline = outlineOf(text, HEADER_LINES);
  if (outline.lines.some((line) => pairOn(line)?.some((number) => number > 0))) return true;
  if (misreadTitle(outline)) return true;
  return outline.lines.length === HEADER_LINES ? false : undefined;
}
