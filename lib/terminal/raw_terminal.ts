import { print } from "./output.ts";
import { onEndingSignal, onSignal } from "./signals.ts";

/** What to print on taking the terminal, and on giving it back. */
interface Screen {
  enter: string;
  leave: string;
  /** Called when the screen has to be drawn again. */
  redraw(): void;
}

/** Runs `use` while keys arrive at once and are not shown. The terminal is always restored. */
export async function withRawTerminal<T>(use: () => Promise<T>, screen?: Screen): Promise<T> {
  function take(): void {
    Deno.stdin.setRaw(true);
    if (screen) print(screen.enter);
  }

  function restore(): void {
    Deno.stdin.setRaw(false);
    if (screen) print(screen.leave);
  }

  const stopListening = onEndingSignal((status) => {
    try {
      restore();
    } finally {
      // After a hang-up there is no terminal left to restore.
      Deno.exit(status);
    }
  });
  // While the process was stopped, the shell set the terminal its own way.
  const stopRetaking = onSignal("SIGCONT", () => {
    take();
    screen?.redraw();
  });
  try {
    take();
    return await use();
  } finally {
    stopListening();
    stopRetaking();
    restore();
  }
}

let readInput = async (): Promise<Uint8Array | undefined> => {
  const bytes = new Uint8Array(1024);
  const count = await Deno.stdin.read(bytes);
  return count === null ? undefined : bytes.subarray(0, count);
};

/** A stream that has read standard input may still be waiting, and would take the next key. */
export function readKeysFrom(stream: AsyncIterable<Uint8Array>): void {
  const chunks = stream[Symbol.asyncIterator]();
  readInput = async () => (await chunks.next()).value;
}

/** A read cannot be cancelled, so one that is no longer wanted is kept for the next caller. */
let pendingRead: Promise<Uint8Array | undefined> | undefined;

/** The next keys pressed, or nothing if the input has ended or they are `unwanted` by then. */
export async function readKeys(unwanted?: AbortSignal): Promise<string | undefined> {
  const bytes = await (pendingRead ??= readInput());
  pendingRead = undefined;
  return bytes && !unwanted?.aborted ? new TextDecoder().decode(bytes) : undefined;
}
