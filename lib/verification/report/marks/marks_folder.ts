// The folder of `--output`: the sheet of marks, and each student's report and sources.

import { dirname, join, resolve } from "node:path";
import { describeFileError } from "../../../disk/file_error.ts";
import { infoAt } from "../../../disk/file_info.ts";
import { writeNew, writeWhole } from "../../../disk/write_whole.ts";
import { Failure } from "../../../terminal/failure.ts";
import { note } from "../../../terminal/output.ts";
import { counted, printable } from "../../../terminal/text.ts";
import type { AccountedFile, WorkFile } from "../../roles.ts";
import { contentOf, type Student } from "../../submissions/entry.ts";
import type { Edits, Verdict } from "../../verdict.ts";
import { fullReport } from "../text.ts";
import { currentCopies, earlierCopies } from "./copies.ts";
import { fingerprintOf, type Fingerprints, withoutEdits } from "./edits.ts";
import { fileNameOf, uniqueNames } from "./names.ts";
import { sheetRow } from "./sheet.ts";
import { SheetFile } from "./sheet_file.ts";
import { LIST, type Listed, listText, SOURCES } from "./student_list.ts";
import type { WhyOpen } from "./why_open.ts";

const EARLIER = "earlier";
const IN_A_FILE = { width: 80, hasColor: false };

/** What the folder keeps of one student. No two students have one name. */
export interface ToKeep {
  student: Student;
  files: WorkFile[];
  open?: WhyOpen;
  account?: AccountedFile[];
  /** Is set if the files come from an earlier marker's folder. */
  history?: { before: Fingerprints; edits: Edits };
}

/** Use `keep` for each student, then `writeList`, then `add` for each, and then `close`. */
export class MarksFolder {
  readonly sources: string;
  readonly #path: string;
  readonly #newName = uniqueNames();
  readonly #students = new Map<string, Listed>();
  readonly #sheet: SheetFile;
  #rows = 0;

  /** Makes the folder. It must hold nothing, so that marks which were edited are never lost. */
  constructor(path: string) {
    this.#path = path;
    this.sources = join(path, SOURCES);
    this.#sheet = new SheetFile(path);
    if (this.#attempt(() => claim(path))) return;
    const why = infoAt(join(path, LIST))
      ? "it holds the marks of another run, which may still be going"
      : "marks are never written over other files";
    throw new Failure(`${path} is not an empty folder, and ${why}: give --output a new folder`);
  }

  keep({ student, files, open, account, history }: ToKeep): void {
    const folder = this.#newName(fileNameOf(student));
    this.#attempt(() => {
      Deno.mkdirSync(join(this.sources, folder), { recursive: true });
      copyFiles(earlierCopies(files), join(this.#path, EARLIER, folder));
      const copied = copyFiles(currentCopies(files), join(this.sources, folder));
      const original = history ? withoutEdits(copied, history.before, history.edits) : copied;
      this.#students.set(student.name, { folder, ...student, files: original, open, account });
    });
  }

  /** Until this, the list is empty, so that half a batch is never taken for the whole. */
  writeList(): void {
    const text = listText([...this.#students.values()]);
    this.#attempt(() => writeWhole(join(this.#path, LIST), text));
  }

  /** Takes back the copies of a batch that was never whole, so that the folder can be used again. */
  discard(): void {
    for (const name of [SOURCES, EARLIER, LIST]) {
      const path = join(this.#path, name);
      if (infoAt(path)) this.#attempt(() => Deno.removeSync(path, { recursive: true }));
    }
  }

  add(name: string, verdict: Verdict): void {
    const student = this.#students.get(name)!;
    const report = `${printable(name)}\n\n${fullReport(verdict, IN_A_FILE)}`;
    this.#attempt(() => {
      writeNew(join(this.#path, `${student.folder}.txt`), report);
      this.#sheet.add(sheetRow(student, verdict));
    });
    this.#rows++;
  }

  /** Says where the sheet is, if anyone is on it. */
  close(): void {
    this.#attempt(() => this.#sheet.close());
    if (this.#rows === 0) return;
    if (this.#sheet.hasMoved) {
      note("marks.csv was opened or saved during the run. It is left as it is, and may lack rows.");
    }
    const isWhole = this.#rows === this.#students.size;
    const what = isWhole ? "the marks" : `only ${counted(this.#rows, "row")}`;
    const sheet = resolve(this.#path, this.#sheet.name);
    note(`Wrote ${what} to ${sheet}, with the reports and the sources beside it.`);
  }

  #attempt<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      throw new Failure(`cannot write the marks to ${this.#path}: ${describeFileError(error)}`);
    }
  }
}

/** Returns whether the folder is now ours. Of two runs that start together, only one gets it. */
function claim(path: string): boolean {
  if (infoAt(path)?.isFile) return false;
  Deno.mkdirSync(path, { recursive: true });
  if ([...Deno.readDirSync(path)].length > 0) return false;
  try {
    Deno.openSync(join(path, LIST), { createNew: true, write: true }).close();
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) return false;
    throw error;
  }
}

function copyFiles(files: WorkFile[], folder: string): Fingerprints {
  const copied = new Map<string, string>();
  for (const file of files) {
    const copy = join(folder, file.keptAs);
    const bytes = contentOf(file);
    if (!bytes) {
      note(`Not copied, because it cannot be read: ${copy}`);
      continue;
    }
    Deno.mkdirSync(dirname(copy), { recursive: true });
    Deno.writeFileSync(copy, bytes, { createNew: true });
    copied.set(file.keptAs, fingerprintOf(bytes));
  }
  return Object.fromEntries(copied);
}
