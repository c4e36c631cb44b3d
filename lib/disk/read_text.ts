import { InputError, NOT_TEXT, wholeFileProblem } from "../formats/problems.ts";
import { describeFileError } from "./file_error.ts";
import { readSome } from "./patient_io.ts";
import { requireAccess } from "./permission.ts";

export const STANDARD_INPUT: unique symbol = Symbol("standard input");
/** A file's name, or standard input. */
export type Source = string | typeof STANDARD_INPUT;

const MAX_MEBIBYTES = 64;
export const MAX_BYTES = MAX_MEBIBYTES * 2 ** 20;
const TOO_LARGE = `the file is larger than the limit of ${MAX_MEBIBYTES} MiB`;
const CHUNK_BYTES = 2 ** 16;

export function sourceName(source: Source): string {
  return source === STANDARD_INPUT ? "<stdin>" : source;
}

/**
 * The text of a source, with its byte-order mark if it has one.
 *
 * @param checkOpening Sees the first chunk, and may throw so that the rest is not read.
 * @throws {InputError} With the source's name and the cause.
 */
export function readText(source: Source, checkOpening?: (opening: string) => void): string {
  let file: Deno.FsFile | undefined;
  try {
    if (source !== STANDARD_INPUT) {
      requireAccess("read", source);
      const info = Deno.statSync(source);
      if (info.isDirectory) refuse("this is a folder, not a file");
      if (info.size > MAX_BYTES) refuse(TOO_LARGE);
      file = Deno.openSync(source);
    }
    return readToEnd(file ?? Deno.stdin, checkOpening);
  } catch (error) {
    const report = error instanceof InputError ? error : wholeFileProblem(
      `cannot be read: ${describeFileError(error, source === STANDARD_INPUT ? undefined : source)}`,
    );
    throw new InputError(report, sourceName(source));
  } finally {
    file?.close();
  }
}

/** A pipe has no size to ask for, so the limit is also checked here. */
function readToEnd(
  reader: Pick<Deno.FsFile, "readSync">,
  checkOpening?: (opening: string) => void,
): string {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let bytes = new Uint8Array(CHUNK_BYTES);
  for (let length = 0;;) {
    if (length === bytes.length) {
      // Most boards are small. For the rest, memory is taken only as this is filled.
      const opening = bytes;
      bytes = new Uint8Array(MAX_BYTES + 1);
      bytes.set(opening);
    }
    const count = readSome(reader, bytes.subarray(length, length + CHUNK_BYTES));
    if (count === null) return decoder.decode(bytes.subarray(0, length));
    const chunk = bytes.subarray(length, length + count);
    if (chunk.includes(0)) refuse(NOT_TEXT);
    if (length === 0) checkOpening?.(decoder.decode(chunk));
    length += count;
    if (length > MAX_BYTES) refuse(TOO_LARGE);
  }
}

/** The text of a file's first bytes. */
export function readOpening(path: string, maxBytes: number): string {
  return new TextDecoder().decode(readPiece(path, 0, maxBytes));
}

export function readPiece(path: string, from: number, length: number): Uint8Array {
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

function refuse(message: string): never {
  throw new InputError(wholeFileProblem(message));
}
