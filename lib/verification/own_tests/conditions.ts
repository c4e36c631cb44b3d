// A test is sound if it passes under any one of these, since we cannot know its author's computer,
// and their own code may be wrong.

import { formatLevel } from "../../formats/plain_format.ts";
import { BOARD_FILES, drawnLevel } from "../boards.ts";
import type { Files } from "../running/scratch.ts";
import type { Data } from "../work/data.ts";

export interface Conditions {
  /** What the tests find in their folder. */
  files: Files;
  /** What `println` writes. */
  lineEnd: string;
  /** The methods that have a right one of ours in their place. */
  replaced: string[];
}

export const PLAIN: Conditions = { files: {}, lineEnd: "\n", replaced: [] };

const LINE_ENDS = ["\n", "\r\n"];
/** The exercise's own test expects it, and leaves it to the student to make or to assume it. */
const EXERCISES_BOARD = formatLevel(
  drawnLevel("4 4 / 0 2 / 2 2 / 0 # # # / # -3 # -5 / # # # # / # # -1 #"),
);

/** The most likely come first. Another line end needs another JVM, so that changes last. */
export function conditionsFor(data: Data, wrongMethods: string[]): Conditions[] {
  const own = { ...data.projectFolders, ...withBoard(data.inFolder) };
  // A zip or a course site loses an empty folder. But a test may name one that must not be there.
  const withNamed = { ...data.namedFolders, ...own };
  const hasMore = Object.keys(withNamed).length > Object.keys(own).length;
  const folders = hasMore ? [own, withNamed] : [own];
  const replacings = wrongMethods.length > 0 ? [[], wrongMethods] : [[]];
  return LINE_ENDS.flatMap((lineEnd) =>
    folders.flatMap((files) => replacings.map((replaced) => ({ files, lineEnd, replaced })))
  );
}

/** Under both of its spellings, since Windows takes them for one. */
function withBoard(files: Files): Files {
  const own = Object.keys(files).find((path) => path.toLowerCase() === BOARD_FILES[0]);
  const board = own ? files[own]! : EXERCISES_BOARD;
  return { ...Object.fromEntries(BOARD_FILES.map((name) => [name, board])), ...files };
}
