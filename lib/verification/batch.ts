// Turns what the user named into a list of solutions to judge.

import { note } from "../terminal/output.ts";
import { counted } from "../terminal/text.ts";
import type { Scope } from "./games/exam.ts";
import { Java } from "./java/prepare.ts";
import { CALLER_SOURCES } from "./methods/caller/sources.ts";
import { shortNames, uniqueNames } from "./report/names.ts";
import type { Settings } from "./games/play/process_player.ts";
import { verifyCommand, verifyJava } from "./solution.ts";
import { type Download, type HandedIn, handedInAt } from "./submissions/class_download.ts";
import type { Student, Submission } from "./submissions/entry.ts";
import { type Place, placesAt } from "./submissions/student_list.ts";
import type { Verdict } from "./verdict.ts";
import { workIn } from "./work/uploads.ts";

export interface Job {
  /** The path or the command as it was given, or a student's name from a download. */
  name: string;
  /** Its name is without the marker's folders, for the sheet and the student's report. */
  student: Student;
  verify(settings: Settings & Scope): Promise<Verdict>;
}

type Found = HandedIn & Place;

export function commandBatch(words: string[], folder: string): Job[] {
  const name = words.join(" ");
  return [{
    name,
    student: { name },
    verify: (settings) => verifyCommand(words, folder, settings),
  }];
}

/** Throws before anyone is judged if the machine cannot compile and run Java. */
export async function javaBatch(
  paths: string[],
  folder: string,
  signal: AbortSignal,
): Promise<Job[]> {
  const found = paths.flatMap(placesAt).map((place) => ({ ...place, ...handedInAt(place.path) }));
  const java = new Java(folder, CALLER_SOURCES, signal);
  const newName = uniqueNames();
  const submissions = submissionsIn(found);
  if (submissions.length > 1 && found.some(({ hasSources }) => hasSources)) await java.prove();
  const byId = Map.groupBy(submissions, ({ id }) => id);
  return submissions.map(({ path, uploads, ...student }): Job => {
    const name = newName(student.name);
    const sharesId = !!student.id && byId.get(student.id)!.length > 1;
    return {
      name: path !== undefined && paths.includes(path) ? path : name,
      student: { ...student, name },
      verify: async (how) => ({
        ...await verifyJava(workIn(uploads), java, folder, how),
        sharesId,
      }),
    };
  });
}

/** One that is a whole path has that path. */
function submissionsIn(found: Found[]): (Submission & { path?: string })[] {
  const singles = found.filter((one) => !isDownload(one, found));
  const singleNames = shortNames(singles.map(({ path }) => path));
  return found.flatMap((one) => {
    const { path, student, whole } = one;
    const name = singleNames[singles.indexOf(one)];
    if (name !== undefined) return { path, name, ...student, uploads: [whole] };
    const { site, submissions, notMarked } = one.download!;
    note(`${path} is a download from ${site}, with ${counted(submissions.length, "student")}.`);
    if (notMarked.length > 0) {
      note(`Not marked, because these names in it belong to no student: ${notMarked.join(", ")}`);
    }
    return submissions;
  });
}

/** A "class" of one may be a student whose file is named like a site's, so it needs two signs. */
function isDownload({ student, whole, download }: Found, all: Found[]): boolean {
  const hasSeveral = (one?: Download): boolean => !!one && one.submissions.length > 1;
  const isExpected = all.length === 1 || all.some(({ download }) => hasSeveral(download));
  const signs = [download?.isSure, whole.zip, isExpected].filter(Boolean).length;
  return !student && !!download && (hasSeveral(download) || signs >= 2);
}
