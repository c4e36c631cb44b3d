// Makes one piece of work from a student's uploads. Each file gets its reason here, once.

import { isHidden, isOtherKind, type Reason, type WorkFile } from "../roles.ts";
import { isSource, isZip, nameIn, type Upload } from "../submissions/entry.ts";
import { type Choice, choose } from "./choose.ts";
import { type Data, isBoard, laidOut, namedBy } from "./data.ts";
import { pathsSideBySide } from "./disk_paths.ts";
import type { Gathered } from "./gather.ts";
import { isJar, OtherFiles } from "./other_files.ts";
import { type HandedFile, isOtherArchive, sourcesOf, startersIn, testsIn } from "./handed_files.ts";
import { chooseTests, type ChosenTests } from "./choose_tests.ts";
import { filesThatCount, openAll, type OpenUpload } from "./uploads.ts";

export interface Work {
  /** Every file of every upload. The path of one that a newer upload replaced has its date. */
  files: WorkFile[];
  /** The sources to compile, unless there is an `error`. */
  choice?: Choice;
  error?: unknown;
  data(): Data;
  tests: ChosenTests & { data(): Data };
  /** When the newest upload that counts was handed in. */
  submitted?: string;
}

/** Keeps each file's reason. The first that a file is given is the one that it has. */
class Reasons extends Map<HandedFile, Reason> {
  give(files: HandedFile[], reasonFor: (file: HandedFile) => Reason): void {
    for (const file of files) {
      if (!this.has(file)) this.set(file, reasonFor(file));
    }
  }
}

export function workIn(uploads: Upload[]): Work {
  const opened = openAll(uploads);
  const counting = filesThatCount(opened);
  const { choice, error } = choiceAmong(counting);
  const program = choice?.needed ?? [];
  const needed = counting.files.filter(({ source }) => program.includes(source!));
  const older = olderFiles(opened, counting.files);
  // If two want one path, what is compiled keeps it.
  const keptAs = keptPaths([...needed, ...testsIn(counting.files), ...counting.files, ...older]);
  // From here on the order is that of the marker's copy, so that to mark that gives the same.
  const files = counting.files.toSorted((a, b) => keptAs.get(a)! < keptAs.get(b)! ? -1 : 1);
  const tests = testsIn(files);
  const withTests = [...program, ...sourcesOf(tests)];
  const named = files.filter(namedBy(withTests));
  const others = new OtherFiles(sourcesOf(needed));

  const reasons = new Reasons();
  reasons.give([...files, ...older].filter(({ path }) => isHidden(path)), () => "hidden");
  reasons.give(older, ({ path }) => isOtherKind(path) ? "old document" : "newer upload");
  reasons.give(needed, () => "needed");
  reasons.give(tests, () => "test");
  reasons.give(startersIn(files), () => "starter");
  // There is a limit on data, so what is most likely to be read goes first.
  reasons.give(files.filter(namedBy(program)), (file) => others.reasonForNamed(file));
  const programLacks = others.failure;
  reasons.give(named, (file) => others.reasonForNamed(file));
  reasons.give(files.filter(isBoard), (file) => others.reasonFor(file));
  // The marker gets no copy of most jars, so they must not use up the limit on reading.
  reasons.give(files.filter((file) => !isJar(file)), (file) => others.reasonFor(file));
  reasons.give(files, (file) => others.reasonFor(file));

  const all = [...files, ...older].map((file) => (
    { ...file, keptAs: keptAs.get(file)!, reason: reasons.get(file)! }
  ));
  const unopened = all.slice(0, files.length).filter(mayHoldTests).map(({ path }) => path);
  return {
    files: all,
    choice,
    error: error ?? programLacks,
    data: () => laidOut(all, program),
    tests: {
      failure: others.failure,
      ...chooseTests(sourcesOf(tests), choice, unopened),
      data: () => laidOut(all, withTests),
    },
    submitted: newestWith([...needed, ...tests, ...named], opened)?.submitted,
  };
}

function keptPaths(inOrder: HandedFile[]): Map<HandedFile, string> {
  const files = [...new Set(inOrder)];
  const paths = pathsSideBySide(files.map(({ path }) => path));
  return new Map(files.map((file, i) => [file, paths[i]!]));
}

/** A zip has been searched for them, unless it is a link. A link with no ending may be a folder. */
function mayHoldTests({ path, reason, isUnread }: WorkFile): boolean {
  if (reason === "hidden") return false;
  if (isUnread && (isZip(path) || !nameIn(path).includes("."))) return true;
  return reason === "may hold tests" || isOtherArchive(path) ||
    isSource(path) && reason === "not read";
}

function choiceAmong({ files, error }: Gathered): Pick<Work, "choice" | "error"> {
  if (error) return { error };
  try {
    return { choice: choose(files) };
  } catch (failure) {
    return { error: failure };
  }
}

/** Those that do not count, each in a folder named for its upload. */
function olderFiles(uploads: OpenUpload[], counting: HandedFile[]): HandedFile[] {
  const taken = new Set(counting);
  return uploads.flatMap(({ date, files }) =>
    files.filter((file) => !taken.has(file))
      .map((file) => ({ ...file, path: `${date}/${file.path}` }))
  );
}

/** A report or a comment that came later does not make the work late. */
function newestWith(files: HandedFile[], uploads: OpenUpload[]): OpenUpload | undefined {
  return uploads.find((upload) => files.some((file) => upload.files.includes(file))) ?? uploads[0];
}
