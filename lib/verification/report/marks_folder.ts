import { join, resolve, sep } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { infoAt } from "../../disk/file_info.ts";
import { writeNew } from "../../disk/write_whole.ts";
import { Failure } from "../../terminal/failure.ts";
import { printable } from "../../terminal/text.ts";
import type { Verdict } from "../verdict.ts";
import { marksSheet } from "./sheet.ts";
import { fullReport } from "./text.ts";

const SHEET = "marks.csv";
const MAX_NAME_LENGTH = 60;
/** Names that Windows keeps for devices, whatever their ending. */
const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])$/i;

/** The folder of `--output`: a report for each student, and the sheet of marks. */
export class MarksFolder {
  readonly #path: string;
  readonly #students: { name: string; verdict: Verdict }[] = [];
  readonly #fileNames = new Set<string>();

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

  add(name: string, verdict: Verdict): void {
    this.#students.push({ name, verdict });
    const report = `${printable(name)}\n\n${fullReport(verdict, { width: 80, hasColor: false })}`;
    this.#attempt(() => writeNew(join(this.#path, this.#newFileName(name)), report));
  }

  /** Writes the sheet, if there is anyone to put on it, and returns its path. */
  finish(): string | undefined {
    if (this.#students.length === 0) return undefined;
    const sheet = resolve(this.#path, SHEET);
    this.#attempt(() => writeNew(sheet, marksSheet(this.#students)));
    return sheet;
  }

  #newFileName(student: string): string {
    const safe = [...student.normalize().replace(/[^\p{L}\p{M}\p{N} _-]|^[ -]/gu, "_")]
      .slice(0, MAX_NAME_LENGTH).join("").trim();
    const stem = safe === "" || DEVICE.test(safe) ? `_${safe}` : safe;
    let name = stem;
    // Windows and macOS take two names that differ only in capitals for one file.
    for (let copy = 2; this.#fileNames.has(name.toUpperCase()); copy++) name = `${stem}-${copy}`;
    this.#fileNames.add(name.toUpperCase());
    return `${name}.txt`;
  }

  #attempt<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      throw new Failure(`cannot write the marks to ${this.#path}: ${describeFileError(error)}`);
    }
  }
}

/** Paths without the folders that they all share, which are the marker's own. */
export function shortNames(paths: string[]): string[] {
  const parts = paths.map((path) => resolve(path).split(sep));
  let shared = 0;
  const isShared = (one: string[]): boolean =>
    shared < one.length - 1 && one[shared] === parts[0]![shared];
  while (parts.length > 0 && parts.every(isShared)) shared++;
  const rest = parts.map((one) => one.slice(shared));
  // The last part is enough, unless it is `src` or the like for more than one.
  const isClear = new Set(rest.map((one) => one.at(-1))).size === rest.length;
  return rest.map((one) => isClear ? one.at(-1)! : one.join("/"));
}
