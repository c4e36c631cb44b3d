// Reads the sources of one submission into memory, and opens the zips in it if they are needed.

import { describeFileError } from "../../disk/file_error.ts";
import { grouped } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { type Entry, isZip, type Submission } from "./entry.ts";
import { inMemory, zipEntries, ZipError } from "./zip.ts";

export interface SourceFile {
  path: string;
  text: string;
  /** Why it could not be read, if it could not. */
  problem?: string;
}

export interface Gathered {
  sources: SourceFile[];
  /** The paths of the other files. */
  others: string[];
}

/** What a language knows about its files. */
export interface Language {
  isSource(path: string): boolean;
  /** Whether these sources are the work itself, so that a zip beside them is only a copy. */
  isEnough(sources: SourceFile[]): boolean;
}

const MAX_SOURCES = 1000;
const MAX_SOURCE_MEBIBYTES = 8;
const MAX_ZIP_MEBIBYTES = 64;
const MAX_ZIP_DEPTH = 3;
const SEND_LESS = "Hand in a zip of only the src folder.";

export function gather(submission: Submission, { isSource, isEnough }: Language): Gathered {
  const spendOnSource = budget(MAX_SOURCE_MEBIBYTES, "Its sources are");
  const spendOnZip = budget(MAX_ZIP_MEBIBYTES, "The zips inside it are");
  const found: Gathered = { sources: [], others: [] };
  let entries = submission.entries().map((entry) => ({ entry, zip: "" }));
  for (let depth = 0; entries.length > 0; depth++) {
    const zips: { entry: Entry; zip: string; path: string }[] = [];
    for (const { entry, zip } of entries) {
      const path = zip ? `${zip}/${entry.path}` : entry.path;
      if (isZip(path)) zips.push({ entry, zip, path });
      else if (isSource(path)) {
        spendOnSource(entry.size());
        if (found.sources.push({ path, ...textOf(entry, zip) }) > MAX_SOURCES) {
          const seen = `It holds over ${grouped(MAX_SOURCES)} sources.`;
          throw new CannotRun(seen, "Give the folder of one solution.");
        }
      } else if (!path.endsWith("/")) found.others.push(path);
    }
    if (zips.length === 0 || isEnough(found.sources)) break;
    if (depth === MAX_ZIP_DEPTH) {
      throw new CannotRun(
        `Its zips are inside each other, over the limit of ${MAX_ZIP_DEPTH} levels.`,
        SEND_LESS,
      );
    }
    entries = zips.flatMap(({ entry, zip, path }) =>
      openZip(entry, path, zip, spendOnZip).map((inner) => ({ entry: inner, zip: path }))
    );
  }
  found.sources.sort((a, b) => a.path < b.path ? -1 : 1);
  found.others.sort();
  return found;
}

/** @param name What to call this zip, and `outer` the one that it is in, if there is trouble. */
export function openZip(
  entry: Entry,
  name = "",
  outer = "",
  spend = (_bytes: number): void => {},
): Entry[] {
  const bytes = inZip(
    outer,
    name,
    () => entry.inPlace() ?? (spend(entry.size()), inMemory(entry.read())),
  );
  return inZip(name, name, () => zipEntries(bytes, spend));
}

/** Turns trouble with a zip, or with reading a file, into a failure of this one solution. */
function inZip<T>(zip: string, file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    if (error instanceof ZipError) throw zipFailure(zip, error);
    throw new CannotRun(`${file || "The zip"} cannot be read: ${describeFileError(error)}.`, "");
  }
}

function zipFailure(zip: string, { message }: ZipError): CannotRun {
  return new CannotRun(
    `${zip || "The zip"} ${message}.`,
    "Get a new zip of the src folder, with no password. If another program can unpack this one, " +
      "give the unpacked folder.",
  );
}

function textOf(entry: Entry, zip: string): Omit<SourceFile, "path"> {
  try {
    return { text: new TextDecoder().decode(entry.read()) };
  } catch (error) {
    if (error instanceof ZipError) throw zipFailure(zip, error);
    return { text: "", problem: describeFileError(error) };
  }
}

/** Returns a function that counts bytes before they are read, and refuses too many. */
function budget(mebibytes: number, what: string): (bytes: number) => void {
  let left = mebibytes * 2 ** 20;
  return (bytes) => {
    if ((left -= bytes) >= 0) return;
    throw new CannotRun(`${what} larger than the limit of ${mebibytes} MiB.`, SEND_LESS);
  };
}
