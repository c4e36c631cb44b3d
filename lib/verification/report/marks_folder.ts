import { dirname, join, resolve } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { infoAt } from "../../disk/file_info.ts";
import { writeAll } from "../../disk/patient_io.ts";
import { writeNew } from "../../disk/write_whole.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { printable } from "../../terminal/text.ts";
import { contentOf, type Student } from "../submissions/entry.ts";
import { addToList } from "../submissions/student_list.ts";
import type { FileFate, Verdict } from "../verdict.ts";
import { fileNameOf, safePath, uniqueNames } from "./names.ts";
import { SHEET_HEADING, sheetRow } from "./sheet.ts";
import { fullReport } from "./text.ts";

const SHEET = "marks.csv";

/** The folder of `--output`: the sheet of marks, and each student's report and sources. */
export class MarksFolder {
  readonly #path: string;
  readonly #newName = uniqueNames();
  /** It stays open, because a spreadsheet that opened it between two rows would lock us out. */
  #sheet: Deno.FsFile | undefined;

  /** Makes the folder. It must hold nothing, so that marks which were edited are never lost. */
  constructor(path: string) {
    this.#path = path;
    const isEmpty = !infoAt(path)?.isFile && this.#attempt(() => {
      Deno.mkdirSync(path, { recursive: true });
      // Find out now, and not after the first student, if it cannot be written.
      Deno.removeSync(Deno.makeTempFileSync({ dir: path }));
      return [...Deno.readDirSync(path)].length === 0;
    });
    if (!isEmpty) {
      throw new Failure(
        `${path} is not an empty folder, and marks are never replaced: give --output a new folder`,
      );
    }
  }

  add(student: Student, verdict: Verdict): void {
    const name = this.#newName(fileNameOf(student));
    const report = fullReport(verdict, { width: 80, hasColor: false });
    this.#attempt(() => {
      writeNew(join(this.#path, `${name}.txt`), `${printable(student.name)}\n\n${report}`);
      Deno.mkdirSync(join(this.#path, "sources", name), { recursive: true });
      for (const [folder, some] of Map.groupBy(verdict.files ?? [], ({ folder }) => folder)) {
        if (folder) copyFiles(some, join(this.#path, folder, name));
      }
      addToList(this.#path, name, student);
      this.#addRow(sheetRow(student, verdict));
    });
  }

  /** Returns the path of the sheet, if anyone is on it. */
  close(): string | undefined {
    this.#sheet?.close();
    return this.#sheet && resolve(this.#path, SHEET);
  }

  #addRow(row: string): void {
    this.#sheet ??= Deno.openSync(join(this.#path, SHEET), { createNew: true, write: true });
    const { size } = this.#sheet.statSync();
    try {
      writeAll(this.#sheet, new TextEncoder().encode(size === 0 ? SHEET_HEADING + row : row));
    } catch (error) {
      // Half a row could read as a lower mark.
      this.#sheet.truncateSync(size);
      throw error;
    }
  }

  #attempt<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      throw new Failure(`cannot write the marks to ${this.#path}: ${describeFileError(error)}`);
    }
  }
}

function copyFiles(files: FileFate[], folder: string): void {
  // A second file of one name keeps that name, since it decides which of the two is compiled.
  const newPath = uniqueNames((path, copy) => `copy-${copy}/${path}`);
  for (const file of files) {
    const copy = join(folder, newPath(safePath(file.path)));
    Deno.mkdirSync(dirname(copy), { recursive: true });
    const bytes = contentOf(file);
    if (bytes) Deno.writeFileSync(copy, bytes, { createNew: true });
    else note(`Not copied, because it cannot be read: ${copy}`);
  }
}
