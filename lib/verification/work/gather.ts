// Reads the sources of one upload into memory, and opens the zips in it if they are needed.

import { grouped } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { type HandedFile, isRealWork, usableIn, withSource } from "./sources.ts";
import { type Entry, isSource, isZip, type Upload } from "../submissions/entry.ts";
import { openZip } from "../submissions/zip.ts";

export interface Gathered {
  /** Every file, in order of path. A zip that was opened has given way to its own. */
  files: HandedFile[];
  /** What stopped us from opening the rest. */
  error?: unknown;
}

/** Each counts bytes before they are read, and refuses too many. */
type Budgets = Record<"sources" | "zips", (bytes: number) => void>;

const MAX_SOURCES = 1000;
const MAX_ZIP_DEPTH = 3;
const SEND_LESS = "Hand in a zip of only the src folder.";

/** One student's uploads share them. */
export function newBudgets(): Budgets {
  return { sources: budget(8, "Its sources are"), zips: budget(64, "The zips inside it are") };
}

/** Goes one level of zips at a time, and adds a level only when all of it has been read. */
export function gather(upload: Upload, spend: Budgets): Gathered {
  let files: HandedFile[] = upload.zip ? [upload.zip] : [];
  try {
    let level = filesIn(upload.entries(), "");
    if (!upload.zip) files = level.map((entry) => ({ ...entry, isUnread: true }));
    for (let depth = 0, outside: HandedFile[] = [];; depth++) {
      if ([...outside, ...level].filter(({ path }) => isSource(path)).length > MAX_SOURCES) {
        const seen = `It holds over ${grouped(MAX_SOURCES)} sources.`;
        throw new CannotRun(seen, "Give the folder of one solution.");
      }
      for (const { path, size } of level) if (isSource(path)) spend.sources(size());
      files = [...outside, ...level.map(withSource)].sort((a, b) => a.path < b.path ? -1 : 1);
      const zips = files.filter(({ path }) => isZip(path));
      if (zips.length === 0 || usableIn(files).some(isRealWork)) return { files };
      if (depth === MAX_ZIP_DEPTH) {
        const seen = `Its zips are inside each other, over the limit of ${MAX_ZIP_DEPTH} levels.`;
        throw new CannotRun(seen, SEND_LESS);
      }
      outside = files.filter(({ path }) => !isZip(path));
      level = zips.flatMap((zip) => filesIn(openZip(zip, zip.path, spend.zips), `${zip.path}/`));
    }
  } catch (error) {
    return { files, error };
  }
}

function filesIn(entries: Entry[], folder: string): Entry[] {
  for (const { failure } of entries) if (failure) throw failure;
  return entries.filter(({ path }) => !path.endsWith("/"))
    .map((entry) => ({ ...entry, path: folder + entry.path }));
}

function budget(mebibytes: number, what: string): (bytes: number) => void {
  let left = mebibytes * 2 ** 20;
  return (bytes) => {
    if ((left -= bytes) >= 0) return;
    throw new CannotRun(`${what} larger than the limit of ${mebibytes} MiB.`, SEND_LESS);
  };
}
