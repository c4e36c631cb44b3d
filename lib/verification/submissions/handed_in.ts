// What each path that the user gave holds.

import { basename } from "node:path";
import { infoAt } from "../../disk/file_info.ts";
import { CannotRun } from "../finding.ts";
import type { Download } from "./download.ts";
import { type Entry, isSource, isZip, mayBeCode, type Student, type Upload } from "./entry.ts";
import { fileEntry, folderEntries } from "./folder_entries.ts";
import { downloadsAmong } from "./is_batch.ts";
import { readNames } from "./sites.ts";
import { openZip } from "./zip.ts";

export interface GivenPath {
  path: string;
  /** Whose it is, if that is known. */
  student?: Student;
}

export interface HandedIn {
  /** All of it, taken as one solution. */
  whole: Upload;
  /** Is set if it holds a batch. */
  download?: Download;
  /** Whether anything in it may have to be compiled. */
  hasCode: boolean;
}

export function handedInAt(paths: GivenPath[]): HandedIn[] {
  const wholes = paths.map(({ path }) => uploadAt(path));
  const listings = wholes.map(entriesIfAny);
  const downloads = downloadsAmong(paths.map(({ student }, i) => ({
    entries: student ? [] : listings[i]!,
    isZip: !!wholes[i]!.zip,
  })));
  return wholes.map((whole, i) => ({
    whole,
    download: downloads[i],
    hasCode: listings[i]!.some(mayBeCode),
  }));
}

function uploadAt(path: string): Upload {
  if (infoAt(path)?.isFile) {
    const file = fileEntry(path, basename(path));
    return { date: "", zip: isZip(file.path) ? file : undefined, entries: () => entriesOf(file) };
  }
  const isStudent = (name: string): boolean => readNames([name]).owners.size > 0;
  // It is listed only once, because the marks may be written inside it.
  let entries: Entry[] | undefined;
  return { date: "", entries: () => entries ??= folderEntries(path, isStudent) };
}

function entriesOf(file: Entry): Entry[] {
  if (isZip(file.path)) return openZip(file);
  if (!isSource(file.path)) return [file];
  const seen = "This is one file, and a solution may have more.";
  throw new CannotRun(seen, "Give the folder that holds it.");
}

export function entriesIfAny(upload: Upload): Entry[] {
  try {
    return upload.entries();
  } catch {
    // Its own verdict will say why.
    return [];
  }
}
