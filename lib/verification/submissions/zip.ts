// Reads a zip by the directory at its end, since the sizes may be missing before each file's data.
// Nothing is written to disk. The numbers are offsets in the records of PKWARE's zip format.

import { crc32, inflateRawSync } from "node:zlib";
import { describeFileError } from "../../disk/file_error.ts";
import { CannotRun } from "../finding.ts";
import type { Bytes, Entry } from "./entry.ts";

const SIGNATURE = {
  file: 0x04034b50,
  entry: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  end64Locator: 0x07064b50,
};
const [STORED, DEFLATED] = [0, 8];
const HAS_PASSWORD = 1;
/** In place of a number that is given in a Zip64 record. */
const SEE_ZIP64 = 0xffffffff;
const END_LENGTH = 22;
const MAX_COMMENT_LENGTH = 0xffff;
const MAX_DIRECTORY_MEBIBYTES = 16;
const ADVICE = "Get a new zip of the src folder, with no password. If another program can " +
  "unpack this one, give the unpacked folder.";
/** The upper half of code page 437, in which older programs on Windows write names. */
const OLD_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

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
      throw new CannotRun(`${name} cannot be opened: ${describeFileError(error)}.`, ADVICE);
    }
  }
  const bytes = (): Bytes => file.inPlace() ?? (spend(file.size()), inMemory(file.read()));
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
  const directory = piece(zip, at, length);
  const entries: Entry[] = [];
  for (let rest = directory; rest.length > 0;) {
    if (numberAt(rest, 0, 4) !== SIGNATURE.entry) throw damaged();
    const extraAt = 46 + numberAt(rest, 28, 2);
    const commentAt = extraAt + numberAt(rest, 30, 2);
    const path = nameIn(rest.subarray(46, extraAt));
    entries.push(entryOf(zip, path, rest, rest.subarray(extraAt, commentAt)));
    rest = rest.subarray(commentAt + numberAt(rest, 32, 2));
  }
  return entries;
}

function inMemory(bytes: Uint8Array): Bytes {
  return { size: bytes.length, read: (from, length) => bytes.subarray(from, from + length) };
}

function directoryOf(zip: Bytes): { at: number; length: number } {
  const tailAt = Math.max(0, zip.size - END_LENGTH - MAX_COMMENT_LENGTH - 20);
  const tail = piece(zip, tailAt, zip.size - tailAt);
  let end = tail.length - END_LENGTH;
  while (end >= 0 && numberAt(tail, end, 4) !== SIGNATURE.end) end--;
  if (end < 0) throw new Error("it is damaged, or is not a zip");
  const hasZip64 = end >= 20 && numberAt(tail, end - 20, 4) === SIGNATURE.end64Locator;
  const end64 = hasZip64 ? piece(zip, numberAt(tail, end - 12, 8), 56) : undefined;
  const endAt = hasZip64 ? numberAt(tail, end - 12, 8) : tailAt + end;
  if (end64 && numberAt(end64, 0, 4) !== SIGNATURE.end64) throw damaged();
  const length = end64 ? numberAt(end64, 40, 8) : numberAt(tail, end + 12, 4);
  const at = end64 ? numberAt(end64, 48, 8) : numberAt(tail, end + 16, 4);
  // A download that was cut short may end with the end of a student's zip inside it.
  if (at + length !== endAt) throw damaged();
  return { at, length };
}

function entryOf(zip: Bytes, path: string, record: Uint8Array, extra: Uint8Array): Entry {
  const method = numberAt(record, 10, 2);
  let wide = 0;
  const [size, packedSize, headerAt] = [24, 20, 42].map((at) => {
    const number = numberAt(record, at, 4);
    return number === SEE_ZIP64 ? numberAt(zip64Field(extra), 8 * wide++, 8) : number;
  }) as [number, number, number];

  function packed(): Bytes {
    if (numberAt(record, 8, 2) & HAS_PASSWORD) throw new Error("it has a password");
    if (method !== STORED && method !== DEFLATED) {
      throw new Error("it is compressed in an unusual way");
    }
    const header = piece(zip, headerAt, 30);
    // Compressing never makes a file much larger, so the limits on `size` hold for both.
    if (numberAt(header, 0, 4) !== SIGNATURE.file || packedSize > 1.2 * size + 1024) {
      throw damaged();
    }
    const dataAt = headerAt + 30 + numberAt(header, 26, 2) + numberAt(header, 28, 2);
    return { size: packedSize, read: (from, length) => piece(zip, dataAt + from, length) };
  }

  function read(): Uint8Array {
    const data = packed().read(0, packedSize);
    const bytes = method === STORED ? data : inflate(data, size);
    if (bytes.length !== size || crc32(bytes) !== numberAt(record, 16, 4)) throw damaged();
    return bytes;
  }

  return { path, size: () => size, read, inPlace: () => method === STORED ? packed() : undefined };
}

function zip64Field(extra: Uint8Array): Uint8Array {
  while (numberAt(extra, 0, 2) !== 1) extra = extra.subarray(4 + numberAt(extra, 2, 2));
  return extra.subarray(4);
}

function inflate(data: Uint8Array, size: number): Uint8Array {
  try {
    return inflateRawSync(data, { maxOutputLength: size + 1, chunkSize: size + 64 });
  } catch {
    throw damaged();
  }
}

function nameIn(bytes: Uint8Array): string {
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

/** A zip's numbers have their lowest byte first. */
function numberAt(bytes: Uint8Array, at: number, length: number): number {
  if (at + length > bytes.length) throw damaged();
  let number = 0;
  for (let i = length - 1; i >= 0; i--) number = 256 * number + bytes[at + i]!;
  return number;
}

function damaged(): Error {
  return new Error("it is damaged");
}
