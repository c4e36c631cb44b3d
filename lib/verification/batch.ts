// Turns what the user named into a list of solutions to judge.

import type { Scope } from "./games/exam.ts";
import { findJdk, type Jdk } from "./java/jdk.ts";
import { shortNames } from "./report/marks_folder.ts";
import type { Settings } from "./running/process_player.ts";
import { JAVA, verifyCommand, verifyJava } from "./solution.ts";
import { handedInAt } from "./submissions/class_download.ts";
import type { Verdict } from "./verdict.ts";

export interface Job {
  /** The path or the command as it was given, or a student's name from a download. */
  name: string;
  /** The same without the marker's folders, for the sheet and the student's report. */
  student: string;
  verify(settings: Settings & Scope): Promise<Verdict>;
}

export interface Batch {
  jobs: Job[];
  isSeveral: boolean;
  /** What the user should know before the work begins. */
  notes: string[];
}

export function commandBatch(words: string[]): Batch {
  const name = words.join(" ");
  const job: Job = { name, student: name, verify: (settings) => verifyCommand(words, settings) };
  return { jobs: [job], isSeveral: false, notes: [] };
}

/** Throws before anyone is judged if the machine cannot compile and run Java. */
export async function javaBatch(paths: string[], signal: AbortSignal): Promise<Batch> {
  const found = paths.map((path) => ({ path, ...handedInAt(path, JAVA) }));
  const singles = found.filter(({ isClass }) => !isClass).map(({ path }) => path);
  const students = new Map(shortNames(singles).map((name, i) => [singles[i], name]));
  const isSeveral = found.length > 1 || singles.length === 0;
  const notes = found.filter(({ notMarked }) => notMarked.length > 0).map(({ path, notMarked }) =>
    `Not marked, because these names in ${path} belong to no student: ${notMarked.join(", ")}`
  );

  let search: Promise<Jdk> | undefined;
  const jdk = (): Promise<Jdk> => search ??= findJdk(signal);
  if (found.some(({ hasSources }) => hasSources)) await jdk();
  const jobs = found.flatMap(({ submissions, isClass }) =>
    submissions.map((submission): Job => ({
      name: submission.name,
      student: isClass ? submission.name : students.get(submission.name)!,
      verify: (settings) => verifyJava(submission, jdk, settings),
    }))
  );
  return { jobs, isSeveral, notes };
}
