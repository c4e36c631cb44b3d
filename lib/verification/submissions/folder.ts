import { join } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { infoAt } from "../../disk/file_info.ts";
import { grouped } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { type Bytes, type Entry, isHidden } from "./entry.ts";

const MAX_FILES = 100_000;

/** Every file in a folder and below it, except hidden ones. A link to a folder is not followed. */
export function folderEntries(folder: string): Entry[] {
  const entries: Entry[] = [];
  const folders = [""];
  for (const inner of folders) {
    const names = namesIn(folder, inner).filter(({ name }) => !isHidden(name));
    if (names.length === 0 && inner) entries.push(fileEntry(join(folder, inner), inner));
    for (const { name, isDirectory } of names) {
      if (isDirectory) folders.push(`${inner}${name}/`);
      else entries.push(fileEntry(join(folder, inner, name), inner + name));
    }
    if (entries.length + folders.length > MAX_FILES) {
      throw new CannotRun(
        `It holds over ${grouped(MAX_FILES)} files.`,
        "Give only the src folder.",
      );
    }
  }
  return entries;
}

function namesIn(folder: string, inner: string): Deno.DirEntry[] {
  try {
    return [...Deno.readDirSync(join(folder, inner))];
  } catch (error) {
    const why = describeFileError(error, inner ? undefined : folder);
    throw new CannotRun(`The folder ${inner && `${inner} `}cannot be read: ${why}.`, "");
  }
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

function readPiece(path: string, from: number, length: number): Uint8Array {
  const file = Deno.openSync(path);
  try {
    file.seekSync(from, Deno.SeekMode.Start);
    const bytes = new Uint8Array(length);
    let filled = 0;
    for (let count; filled < length && (count = file.readSync(bytes.subarray(filled)));) {
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    file.close();
  }
}
