import { HEADER_LINES, outlineOf } from "./outline.ts";
import { pairOn } from "./parse_header.ts";
import { misreadTitle, RTF_OPENING } from "./root_cause.ts";

const MAX_MANGLED_LENGTH = 2 ** 16;

/**
 * Whether a file's opening is that of a board, even a faulty one, or `undefined` if more of the
 * file might tell. A result never is: it holds no positive number, and any header does.
 */
export function opensLikeBoard(opening: string): boolean | undefined {
  // A board saved as UTF-16 or RTF cannot be played, but is still somebody's work.
  const isMangled = opening.includes("\0") || opening.startsWith(RTF_OPENING);
  const text = isMangled
    ? opening.slice(0, MAX_MANGLED_LENGTH).replace(/[\0\ufffd\\]/g, "")
    : opening;
  const outline = outlineOf(text, HEADER_LINES);
  if (outline.lines.some((line) => pairOn(line)?.some((number) => number > 0))) return true;
  if (misreadTitle(outline)) return true;
  return isMangled || outline.lines.length === HEADER_LINES ? false : undefined;
}
