import { describeFileError } from "../disk/file_error.ts";
import { writeAll, writeBuffered } from "../disk/patient_io.ts";
import type { InputError } from "../formats/problems.ts";
import { Failure } from "./failure.ts";
import { printable } from "./text.ts";

export const PROGRAM = "obstacle-warrior";
/** A copy of the one in `deno.json`, which a packed release does not carry. */
export const VERSION = "2.0.0";

/** The window that output is laid out for where there is no terminal. */
const PIPED_SIZE = { columns: 80, rows: 24 };

const encoder = new TextEncoder();

/** Writes to standard output. Returns `false` once nothing reads it, as under `| head`. */
export function print(text: string): boolean {
  try {
    // A terminal gets a frame in one write, so that it does not flicker.
    const write = Deno.stdout.isTerminal() ? writeAll : writeBuffered;
    write(Deno.stdout, encoder.encode(text));
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return false;
    throw new Failure(`cannot write to standard output: ${describeFileError(error)}`);
  }
}

/** Writes to standard error. */
export function printToStandardError(text: string): void {
  try {
    writeAll(Deno.stderr, encoder.encode(text));
  } catch {
    // There is nowhere left to say so, and a lost note must not cost the game.
  }
}

/** One line on standard error. It may hold a user's text. */
export function note(message: string): void {
  printToStandardError(`${printable(message)}\n`);
}

export function printError(message: string): void {
  note(`${PROGRAM}: ${message}`);
}

export async function printDiagnostics(error: InputError): Promise<void> {
  const { formatDiagnostics } = await import("./diagnostics.ts");
  printToStandardError(formatDiagnostics(error));
}

/** The size of the terminal, or a common one where there is none to ask. */
export function terminalSize(): { columns: number; rows: number } {
  try {
    const size = Deno.consoleSize();
    if (size.columns > 0 && size.rows > 0) return size;
  } catch {
    // No stream is a terminal.
  }
  return PIPED_SIZE;
}

/** The window that standard output is laid out for. */
export function outputSize(): { columns: number; rows: number } {
  return Deno.stdout.isTerminal() ? terminalSize() : PIPED_SIZE;
}
