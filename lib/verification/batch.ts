// Turns what the user named into a list of solutions to judge.

import { Failure } from "../terminal/failure.ts";
import { note } from "../terminal/output.ts";
import { counted } from "../terminal/text.ts";
import { accountOf } from "./report/marks/copies.ts";
import { editsSince, hasEdits } from "./report/marks/edits.ts";
import type { ToKeep } from "./report/marks/marks_folder.ts";
import { shortNames, uniqueNames } from "./report/marks/names.ts";
import { type FirstMarking, type ListedPath, pathsAt } from "./report/marks/student_list.ts";
import { stillOpen, whyOpen } from "./report/marks/why_open.ts";
import { type Options, type Tools, verifyCommand, verifyJava } from "./solution.ts";
import type { Download } from "./submissions/download.ts";
import type { Submission, Upload } from "./submissions/entry.ts";
import { entriesIfAny, type HandedIn, handedInAt } from "./submissions/handed_in.ts";
import type { Verdict } from "./verdict.ts";
import { type Work, workIn } from "./work/work.ts";

export interface Job {
  /** The path or the command as it was given, or a student's name from a download. */
  name: string;
  /** The name without the marker's folders, for the sheet and the student's report. */
  studentName: string;
  verify(options: Options): Promise<Verdict>;
}

interface ReadWork extends Pick<ToKeep, "account" | "history"> {
  work: Work;
}

/** It holds none of the student's files until it is asked, so a large batch takes little memory. */
export interface JavaJob extends Job {
  /** Whether its path has anything that may have to be compiled. */
  hasCode: boolean;
  read(): ReadWork;
  toKeep(): ToKeep;
}

/** One student's work, and where it was found. */
interface Found extends Submission {
  hasCode: boolean;
  /** Is set if the work is a whole path. */
  path?: string;
  /** Is set if that path is in a marker's `sources`. */
  first?: FirstMarking;
}

export function commandJob(words: string[], folder: string): Job {
  const name = words.join(" ");
  return { name, studentName: name, verify: (options) => verifyCommand(words, folder, options) };
}

export function javaJobs(paths: string[], tools: Tools): JavaJob[] {
  const all = foundAt(paths.flatMap(pathsAt));
  if (all.length === 0) throw new Failure(`${paths.join(", ")} has no student left to mark`);
  const newName = uniqueNames();
  const byId = Map.groupBy(all, ({ id }) => id);
  return all.map((found) => {
    const sharesId = !!found.id && byId.get(found.id)!.length > 1;
    const job = jobFor({ ...found, name: newName(found.name) }, sharesId, tools);
    return found.path && paths.includes(found.path) ? { ...job, name: found.path } : job;
  });
}

function jobFor(found: Found, sharesId: boolean, tools: Tools): JavaJob {
  const { uploads, hasCode, first, path: _, ...student } = found;
  const read = (): ReadWork => readWork(uploads, first);
  return {
    name: student.name,
    studentName: student.name,
    hasCode,
    read,
    toKeep(): ToKeep {
      const { work, ...known } = read();
      const { files, submitted = student.submitted } = work;
      return { student: { ...student, submitted }, files, open: whyOpen(work), ...known };
    },
    async verify(options): Promise<Verdict> {
      const { work, account: files, history } = read();
      const verdict = await verifyJava(work, tools, options);
      return { ...verdict, files, edits: history?.edits, sharesId, otherId: student.otherId };
    },
  };
}

function readWork(
  uploads: Upload[],
  { files: before, open, account }: FirstMarking = {},
): ReadWork {
  const work = workIn(uploads);
  const fresh = { work, account: accountOf(work.files) };
  if (!before) return fresh;
  const history = { before, edits: editsSince(before, entriesIfAny(uploads[0]!)) };
  if (hasEdits(history.edits)) return { ...fresh, history };
  // The first marking saw more than the copy holds.
  return { work: stillOpen(work, open ?? {}), account: account ?? fresh.account, history };
}

function foundAt(paths: ListedPath[]): Found[] {
  const all = handedInAt(paths).map((handedIn, i) => ({ ...handedIn, ...paths[i]! }));
  const singles = all.filter(({ download }) => !download);
  const names = shortNames(singles.map(({ path }) => path));
  return all.flatMap((one) => {
    if (!one.download) return single(one, names[singles.indexOf(one)]!);
    announce(one.path, one.download);
    return one.download.submissions.map((submission) => ({ ...submission, hasCode: one.hasCode }));
  });
}

function single(one: HandedIn & ListedPath, name: string): Found {
  const { path, student, whole, hasCode, first } = one;
  return { name, ...student, uploads: [whole], hasCode, path, first };
}

function announce(path: string, { site, submissions, notMarked }: Download): void {
  note(`${path} is a download from ${site}, with ${counted(submissions.length, "student")}.`);
  if (notMarked.length === 0) return;
  note(`Not marked, because these names in it belong to no student: ${notMarked.join(", ")}`);
}
