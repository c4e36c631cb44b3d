// Some faults cause many false problems further down. Once a file has been refused, this looks
// for such a fault, to report in their place. It never makes a file unreadable.

import { cellsOf } from "./cells.ts";
import type { Line } from "./lines.ts";
import { HEADER_LINES, isRowOfSquares, type Outline } from "./outline.ts";
import { pairOn } from "./parse_header.ts";
import { ProblemList, type Report, wholeFileProblem } from "./problems.ts";

export const RTF_OPENING = "{\\rtf";
/** Zero-width and direction marks, as a web page leaves them, and DOS's end of file. */
const INVISIBLE =
  // deno-lint-ignore no-control-regex
  /[\x1a\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f]/;
const INVISIBLE_NAMES: Record<string, string | undefined> = {
  "\x1a": "an end-of-file mark",
  "\xad": "a soft hyphen",
  "\u200b": "a zero-width space",
  "\u200e": "a left-to-right mark",
  "\u2060": "a word joiner",
};

/** @param firstFault The line of the first problem found, if it has one. */
export function rootCause(
  text: string,
  outline: Outline,
  firstFault: number | null,
): Report | undefined {
  if (text.startsWith(RTF_OPENING)) {
    return wholeFileProblem("this is RTF, a word processor's format: save it as plain text");
  }
  const title = misreadTitle(outline);
  if (title) {
    return unwantedCharacter(title) ?? at(
      title,
      1,
      "this line was read as a title, which leaves the board without a size: a size line holds " +
        "only two numbers, the rows and the columns",
    );
  }
  for (const line of outline.lines) {
    // What comes before the unwanted character is a fault of its own.
    if (line.number > (firstFault ?? Infinity)) break;
    const unwanted = unwantedCharacter(line);
    if (unwanted) return unwanted;
  }
  return missingHeaderLine(outline);
}

/** The title that was meant for the size, where the header is short by as many lines. */
export function misreadTitle({ titles, lines }: Outline): Line | undefined {
  const found = headerLength(lines);
  const missing = HEADER_LINES - found;
  if (missing === 0 || missing > titles.length) return undefined;
  const suspects = titles.slice(-missing);
  // If the size fits the grid, it is Start or the Exit that is missing.
  const [rows, columns] = found > 0 && pairOn(lines[0]!) || [];
  if (rows === lines.length - found && columns === cellsOf(lines[found]!.text).length) {
    return undefined;
  }
  return missing === 1 || suspects.every(({ text }) => /\d/.test(text)) ? suspects[0] : undefined;
}

function missingHeaderLine({ lines }: Outline): Report | undefined {
  if (headerLength(lines) !== 2 || !pairOn(lines[0]!) || !pairOn(lines[1]!)) return undefined;
  const message =
    "a line is missing above this row of squares: the size, Start and Exit take one each";
  return at(lines[2]!, 1, message);
}

/** The lines above the grid. A row such as `0 0` could be a place, so it is taken for one. */
function headerLength(lines: Line[]): number {
  const first = lines.slice(0, HEADER_LINES).findIndex((line) =>
    isRowOfSquares(line.text) && !pairOn(line)
  );
  return first === -1 ? HEADER_LINES : first;
}

function unwantedCharacter(line: Line): Report | undefined {
  const invisible = INVISIBLE.exec(line.text);
  if (invisible) {
    const code = `U+${invisible[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
    const name = [code, INVISIBLE_NAMES[invisible[0]]].filter(Boolean).join(", ");
    return at(
      line,
      invisible.index + 1,
      `an invisible character (${name}) is here: delete it, or type the line again`,
    );
  }
  const bracket = /^\s*\[/.exec(line.text);
  if (!bracket) return undefined;
  const message =
    "square brackets do not belong in a board: if this is a printed array, remove them all";
  return at(line, bracket[0].length, message);
}

function at(line: Line, column: number, message: string): Report {
  return new ProblemList().add(line, column, message);
}
