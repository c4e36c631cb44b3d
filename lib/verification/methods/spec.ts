// What the six files in `cases/` have in common.

import type { Board, Level } from "../../model/board.ts";
import type { Position } from "../../model/position.ts";

/** One call of a method. */
export interface Call {
  args: (number | string | Board | Position)[];
  /** The board that it is about. For each new one the classes are loaded afresh, and it is saved. */
  level: Level;
  /** Other files to save first: each name with its text. */
  files?: Record<string, string>;
  /** Whether to pass the board as the solution's own `ReadBoardFromFile` returned it. */
  usesOwnBoard?: boolean;
  /** A harder call counts only for this part. The others are the plain calls. */
  hardPart?: string;
}

/** What came of a call. */
export interface CallResult<SomeCall extends Call = Call> {
  call: SomeCall;
  /** What it returned. There is nothing if there was trouble. */
  value?: unknown;
  trouble?: "exception" | "keyboard" | "exit" | "hang" | "not called";
  trace?: string;
  /** Each `Position` that it was given, afterwards. */
  places: [x: number, y: number][];
  /** The files that it wrote or changed. */
  files: [name: string, text: string][];
  printed: string;
}

/** One thing that a call got wrong. */
export interface Miss {
  part: string;
  /** What exactly it got wrong, in a part that has topics. */
  topic?: string;
  should: string;
  did: string;
  cause?: string;
  exhibits?: string[][];
}

export interface MissedCall extends Miss {
  result: CallResult;
}

/** Something that explains all of a method's results. It never changes the points. */
export interface Diagnosis {
  cause: string;
  ruling?: string;
}

export interface Part {
  name: string;
  points: number;
  /** A part that must be earned first. */
  needs?: string;
  /** How many topics share its points. Without this, one miss loses them all. */
  topics?: number;
}

export interface MethodSpec<SomeCall extends Call = Call> {
  /** As the exercise writes it, without `public static`. */
  declaration: string;
  /** What a method that passes does. */
  summary: string;
  parts: Part[];
  /** The plain ones come first, because a hang or an exit ends the run. */
  calls: SomeCall[];
  missesIn(result: CallResult<SomeCall>, all: CallResult<SomeCall>[]): Miss[];
  /** The call with what it would expect if x and y were swapped, for each way to swap them. */
  swapped?(call: SomeCall): SomeCall[];
  /** A way to do nothing that only this method has. */
  isStuck?(all: CallResult<SomeCall>[]): boolean;
  /** Is asked only if something was missed. `code` is the method's own and what it uses. */
  diagnose(all: CallResult<SomeCall>[], code: string): Diagnosis | undefined;
  /** Advice for a method that passes. */
  remarkOn?(all: CallResult<SomeCall>[]): string | undefined;
}

export const WIDE_AND_TALL = "wide and tall boards";

export function nameOf({ declaration }: MethodSpec): string {
  return /(\w+)\(/.exec(declaration)![1]!;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Whether every call came back, and with the same result. */
export function isConstant<Some extends CallResult>(
  all: Some[],
  resultOf: (result: Some) => unknown = ({ value }) => value,
): boolean {
  return all.length > 1 &&
    all.every((result) => !result.trouble && isSame(resultOf(result), resultOf(all[0]!)));
}

export function transposed(board: Board): Board {
  return board[0]!.map((_, column) => board.map((row) => row[column]!));
}

/** For a method that is given a board to show or to write. */
export function withBoardTransposed<SomeCall extends Call>(call: SomeCall): SomeCall[] {
  return [{ ...call, level: { ...call.level, board: transposed(call.level.board) } }];
}
