import { whyNotText } from "../formats/encoding.ts";
import { InputError, wholeFileProblem } from "../formats/problems.ts";
import { describeFileError } from "./file_error.ts";

export const STANDARD_INPUT: unique symbol = Symbol("standard input");
/** A file's name, or standard input. */
export type Source = string | typeof STANDARD_INPUT;

const MAX_MEBIBYTES = 64;
const MAX_BYTES = MAX_MEBIBYTES * 2 ** 20;
const TOO_LARGE = `the file is larger than the limit of ${MAX_MEBIBYTES} MiB`;
const CHUNK_BYTES = 2 ** 16;

export function sourceName(source: Source): string {
  return source === STANDARD_INPUT ? "<stdin>" : source;
}

/**
 * The text of a source, with its byte-order mark if it has one.
 *
 * @param checkOpening Sees the first chunk, and may throw to spare the rest of the read.
 * @throws {InputError} With the source's name and the cause.
 */
export function readText(source: Source, checkOpening?: (opening: string) => void): string {
  let file: Deno.FsFile | undefined;
  try {
    if (source !== STANDARD_INPUT) {
      const info = Deno.statSync(source);
      if (info.isDirectory) refuse("this is a folder, not a file");
      if (info.size > MAX_BYTES) refuse(TOO_LARGE);
      file = Deno.openSync(source);
    }
    return readChunks(file ?? Deno.stdin, checkOpening);
  } catch (error) {
    const report = error instanceof InputError
      ? error
      : wholeFileProblem(`cannot be read: ${describeFileError(error)}`);
    throw new InputError(report, sourceName(source));
  } finally {
    file?.close();
  }
}

/** A pipe has no size to ask for, so the limit is also kept while reading. */
function readChunks(
  reader: Pick<Deno.FsFile, "readSync">,
  checkOpening?: (opening: string) => void,
): string {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const chunk = new Uint8Array(CHUNK_BYTES);
  let text = "";
  let total = 0;
  for (let count = reader.readSync(chunk); count !== null; count = reader.readSync(chunk)) {
    if (total + count > MAX_BYTES) refuse(TOO_LARGE);
    const piece = decoder.decode(chunk.subarray(0, count), { stream: true });
    const notText = whyNotText(piece);
    if (notText) refuse(notText);
    if (total === 0) checkOpening?.(piece);
    text += piece;
    total += count;
  }
  return text + decoder.decode();
}

function refuse(message: string): never {
  throw new InputError(wholeFileProblem(message));
}
