import { type Level, MAX_SIDE } from "../model/board.ts";
import { isSamePlace } from "../model/position.ts";
import { hasContent } from "./cells.ts";
import { whyNotText } from "./encoding.ts";
import { completeLines, type Line, linesOf } from "./lines.ts";
import { looksSwapped, parseGrid } from "./parse_grid.ts";
import { parsePlace, parseSize } from "./parse_header.ts";
import { BoardError, ProblemList, wholeFileProblem } from "./problems.ts";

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
  const notText = whyNotText(text);
  if (notText) refuse(notText);
  const lines = linesOf(text, hasContent);
  const declared = parseSize(lines) ?? refuse(
    hasContent(text)
      ? "no size line: a board opens with its rows and columns, such as 5 5"
      : "the file is empty",
  );
  const startLine: Line = lines.next().value ?? refuse("the file ends before the line for Start");
  const exitLine: Line = lines.next().value ?? refuse("the file ends before the line for Exit");
  const rows: Line[] = [];
  for (const line of lines) if (rows.push(line) > MAX_SIDE) break;

  const problems = new ProblemList();
  let { size } = declared;
  if (looksSwapped(rows, size)) {
    const message = `the size is ${size.rows}x${size.columns} but the grid is ` +
      `${size.columns}x${size.rows}: rows and columns look swapped`;
    problems.add(declared.line, 1, message);
    // Judging the rest by the grid's own shape spares a false problem on every row.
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

/** Throws if the opening of a board file is enough to refuse it, as with a size past the limit. */
export function checkOpening(opening: string): void {
  parseSize(linesOf(completeLines(opening), hasContent));
}

function refuse(message: string): never {
  throw new BoardError(wholeFileProblem(message));
}
