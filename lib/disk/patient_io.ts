// A program such as Node may give us streams that fail when they are not ready. These wait instead.

const NEWLINE = 10;
/** A pipe on any system takes this much whole or not at all. */
const PIECE_BYTES = 512;

export function readSome(reader: Pick<Deno.FsFile, "readSync">, bytes: Uint8Array): number | null {
  return patiently(() => reader.readSync(bytes));
}

export function writeAll(writer: Pick<Deno.FsFile, "writeSync">, bytes: Uint8Array): void {
  // One call may take as little as a line.
  for (let at = 0; at < bytes.length;) at += patiently(() => writer.writeSync(bytes.subarray(at)));
}

/**
 * Standard output has a line buffer, which may keep part of a write that failed, so to try it again
 * would print that part twice. Two kinds of small piece are safe: whole lines go past the
 * buffer, and part of a line goes into it.
 */
export function writeBuffered(writer: Pick<Deno.FsFile, "writeSync">, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length;) {
    const piece = bytes.subarray(at, at + PIECE_BYTES);
    const lines = piece.subarray(0, piece.lastIndexOf(NEWLINE) + 1);
    if (lines.length > 0) {
      at += patiently(() => writer.writeSync(lines));
      continue;
    }
    try {
      at += writer.writeSync(piece);
    } catch (error) {
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
      // The buffer has it, and an empty write flushes that.
      patiently(() => writer.writeSync(new Uint8Array()));
      at += piece.length;
    }
  }
}

function patiently<T>(call: () => T): T {
  while (true) {
    try {
      return call();
    } catch (error) {
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}
