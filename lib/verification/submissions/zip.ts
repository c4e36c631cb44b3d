// Reads a zip by the directory at its end, since the sizes may be missing before each file's data.
// Nothing is written to disk. `zip_records.ts` has the layout of PKWARE's zip format.

import { crc32, inflateRawSync } from "node:zlib";
import { describeFileError } from "../../disk/file_error.ts";
import { CannotRun } from "../finding.ts";
import type { Bytes, Entry } from "./entry.ts";
import {
  damaged,
  END,
  END_64,
  END_64_LOCATOR,
  ENTRY,
  EXTRA,
  fieldsOf,
  FILE_HEADER,
  isAt,
  numberAt,
} from "./zip_records.ts";

const STORED = 0;
const DEFLATED = 8;
const HAS_PASSWORD = 1;
/** In place of a number that is given in a Zip64 record. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_EXTRA = 1;
const ZIP64_NUMBER_LENGTH = 8;
const MAX_COMMENT_LENGTH = 0xffff;
const MAX_DIRECTORY_MEBIBYTES = 16;
/** Compressing never makes a file much larger, so the limits on its size hold for both. */
const MAX_GROWTH = { ratio: 1.2, bytes: 1024 };
const ADVICE = "Get a new zip of the src folder, with no password. If another program can " +
  "unpack this one, give the unpacked folder.";
/** The upper half of code page 437, in which older programs on Windows write names. */
const OLD_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

type EntryFields = Record<keyof typeof ENTRY.fields, number>;

/**
 * The files of a zip. All trouble with it, now or when a file is read, is a `CannotRun`.
 *
 * @param spend Is told of the memory that is about to be used, and may throw.
 */
export function openZip(file: Entry, name = "The zip", spend = (_bytes: number) => {}): Entry[] {
  function guarded<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof CannotRun) throw error;
      const seen = `${name} cannot be opened: ${describeFileError(error)}.`;
      throw new CannotRun(seen, ADVICE, { paths: [name] });
    }
  }
  function bytes(): Bytes {
    const inPlace = file.inPlace();
    if (inPlace) return inPlace;
    spend(file.size());
    return inMemory(file.read());
  }
  return guarded(() => zipEntries(bytes(), spend)).map((entry) => (
    { ...entry, read: () => guarded(entry.read), inPlace: () => guarded(entry.inPlace) }
  ));
}

function zipEntries(zip: Bytes, spend: (bytes: number) => void): Entry[] {
  const { at, length } = directoryOf(zip);
  if (length > MAX_DIRECTORY_MEBIBYTES * 2 ** 20) {
    throw new Error(`it has a list of files over the limit of ${MAX_DIRECTORY_MEBIBYTES} MiB`);
  }
  spend(length + MAX_COMMENT_LENGTH);
  const entries: Entry[] = [];
  let rest = piece(zip, at, length);
  while (rest.length > 0) {
    const fields = fieldsOf(ENTRY, rest);
    const extraAt = ENTRY.length + fields.nameLength;
    const commentAt = extraAt + fields.extraLength;
    const path = decodedName(rest.subarray(ENTRY.length, extraAt));
    entries.push(entryOf(zip, path, withZip64(fields, rest.subarray(extraAt, commentAt))));
    rest = rest.subarray(commentAt + fields.commentLength);
  }
  return entries;
}

function inMemory(bytes: Uint8Array): Bytes {
  return { size: bytes.length, read: (from, length) => bytes.subarray(from, from + length) };
}

function directoryOf(zip: Bytes): { at: number; length: number } {
  const { endAt, directoryAt, directoryLength } = endOf(zip);
  // A download that was cut short may end with the end of a student's zip inside it.
  if (directoryAt + directoryLength !== endAt) throw damaged();
  return { at: directoryAt, length: directoryLength };
}

/** The last record. A comment may follow it, so it has to be looked for. */
function endOf(zip: Bytes): { endAt: number; directoryAt: number; directoryLength: number } {
  const tailAt = Math.max(0, zip.size - END.length - MAX_COMMENT_LENGTH - END_64_LOCATOR.length);
  const tail = piece(zip, tailAt, zip.size - tailAt);
  let at = tail.length - END.length;
  while (at >= 0 && !isAt(END, tail, at)) at--;
  if (at < 0) throw new Error("it is damaged, or is not a zip");

  const locatorAt = at - END_64_LOCATOR.length;
  const hasZip64 = locatorAt >= 0 && isAt(END_64_LOCATOR, tail, locatorAt);
  if (!hasZip64) return { endAt: tailAt + at, ...fieldsOf(END, tail.subarray(at)) };
  const { endAt } = fieldsOf(END_64_LOCATOR, tail.subarray(locatorAt));
  return { endAt, ...fieldsOf(END_64, piece(zip, endAt, END_64.length)) };
}

/** Numbers that are too large for their fields are in the Zip64 extra, in this order. */
function withZip64(fields: EntryFields, extras: Uint8Array): EntryFields {
  let at = 0;
  for (const name of ["size", "packedSize", "headerAt"] as const) {
    if (fields[name] !== SEE_ZIP64) continue;
    fields[name] = numberAt(zip64Extra(extras), at, ZIP64_NUMBER_LENGTH);
    at += ZIP64_NUMBER_LENGTH;
  }
  return fields;
}

function zip64Extra(extras: Uint8Array): Uint8Array {
  let rest = extras;
  while (true) {
    const { kind, dataLength } = fieldsOf(EXTRA, rest);
    if (kind === ZIP64_EXTRA) return rest.subarray(EXTRA.length);
    rest = rest.subarray(EXTRA.length + dataLength);
  }
}

function entryOf(zip: Bytes, path: string, fields: EntryFields): Entry {
  const { flags, method, checksum, size, packedSize, headerAt } = fields;

  function packed(): Bytes {
    if (flags & HAS_PASSWORD) throw new Error("it has a password");
    if (method !== STORED && method !== DEFLATED) {
      throw new Error("it is compressed in an unusual way");
    }
    if (packedSize > MAX_GROWTH.ratio * size + MAX_GROWTH.bytes) throw damaged();
    const header = fieldsOf(FILE_HEADER, piece(zip, headerAt, FILE_HEADER.length));
    const dataAt = headerAt + FILE_HEADER.length + header.nameLength + header.extraLength;
    return { size: packedSize, read: (from, length) => piece(zip, dataAt + from, length) };
  }

  function read(): Uint8Array {
    const data = packed().read(0, packedSize);
    const bytes = method === STORED ? data : inflate(data, size);
    if (bytes.length !== size || crc32(bytes) !== checksum) throw damaged();
    return bytes;
  }

  return { path, size: () => size, read, inPlace: () => method === STORED ? packed() : undefined };
}

function inflate(data: Uint8Array, size: number): Uint8Array {
  try {
    return inflateRawSync(data, { maxOutputLength: size + 1, chunkSize: size + 64 });
  } catch {
    throw damaged();
  }
}

function decodedName(bytes: Uint8Array): string {
  // macOS writes UTF-8 without saying so, so the zip's own flag for it is of no use.
  let name = new TextDecoder().decode(bytes);
  if (name.includes("\ufffd")) {
    const letterOf = (byte: number): string => OLD_LETTERS[byte - 128] ?? String.fromCharCode(byte);
    name = Array.from(bytes, letterOf).join("");
  }
  return name.normalize().replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
}

function piece(zip: Bytes, from: number, length: number): Uint8Array {
  if (from + length > zip.size) throw damaged();
  return zip.read(from, length);
}
