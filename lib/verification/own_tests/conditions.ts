// A test is sound if it passes under any one of these. We cannot know its author's computer, and
// there is more than one way to make their wrong methods right.

import { formatLevel } from "../../formats/plain_format.ts";
import { BOARD_FILES, drawnLevel } from "../boards.ts";
import type { MethodName } from "../method_names.ts";
import { SWAP } from "../methods/method_points.ts";
import type { Files } from "../running/scratch.ts";
import { type MethodFinding, namesOf, works } from "../verdict.ts";
import type { Data } from "../work/data.ts";

/** What is done about the student's wrong methods. */
export interface Repairs {
  /** These have a right one of ours in their place. */
  replaced: MethodName[];
  /** These run, and `Correction.java` then puts their result right. */
  corrected: MethodName[];
  /** These run as they are, since we cannot tell their slip from what the exercise allows. */
  doubted: MethodName[];
}

export interface Conditions extends Repairs {
  /** What the tests find in their folder. */
  files: Files;
  /** What `println` writes. */
  lineEnd: string;
}

export const NO_REPAIRS: Repairs = { replaced: [], corrected: [], doubted: [] };
export const PLAIN: Conditions = { ...NO_REPAIRS, files: {}, lineEnd: "\n" };

const LINE_ENDS = ["\n", "\r\n"];
/** The exercise's own test expects it, and leaves it to the student to make or to assume it. */
const EXERCISES_BOARD = formatLevel(
  drawnLevel("4 4 / 0 2 / 2 2 / 0 # # # / # -3 # -5 / # # # # / # # -1 #"),
);

/** The most likely come first. Another line end needs another JVM, so that changes last. */
export function conditionsFor(data: Data, methods: MethodFinding[]): Conditions[] {
  const own = { ...data.projectFolders, ...withBoard(data.inFolder) };
  // A zip or a course site loses an empty folder. But a test may name one that must not be there.
  const withNamed = { ...data.namedFolders, ...own };
  const hasMore = Object.keys(withNamed).length > Object.keys(own).length;
  const folders = hasMore ? [own, withNamed] : [own];
  return LINE_ENDS.flatMap((lineEnd) =>
    folders.flatMap((files) =>
      repairsFor(methods).map((repairs) => ({ ...repairs, files, lineEnd }))
    )
  );
}

function repairsFor(methods: MethodFinding[]): Repairs[] {
  const wrong = methods.filter((method) => !works(method));
  const withOurs = { ...NO_REPAIRS, replaced: namesOf(wrong) };
  const written = wrong.filter(({ isStub }) => !isStub);
  if (written.length === 0) return [withOurs];

  // Our corrections would undo the author's own words, and x as the column.
  const takesXForColumn = methods.some(isSwapped);
  const canCorrect = ({ name }: MethodFinding): boolean =>
    name === "GenerateDirection" || name !== "DisplayResults" && !takesXForColumn;
  return [withOurs, {
    replaced: namesOf(wrong.filter(({ isStub }) => isStub)),
    corrected: namesOf(written.filter(canCorrect)),
    doubted: namesOf(written.filter((method) => !canCorrect(method) && !isSwapped(method))),
  }];
}

/** It is then right in all else. */
function isSwapped({ lost }: MethodFinding): boolean {
  return lost.includes(SWAP);
}

/** Under both of its spellings, since Windows takes them for one. */
function withBoard(files: Files): Files {
  const own = Object.keys(files).find((path) => path.toLowerCase() === BOARD_FILES[0]);
  const board = own ? files[own]! : EXERCISES_BOARD;
  return { ...Object.fromEntries(BOARD_FILES.map((name) => [name, board])), ...files };
}
