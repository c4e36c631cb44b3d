// Reads the sources of one upload into memory, and opens the zips in it if they are needed.

import { describeFileError } from "../../disk/file_error.ts";
import { grouped } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { type Entry, isHidden, isSource, isZip, mayBeSource, type Upload } from "./entry.ts";
import { openZip } from "./zip.ts";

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

/** What could be opened of one upload. */
export interface Work extends Gathered {
  /** The sources, and the files that may be one under another name. */
  files: Entry[];
  closedZips: Entry[];
  /** What stopped us from opening the rest. */
  error?: unknown;
}

/** Whether no more zips need to be opened. */
type IsEnough = (sources: SourceFile[]) => boolean;

const MAX_SOURCES = 1000;
const MAX_SOURCE_MEBIBYTES = 8;
const MAX_ZIP_MEBIBYTES = 64;
const MAX_COPY_MEBIBYTES = 256;
const MAX_ZIP_DEPTH = 3;
const SEND_LESS = "Hand in a zip of only the src folder.";

export function gather(upload: Upload, isEnough: IsEnough): Work {
  const closedZips = upload.zip ? [upload.zip] : [];
  const work: Work = { sources: [], others: [], files: [], closedZips };
  try {
    fill(work, upload, isEnough);
  } catch (error) {
    work.error = error;
  }
  work.sources.sort((a, b) => a.path < b.path ? -1 : 1);
  work.others.sort();
  return work;
}

/** Goes one level of zips at a time, and adds a level only when all of it has been read. */
function fill(work: Work, upload: Upload, isEnough: IsEnough): void {
  const spendOnSource = budget(MAX_SOURCE_MEBIBYTES, "Its sources are");
  const spendOnZip = budget(MAX_ZIP_MEBIBYTES, "The zips inside it are");
  let level = visible(upload.entries(), "");
  for (let depth = 0;; depth++) {
    const sources = level.filter(({ path }) => isSource(path));
    if (work.sources.length + sources.length > MAX_SOURCES) {
      const seen = `It holds over ${grouped(MAX_SOURCES)} sources.`;
      throw new CannotRun(seen, "Give the folder of one solution.");
    }
    for (const { size } of sources) spendOnSource(size());
    work.sources.push(...sources.map(sourceIn));
    for (const entry of level) {
      if (isSource(entry.path) || mayBeSource(entry.path)) work.files.push(entry);
      if (!isSource(entry.path) && !isZip(entry.path)) work.others.push(entry.path);
    }
    const zips = work.closedZips = level.filter(({ path }) => isZip(path));
    if (zips.length === 0 || isEnough(work.sources)) return;
    if (depth === MAX_ZIP_DEPTH) {
      const seen = `Its zips are inside each other, over the limit of ${MAX_ZIP_DEPTH} levels.`;
      throw new CannotRun(seen, SEND_LESS);
    }
    level = zips.flatMap((one) => visible(openZip(one, one.path, spendOnZip), one.path));
  }
}

/** The files that are not hidden, with their paths from the top of the work. */
function visible(entries: Entry[], zip: string): Entry[] {
  for (const { failure } of entries) if (failure) throw failure;
  return entries.filter(({ path }) => !isHidden(path) && !path.endsWith("/"))
    .map((entry) => ({ ...entry, path: zip ? `${zip}/${entry.path}` : entry.path }));
}

/** What a marker may need of the work. Without a source, only its zips are of use. */
export function filesToKeep({ sources, files, closedZips }: Work): Entry[] {
  return sources.length > 0 ? files.concat(closedZips) : closedZips;
}

/** A file's bytes, unless it cannot be read or would take too much memory. */
export function contentOf(entry: Entry): Uint8Array | undefined {
  try {
    return entry.size() <= MAX_COPY_MEBIBYTES * 2 ** 20 ? entry.read() : undefined;
  } catch {
    return undefined;
  }
}

function sourceIn({ path, read }: Entry): SourceFile {
  try {
    return { path, text: new TextDecoder().decode(read()) };
  } catch (error) {
    // If a zip is at fault, none of it can be trusted.
    if (error instanceof CannotRun) throw error;
    return { path, text: "", problem: describeFileError(error) };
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
