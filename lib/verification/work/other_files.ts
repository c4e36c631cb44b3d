// The reason for each file that is neither a test nor a source that the work needs.

import { grouped } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { declaresSix, fullName, isStarter, type JavaSource, scan } from "../java/scan.ts";
import { isOtherKind, type Reason } from "../roles.ts";
import { contentOf, isZip } from "../submissions/entry.ts";
import { Budget } from "./budget.ts";
import { isBoard } from "./data.ts";
import { comparable, type HandedFile } from "./handed_files.ts";

/** For all files of unknown kinds together. */
const MAX_READ_MEBIBYTES = 16;
/** Each run gets its own copy of the data, and a verdict may have 70 runs. */
const MAX_DATA_MEBIBYTES = 4;
const MAX_DATA_FILES = 100;
const TEST = /@Test\b[^;{]{0,200}\bvoid\b/;

/** Judges one student's other files in turn. Give it those that the code names first. */
export class OtherFiles {
  /** Is set if the code names a file that is over the limit, since it may not work without it. */
  failure: CannotRun | undefined;
  readonly #needed: JavaSource[];
  readonly #neededTexts: string[];
  readonly #reading = new Budget(MAX_READ_MEBIBYTES, "Its other files are");
  readonly #data = new Budget(MAX_DATA_MEBIBYTES, "Its data is");
  #dataFiles = 0;

  constructor(needed: JavaSource[]) {
    this.#needed = needed;
    this.#neededTexts = needed.map(({ text }) => comparable(text));
  }

  reasonFor(file: HandedFile): Reason {
    const { path, source, failure, isUnread } = file;
    if (source) return this.#reasonForSource(source);
    if (isOtherKind(path)) return "other kind";
    if (isZip(path) || isUnread) return "not read";
    if (isBoard(file)) return this.#asData(file);
    const text = this.#textOf(file);
    if (text === undefined) return "not read";
    if (isJar(file)) return text.includes(".java") ? "may hold methods" : "other kind";
    const hasSix = declaresSix(scan(path, text));
    // UTF-16 has a zero beside each letter.
    if (TEST.test(text.replaceAll("\0", "")) && !hasSix) return "may hold tests";
    const mayHoldMethods = failure || text.includes("\0") || hasSix;
    if (!mayHoldMethods) return this.#asData(file);
    return this.#isCopy(text) ? "copy" : "may hold methods";
  }

  /** For a file that the code names, which may be a picture or a sound too. */
  reasonForNamed(file: HandedFile): Reason {
    const text = this.#textOf(file) ?? "";
    if (declaresSix(scan(file.path, text))) return "may hold methods";
    const reason = this.#asData(file);
    if (reason !== "data") this.failure ??= tooMuchData(file);
    return reason;
  }

  #reasonForSource(source: JavaSource): Reason {
    if (this.#isCopy(source.text)) return "copy";
    if (isStarter(source) && this.#needed.length > 0) return "starter";
    const hasSameClass = this.#needed.some((one) => fullName(one) === fullName(source));
    if (hasSameClass && source.text.includes("{")) return "other version";
    return declaresSix(source) ? "may hold methods" : "not used";
  }

  /** A part of a source counts too, since it holds nothing that was not judged. */
  #isCopy(text: string): boolean {
    const plain = comparable(text);
    return plain !== "" && this.#neededTexts.some((one) => one.includes(plain));
  }

  #textOf(file: HandedFile): string | undefined {
    if (!this.#reading.canSpend(file.size())) return undefined;
    this.#reading.spend(file.size());
    const bytes = contentOf(file);
    return bytes && new TextDecoder().decode(bytes);
  }

  #asData({ size }: HandedFile): Reason {
    if (this.#dataFiles === MAX_DATA_FILES || !this.#data.canSpend(size())) return "too much data";
    this.#dataFiles++;
    this.#data.spend(size());
    return "data";
  }
}

export function isJar({ path }: HandedFile): boolean {
  return /\.jar$/i.test(path);
}

function tooMuchData({ path }: HandedFile): CannotRun {
  const limit = `${MAX_DATA_MEBIBYTES} MiB in ${grouped(MAX_DATA_FILES)} files`;
  const seen = `Its code names ${path}, and with that its data is over the limit of ${limit}.`;
  return new CannotRun(seen, "Make that file smaller, or leave it out.", { paths: [path] });
}
