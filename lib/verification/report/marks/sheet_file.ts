// The file that holds the sheet. It is the marker's own from the moment that it exists, so once
// they have saved it we leave it alone, and go on in a new one.

import { join } from "node:path";
import { infoAt } from "../../../disk/file_info.ts";
import { writeAll } from "../../../disk/patient_io.ts";
import { SHEET_HEADING } from "./sheet.ts";

const FIRST_NAME = "marks.csv";

export class SheetFile {
  /** The name of the file that has every row. */
  name = FIRST_NAME;
  readonly #folder: string;
  #text = SHEET_HEADING;
  /** It stays open, because a spreadsheet that opened it between two rows would lock us out. */
  #file: Deno.FsFile | undefined;
  #files = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Whether there is also a sheet that the marker has saved or opened, and that may lack rows. */
  get hasMoved(): boolean {
    return this.name !== FIRST_NAME;
  }

  add(row: string): void {
    if (this.#file && this.#isAsWeLeftIt()) this.#append(row);
    this.#text += row;
    // Some programs save by putting a new file in the place of the one that we hold open.
    if (!this.#isAsWeLeftIt()) this.#beginNewFile();
  }

  close(): void {
    if (!this.#file) return;
    // First, because on Windows a file that was deleted may be there until it is closed.
    this.#closeFile();
    if (this.#isAsWeLeftIt() && !this.#isOpenInSpreadsheet()) return;
    this.#beginNewFile();
    this.#closeFile();
  }

  #closeFile(): void {
    this.#file?.close();
    this.#file = undefined;
  }

  #isAsWeLeftIt(): boolean {
    try {
      return Deno.readTextFileSync(join(this.#folder, this.name)) === this.#text;
    } catch {
      return false;
    }
  }

  /** It would save only the rows that it has seen. LibreOffice and Excel each leave such a file. */
  #isOpenInSpreadsheet(): boolean {
    const locks = [`.~lock.${this.name}#`, `~$${this.name}`];
    return locks.some((lock) => infoAt(join(this.#folder, lock)));
  }

  #beginNewFile(): void {
    const name = this.#freeName();
    const file = Deno.openSync(join(this.#folder, name), { createNew: true, write: true });
    this.#closeFile();
    this.#file = file;
    this.name = name;
    this.#append(this.#text);
  }

  #freeName(): string {
    this.#files++;
    const name = this.#files === 1 ? FIRST_NAME : `marks-${this.#files}.csv`;
    return infoAt(join(this.#folder, name)) ? this.#freeName() : name;
  }

  #append(text: string): void {
    const file = this.#file!;
    const { size } = file.statSync();
    try {
      writeAll(file, new TextEncoder().encode(text));
    } catch (error) {
      // Half a row could read as a lower mark.
      file.truncateSync(size);
      throw error;
    }
  }
}
