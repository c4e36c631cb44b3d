// What lies where in the temporary folder. No other file knows this.
//
//   obstacle-warrior-*/    one for the whole batch: our own Java, and JUnit
//     */                   one for a piece of work, and another for its tests
//       */                 one for each run
//         own/             all that the run may write to

import { join } from "node:path";

export const PREFIX = "obstacle-warrior-";
/** These three are inside a run's own folder. */
export const HOME = ".home";
export const TEMPORARY = ".tmp";
/** Tests get their own copy of the classes, since an IDE lets them write beside those. */
export const CLASSES = ".classes";

const OWN = "own";
/** A full path up to the folder of a batch, then that of the work, and then that of a run. */
const OUR_PATH = new RegExp(
  String.raw`(?:\b[A-Z]:\\|/)[^\n:"]{0,300}?${PREFIX}\w+(?:[\\/]\w+(?:[\\/]\w+[\\/]${OWN}\b)?)?`,
  "g",
);

export interface BatchPaths {
  ourSources: string;
  /** The fence trusts these. */
  ourClasses: string;
  /** Those of ours that run as a student's do. */
  untrustedClasses: string;
  agentJar: string;
  junitJar(number: number): string;
}

export function batchPaths(folder: string): BatchPaths {
  return {
    ourSources: join(folder, "our-sources"),
    ourClasses: join(folder, "ours"),
    untrustedClasses: join(folder, "untrusted"),
    agentJar: join(folder, "fence.jar"),
    junitJar: (number) => join(folder, `junit-${number}.jar`),
  };
}

export function workPaths(folder: string): { sources: string; classes: string } {
  return { sources: join(folder, "sources"), classes: join(folder, "classes") };
}

export interface RunPaths {
  /** Its current folder. */
  own: string;
  /** What our Java writes about the run, out of the reach of the student's. */
  report: string;
}

export function runPaths(folder: string): RunPaths {
  return { own: join(folder, OWN), report: join(folder, "report.jsonl") };
}

/** A report may go back to a student, so it must not show where the marker's files are. */
export function withoutOurPaths(text: string): string {
  return text.includes(PREFIX) ? text.replace(OUR_PATH, ".") : text;
}
