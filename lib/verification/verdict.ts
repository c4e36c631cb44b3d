import type { CannotRun, Exhibit, Finding } from "./finding.ts";
import type { MethodName } from "./method_names.ts";
import type { Refusal } from "./refusal.ts";
import type { AccountedFile } from "./roles.ts";

export type CheckName =
  | "runs"
  | "exit"
  | "board"
  | "score"
  | "columns"
  | "result-file"
  | "shapes"
  | "random"
  | "edges"
  | "walk"
  | "path"
  | "time"
  | "replay";

export interface CheckFinding extends Finding {
  name: CheckName;
}

export type NamedFinding = CheckFinding | MethodFinding;

export interface MethodFinding extends Finding {
  name: MethodName;
  /** They are open, `null`, if the method could not be judged. */
  points: number | null;
  maxPoints: number;
  lost: Loss[];
  /** Whether no method is even like it. */
  isMissing?: boolean;
  /** Whether it earns nothing, though a test could pass on it. */
  isStub?: boolean;
  /** Whether it fails for nothing but the capital letters in its name. */
  isOnlyMisnamed?: boolean;
}

/** Points that were lost, and the part that they were for. */
export interface Loss {
  name: string;
  points: number;
}

/** What the student's own tests have earned. */
export interface TestsFinding {
  /** They are open, `null`, if the tests could not be run. `seen` then says why. */
  points: number | null;
  maxPoints: number;
  seen: string;
  /** If they are open: what to do about it, and what javac said. */
  advice?: string;
  exhibits?: Exhibit[];
  /** There are none if no test was run. */
  methods: TestOfMethod[];
  /** The names of the tests that pass with some draws, and fail with others. */
  byChance?: string[];
  /** What the marker should know of points that were given. */
  forMarker?: string;
  refusals?: Refusal[];
}

export interface TestOfMethod {
  name: MethodName;
  /** Is set unless its tests have earned all of its share. */
  gap?: Gap;
}

/** What the tests of one method lack. */
export interface Gap extends Pick<Finding, "forMarker" | "refusal"> {
  /** The names of the tests that it is about. */
  tests: string[];
  /** What is wrong with them. It may begin with `{has|have}`, for one test or several. */
  says: string;
  /** Whether that names the method. */
  namesMethod?: boolean;
  /** The two texts that it compared, or else its line, as lines to show as they are. */
  texts?: string[];
}

/** All that was found out about one solution. */
export interface Verdict {
  /** There are none for a solution that was given as a command. */
  methods: MethodFinding[];
  /** The checks on whole games. */
  checks: CheckFinding[];
  /** Is set only with `--junit`. */
  tests?: TestsFinding;
  /** Whether it holds tests, though they may not have been run. */
  hasTests?: boolean;
  /** Why it could not be run at all. The check `runs` has the same finding. */
  notRun?: CannotRun;
  /** The files that were handed in. */
  files?: AccountedFile[];
  edits?: Edits;
  /** What the fence refused in any of its runs. */
  refusals?: Refusal[];
  hasOurPosition?: boolean;
  /** Where javac has found an `if (...);`. */
  emptyIfs?: string[];
  /** Whether another row of its batch has the same ID. */
  sharesId?: boolean;
  /** Another way to read its ID from the download. */
  otherId?: string;
}

/** The paths that the marker has changed, added and removed. */
export type Edits = Record<"changed" | "added" | "removed", string[]>;

export function runsOf({ checks }: Verdict): CheckFinding {
  return checks.find(({ name }) => name === "runs")!;
}

export function labelFor(verdict: Verdict): "pass" | "FAIL" | "open" {
  const { methods, checks, tests } = verdict;
  if (methods.some(({ points }) => points === null)) return "open";
  if ([...methods, ...checks].some(hasFailed)) return "FAIL";
  const ofTests = tests ? labelOfTests(tests) : "pass";
  return ofTests === "pass" && checks.some(isSlow) ? "open" : ofTests;
}

export function labelOfTests({ points, maxPoints }: TestsFinding): "pass" | "FAIL" | "open" {
  if (points === null) return "open";
  return points === maxPoints ? "pass" : "FAIL";
}

/** What is open has not passed. */
export function hasPassed(verdict: Verdict): boolean {
  return labelFor(verdict) === "pass";
}

export function hasFailed({ status }: Finding): boolean {
  return status === "fail";
}

export function isSlow({ ranOutOfTime }: Finding): boolean {
  return !!ranOutOfTime;
}

/** Whether every call was right, so that it cannot be why a game or a test fails. */
export function works({ status, isOnlyMisnamed }: MethodFinding): boolean {
  return status === "pass" || !!isOnlyMisnamed;
}

export function allWork(methods: MethodFinding[]): boolean {
  return methods.length > 0 && methods.every(works);
}

export function namesOf<Name>(named: { name: Name }[]): Name[] {
  return named.map(({ name }) => name);
}

/** The total is open if any method's points are. */
export function totalOf({ methods }: Verdict): { points: number | null; maxPoints: number | null } {
  const sum = (numbers: (number | null)[]): number | null =>
    numbers.length === 0 || numbers.includes(null) ? null : numbers.reduce((a, b) => a! + b!);
  return {
    points: sum(methods.map(({ points }) => points)),
    maxPoints: sum(methods.map(({ maxPoints }) => maxPoints)),
  };
}
