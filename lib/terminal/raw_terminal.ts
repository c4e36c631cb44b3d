import { print } from "./output.ts";

/** The signals that would end the process with the terminal still raw, and their numbers. */
const FATAL_SIGNALS: [Deno.Signal, number][] = Deno.build.os === "windows"
  ? [["SIGINT", 2]]
  : [["SIGHUP", 1], ["SIGINT", 2], ["SIGQUIT", 3], ["SIGTERM", 15]];

/** What to print on taking the terminal, and on giving it back. */
interface Screen {
  enter: string;
  leave: string;
}

/** Runs `use` with each key delivered at once and unechoed. Every way out restores the terminal. */
export async function withRawTerminal<T>(use: () => Promise<T>, screen?: Screen): Promise<T> {
  function restore(): void {
    Deno.stdin.setRaw(false);
    if (screen) print(screen.leave);
  }

  const listeners = FATAL_SIGNALS.map(([signal, number]) => {
    const listener = (): void => {
      try {
        restore();
      } finally {
        // After a hang-up there is no terminal left to restore.
        Deno.exit(128 + number);
      }
    };
    Deno.addSignalListener(signal, listener);
    return { signal, listener };
  });
  try {
    Deno.stdin.setRaw(true);
    if (screen) print(screen.enter);
    return await use();
  } finally {
    for (const { signal, listener } of listeners) Deno.removeSignalListener(signal, listener);
    restore();
  }
}

/** The next keys pressed, or nothing if the input has ended. */
export async function readKeys(): Promise<string | undefined> {
  const bytes = new Uint8Array(1024);
  const count = await Deno.stdin.read(bytes);
  return count === null ? undefined : new TextDecoder().decode(bytes.subarray(0, count));
}
