// What each of the six files in `cases/` says about its method.

import type { Board, Level } from "../../../model/board.ts";
import type { Position } from "../../../model/position.ts";
import type { Exhibit, Finding } from "../../finding.ts";
import { METHOD_NAMES, type MethodName } from "../../method_names.ts";
import type { FileUse } from "../../refusal.ts";

/** One call of a method. */
export interface Call<PartName extends string = string> {
  args: (number | string | Board | Position)[];
  /** The board that it is about. For each new one the classes are loaded afresh, and it is saved. */
  level: Level;
  /** Other files to save first: each name with its text. */
  files?: Record<string, string>;
  /** Whether to pass the board as the solution's own `ReadBoardFromFile` returned it. */
  usesOwnBoard?: boolean;
  /** Whether it is fair for this call to need `ReadBoardFromFile` to have run. */
  needsReader?: boolean;
  /** A harder call counts only for this part. The others are the plain calls. */
  hardPart?: PartName;
}

/** What came of a call. */
export interface CallResult<SomeCall extends Call = Call> {
  call: SomeCall;
  /** What it returned. There is nothing if there was trouble. */
  value?: unknown;
  trouble?: "exception" | "keyboard" | "exit" | "hang" | "disk" | "not called";
  trace?: string;
  /** Each `Position` that it was given, afterwards. */
  places: [x: number, y: number][];
  /** The files that it wrote or changed. */
  files: [name: string, text: string][];
  /** Its standard output, if it is the method that may print its result. */
  printed: string;
  /** The first of what it printed on either stream, to show. It never decides a point. */
  said?: string;
}

/** One thing that a call got wrong. */
export interface Miss<PartName = string> {
  part: PartName;
  /** What exactly it got wrong, in a part that has topics. */
  topic?: string;
  should: string;
  did: string;
  cause?: string;
  exhibits?: Exhibit[];
  /** Whether to show it in place of a smaller call, since it leaves fewer causes. */
  isClearest?: boolean;
}

export interface MissedCall extends Miss {
  result: CallResult;
}

/** Something that explains all of a method's results. It never changes the points. */
export type Diagnosis = Pick<Finding, "cause" | "ruling" | "forMarker" | "refusal">;

export interface Part<PartName> {
  points: number;
  /** A part that must be earned first. */
  needs?: PartName;
  /** How many topics share its points. Without this, one miss loses them all. */
  topics?: number;
}

export interface MethodSpec<
  SomeCall extends Call = Call,
  PartName extends string = NonNullable<SomeCall["hardPart"]>,
> {
  /** As the exercise writes it, without `public static`. */
  declaration: string;
  /** A miss or a call that names any other part is a type error. */
  parts: Record<PartName, Part<PartName>>;
  /** What it does with the file whose name it is given. */
  fileUse?: FileUse;
  /** Whether what it prints is a part of its result. */
  mayPrintResult?: boolean;
  /** Whether two runs may earn different points by chance alone. */
  isRandom?: boolean;
  /** The plain ones come first, because a hang or an exit ends the run. */
  calls: SomeCall[];
  missesIn(result: CallResult<SomeCall>, all: CallResult<SomeCall>[]): Miss<PartName>[];
  /** The call with what it would expect if x and y were swapped, for each way to swap them. */
  swapped?(call: SomeCall): SomeCall[];
  /** A way to do nothing that only this method has. */
  isStuck?(all: CallResult<SomeCall>[]): boolean;
  /** Is asked only if something was missed. `code` is the method's own and what it uses. */
  diagnose(all: CallResult<SomeCall>[], code: string): Diagnosis | undefined;
  /** Advice for a method that passes. */
  remarkOn?(all: CallResult<SomeCall>[]): string | undefined;
}

export function nameOf({ declaration }: MethodSpec): MethodName {
  return METHOD_NAMES.find((name) => declaration.includes(name))!;
}

export function partsOf({ parts }: MethodSpec): (Part<string> & { name: string })[] {
  return Object.entries(parts).map(([name, part]) => ({ name, ...part }));
}

/** After such trouble, no more calls can be made in that JVM. */
export function endsRun(trouble: CallResult["trouble"]): boolean {
  return trouble === "exit" || trouble === "hang" || trouble === "disk";
}
