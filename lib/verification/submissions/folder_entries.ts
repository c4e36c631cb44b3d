import { join, sep } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { infoAt } from "../../disk/file_info.ts";
import { readPiece } from "../../disk/read_text.ts";
import { grouped } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { isHidden } from "../roles.ts";
import type { Bytes, Entry } from "./entry.ts";

const MAX_FILES = 100_000;

/**
 * Every file in a folder and below it. A hidden folder, or a link to one, is not looked into.
 *
 * @param isStudent Tells a folder that has its own limit, and whose trouble is only its own.
 */
export function folderEntries(
  folder: string,
  isStudent: (name: string) => boolean,
  top = "",
): Entry[] {
  const entryAt = (path: string): Entry => fileEntry(join(folder, path), path);
  const entries: Entry[] = [];
  const folders = [top];
  const students: string[] = [];
  for (const inner of folders) {
    if (inner) entries.push(entryAt(inner));
    for (const { name, isDirectory, isSymlink } of namesIn(folder, inner, top)) {
      const isShut = isSymlink && !leadsInto(join(folder, top), join(folder, inner, name));
      if (isShut) entries.push(linkNotFollowed(inner + name));
      else if (!isDirectory) entries.push(entryAt(inner + name));
      else if (isStudent(name)) students.push(`${inner}${name}/`);
      else if (!isHidden(name)) folders.push(`${inner}${name}/`);
    }
    if (entries.length > MAX_FILES) {
      throw new CannotRun(
        `It holds over ${grouped(MAX_FILES)} files.`,
        "Give only the src folder.",
      );
    }
  }
  return entries.concat(students.flatMap((student) => {
    try {
      return folderEntries(folder, () => false, student);
    } catch (failure) {
      if (failure instanceof CannotRun) return { ...entryAt(student), failure };
      throw failure;
    }
  }));
}

function namesIn(folder: string, inner: string, top: string): Deno.DirEntry[] {
  try {
    return [...Deno.readDirSync(join(folder, inner))];
  } catch (error) {
    const why = describeFileError(error, inner ? undefined : folder);
    const name = inner.slice(top.length);
    const cause = inner.includes("\ufffd") ? "Its name is not UTF-8: rename it." : "";
    throw new CannotRun(`The folder ${name && `${name} `}cannot be read: ${why}.`, cause);
  }
}

/** Windows says that a OneDrive file is a link. It leads to itself, so it passes. */
function leadsInto(folder: string, link: string): boolean {
  try {
    return Deno.realPathSync(link).startsWith(join(Deno.realPathSync(folder), sep));
  } catch {
    return false;
  }
}

/** It may point at one of the marker's own files. */
function linkNotFollowed(path: string): Entry {
  function refuse(): never {
    throw new Error("It is a link that leads out of its folder");
  }
  return { path, isUnread: true, size: () => 0, inPlace: refuse, read: refuse };
}

export function fileEntry(onDisk: string, path: string): Entry {
  const inPlace = (): Bytes => {
    const { size, isFile } = Deno.statSync(onDisk);
    // Reading a pipe could wait for ever.
    if (!isFile) throw new Error("It is not a plain file");
    return { size, read: (from, length) => readPiece(onDisk, from, length) };
  };
  const size = (): number => infoAt(onDisk)?.size ?? 0;
  return { path, size, inPlace, read: () => inPlace().read(0, size()) };
}
