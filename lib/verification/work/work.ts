// Makes one piece of work from a student's uploads. Each file gets its reason here, once.

import { isHidden, isOtherKind, type Reason, type WorkFile } from "../roles.ts";
import type { Upload } from "../submissions/entry.ts";
import { type Choice, choose } from "./choose.ts";
import { type Data, isBoard, laidOut, namedBy } from "./data.ts";
import type { Gathered } from "./gather.ts";
import { OtherFiles } from "./other_files.ts";
import { type HandedFile, isOtherArchive, sourcesOf, startersIn, testsIn } from "./sources.ts";
import { chooseTests, type ChosenTests } from "./tests.ts";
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
  const { files } = counting;
  const { choice, error } = choiceAmong(counting);
  const needed = files.filter(({ source }) => choice?.needed.includes(source!));
  const tests = testsIn(files);
  const program = choice?.needed ?? [];
  const withTests = [...program, ...sourcesOf(tests)];
  const named = files.filter(namedBy(withTests));
  const others = new OtherFiles(sourcesOf(needed));

  const reasons = new Reasons();
  reasons.give(files.filter(({ path }) => isHidden(path)), () => "hidden");
  reasons.give(needed, () => "needed");
  reasons.give(tests, () => "test");
  reasons.give(startersIn(files), () => "starter");
  // There is a limit on data, so what is most likely to be read goes first.
  reasons.give(files.filter(namedBy(program)), (file) => others.reasonForNamed(file));
  const programLacks = others.failure;
  reasons.give(named, (file) => others.reasonForNamed(file));
  reasons.give(files.filter(isBoard), (file) => others.reasonFor(file));
  reasons.give(files, (file) => others.reasonFor(file));

  const data = files.filter((file) => reasons.get(file) === "data");
  const current = files.map((file) => ({ ...file, reason: reasons.get(file)! }));
  return {
    files: [...current, ...opened.flatMap((upload) => replacedIn(upload, reasons))],
    choice,
    error: error ?? programLacks,
    data: () => laidOut(data, program),
    tests: {
      failure: others.failure,
      ...chooseTests(
        sourcesOf(tests),
        choice,
        current.filter(mayHoldTests).map(({ path }) => path),
      ),
      data: () => laidOut(data, withTests),
    },
    submitted: newestWith([...needed, ...tests, ...named], opened)?.submitted,
  };
}

/** A zip has been searched for them, but no other archive has. */
function mayHoldTests({ path, reason }: WorkFile): boolean {
  return reason === "may hold tests" || isOtherArchive(path) && reason !== "hidden";
}

function choiceAmong({ files, error }: Gathered): Pick<Work, "choice" | "error"> {
  if (error) return { error };
  try {
    return { choice: choose(files) };
  } catch (failure) {
    return { error: failure };
  }
}

function replacedIn({ date, files }: OpenUpload, reasons: Reasons): WorkFile[] {
  const replaced = files.filter((file) => !reasons.has(file));
  return replaced.map((file) => {
    const path = `${date}/${file.path}`;
    if (isHidden(file.path)) return { ...file, path, reason: "hidden" };
    return { ...file, path, reason: isOtherKind(path) ? "old document" : "newer upload" };
  });
}

/** A report or a comment that came later does not make the work late. */
function newestWith(files: HandedFile[], uploads: OpenUpload[]): OpenUpload | undefined {
  return uploads.find((upload) => files.some((file) => upload.files.includes(file))) ?? uploads[0];
}
