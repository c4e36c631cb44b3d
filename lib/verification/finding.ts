import type { Refusal } from "./refusal.ts";

/** What one check, or the test of one method, found. Only `report/` puts these fields together. */
export interface Finding {
  status: "pass" | "fail" | "skipped";
  /** What the program did. */
  seen: string;
  /** The likely cause, or what to do next. */
  cause?: string;
  /** The ruling that a failure comes from, where the exercise itself is not clear. */
  ruling?: string;
  /** Whether no wrong method can explain it. */
  isInMain?: boolean;
  /** The first call that shows the fault, as in `Main.java:31`. No wrong method is behind it. */
  wrongLine?: string;
  /** A short report leaves out the last ones. */
  exhibits: Exhibit[];
  /** Findings that share this come from one fault, and are shown once. */
  origin?: string;
  /** What the marker's note says of it, if a person should decide what it costs. */
  forMarker?: string;
  /** The refusal that it tells of, so that a report need not name that again. */
  refusal?: Refusal;
  /** Whether the work is only not written yet. */
  isTodo?: boolean;
  /** Whether its time ran out before it had an answer. */
  ranOutOfTime?: boolean;
}

/** Lines to show as they are. */
export interface Exhibit {
  title: string;
  lines: string[];
  /** Which lines matter most, if there is no room for all. A board has none: it is never cut. */
  keep?: "first" | "last";
}

const MAX_LINE_LENGTH = 160;

export function pass(seen: string): Finding {
  return { status: "pass", seen, exhibits: [] };
}

export function skip(seen: string): Finding {
  return { status: "skipped", seen, exhibits: [] };
}

export function skipAsSlow(seen: string, cause = "It may only be slow: raise --timeout."): Finding {
  return { ...skip(seen), cause, ranOutOfTime: true };
}

export function skipAfter(failedCheck: string): Finding {
  return skip(`Skipped because ${failedCheck} failed.`);
}

/** Exhibits that have no lines are left out. */
export function fail(seen: string, cause: string, ...all: (Exhibit | undefined)[]): Finding {
  const exhibits = all.filter((one): one is Exhibit => !!one && one.lines.length > 0);
  return { status: "fail", seen, cause, exhibits };
}

/** Very long lines are cut. */
export function titled(title: string, lines: string[], keep?: Exhibit["keep"]): Exhibit {
  const cut = (line: string): string =>
    line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}...` : line;
  return { title, lines: lines.map(cut), keep };
}

export function linesOf({ title, lines }: Exhibit): string[] {
  return [title, ...lines.map((line) => `  ${line}`)];
}

interface Details {
  /** The files that the message names, so that a note need not name them again. */
  paths?: string[];
  heading?: string;
  exhibit?: Exhibit;
  forMarker?: string;
}

/** A solution that we cannot open, choose or start. It fails `runs`, and its points are open. */
export class CannotRun extends Error {
  readonly finding: Finding;
  readonly heading: string;
  readonly paths: string[];

  constructor(seen: string, cause: string, details: Details = {}) {
    super(`${seen} ${cause}`);
    this.finding = { ...fail(seen, cause, details.exhibit), forMarker: details.forMarker };
    this.heading = details.heading ?? "Not run";
    this.paths = details.paths ?? [];
  }
}
