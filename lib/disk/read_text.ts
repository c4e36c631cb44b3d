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
    const chunks = new Chunks(checkOpening);
    while (chunks.add(readSome(file ?? Deno.stdin, chunks.room())));
    return chunks.text();
  } catch (error) {
    throw inputError(error, source);
  } finally {
    file?.close();
  }
}

/** The same for standard input, but Ctrl-C can be heard while it waits. */
export async function waitForText(checkOpening: (opening: string) => void): Promise<string> {
  try {
    const chunks = new Chunks(checkOpening);
    while (chunks.add(await Deno.stdin.read(chunks.room())));
    return chunks.text();
  } catch (error) {
    throw inputError(error, STANDARD_INPUT);
  }
}

/** The bytes read so far. A pipe has no size to ask for, so the limit is also checked here. */
class Chunks {
  #bytes = new Uint8Array(CHUNK_BYTES);
  #length = 0;
  readonly #checkOpening?: (opening: string) => void;

  constructor(checkOpening?: (opening: string) => void) {
    this.#checkOpening = checkOpening;
  }

  /** Where to put the next chunk. */
  room(): Uint8Array {
    if (this.#length === this.#bytes.length) {
      // Most boards are small. For the rest, memory is taken only as this is filled.
      const opening = this.#bytes;
      this.#bytes = new Uint8Array(MAX_BYTES + 1);
      this.#bytes.set(opening);
    }
    return this.#bytes.subarray(this.#length, this.#length + CHUNK_BYTES);
  }

  /** Keeps what a read has put there. Returns `false` at the end of the input. */
  add(count: number | null): boolean {
    if (count === null) return false;
    if (this.room().subarray(0, count).includes(0)) refuse(NOT_TEXT);
    this.#length += count;
    if (this.#length === count) this.#checkOpening?.(this.text());
    if (this.#length > MAX_BYTES) refuse(TOO_LARGE);
    return true;
  }

  text(): string {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return decoder.decode(this.#bytes.subarray(0, this.#length));
  }
}

function inputError(error: unknown, source: Source): InputError {
  const report = error instanceof InputError ? error : wholeFileProblem(
    `cannot be read: ${describeFileError(error, source === STANDARD_INPUT ? undefined : source)}`,
  );
  return new InputError(report, sourceName(source));
}

/** The text of a file's first bytes. */
export function readOpening(path: string, maxBytes: number): string {
  const file = Deno.openSync(path);
  try {
    const bytes = new Uint8Array(maxBytes);
    return new TextDecoder().decode(bytes.subarray(0, file.readSync(bytes) ?? 0));
  } finally {
    file.close();
  }
}

function refuse(message: string): never {
  throw new InputError(wholeFileProblem(message));
}
