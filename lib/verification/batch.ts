// Turns what the user named into a list of solutions to judge.

import { note } from "../terminal/output.ts";
import type { Scope } from "./games/exam.ts";
import { findJdk, type Jdk } from "./java/jdk.ts";
import { isEnough } from "./java/sources.ts";
import { shortNames, uniqueNames } from "./report/names.ts";
import type { Settings } from "./running/process_player.ts";
import { verifyCommand, verifyJava } from "./solution.ts";
import { handedInAt } from "./submissions/class_download.ts";
import type { Entry, Student } from "./submissions/entry.ts";
import { filesToKeep, gather } from "./submissions/gather.ts";
import type { Verdict } from "./verdict.ts";

export interface Job {
  /** The path or the command as it was given, or a student's name from a download. */
  name: string;
  /** Its name is without the marker's folders, for the sheet and the student's report. */
  student: Student;
  verify(settings: Settings & Scope): Promise<{ verdict: Verdict; files: Entry[] }>;
}

export function commandBatch(words: string[]): Job[] {
  const name = words.join(" ");
  const verify: Job["verify"] = async (settings) => (
    { verdict: await verifyCommand(words, settings), files: [] }
  );
  return [{ name, student: { name }, verify }];
}

/** Throws before anyone is judged if the machine cannot compile and run Java. */
export async function javaBatch(paths: string[], signal: AbortSignal): Promise<Job[]> {
  const found = paths.map((path) => ({ path, ...handedInAt(path) }));
  for (const { path, notMarked } of found.filter(({ notMarked }) => notMarked.length > 0)) {
    note(
      `Not marked, because these names in ${path} belong to no student: ${notMarked.join(", ")}`,
    );
  }
  let search: Promise<Jdk> | undefined;
  const jdk = (): Promise<Jdk> => search ??= findJdk(signal);
  if (found.some(({ hasSources }) => hasSources)) await jdk();

  // Among several paths, a "class" of one is a student whose file is named like a site's.
  const singles = found.filter(({ isClass, submissions }) =>
    !isClass || paths.length > 1 && submissions.length === 1
  );
  const singleNames = shortNames(singles.map(({ path }) => path));
  const newName = uniqueNames();
  return found.flatMap((one) =>
    one.submissions.map((submission): Job => {
      const singleName = singleNames[singles.indexOf(one)];
      const name = newName(singleName ?? submission.name);
      return {
        name: singleName === undefined ? name : one.path,
        student: singleName === undefined ? { ...submission, name } : { name },
        async verify(settings) {
          const work = gather(submission, isEnough);
          return { verdict: await verifyJava(work, jdk, settings), files: filesToKeep(work) };
        },
      };
    })
  );
}
