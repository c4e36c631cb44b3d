import { pause } from "../terminal/pause.ts";
import { readKeys } from "../terminal/raw_terminal.ts";

export type Key = "pause" | "step" | "faster" | "slower" | "skip" | "quit" | "interrupt";

const KEYS = new Map<string, Key>([
  [" ", "pause"],
  ["\x1b[C", "step"],
  ["\x1bOC", "step"],
  ["+", "faster"],
  // The same key as `+`, without Shift.
  ["=", "faster"],
  ["-", "slower"],
  ["\r", "skip"],
  ["\n", "skip"],
  ["q", "quit"],
  ["Q", "quit"],
  // In raw mode Ctrl-C is a byte, not a signal.
  ["\x03", "interrupt"],
]);

// deno-lint-ignore no-control-regex -- an arrow or a function key sends an escape sequence
const KEYSTROKE = /\x1b(?:\[[\d;]*|O)[@-~]|./gs;

/** The keys of `--watch` in a piece of input. */
export function keysIn(input: string): Key[] {
  return (input.match(KEYSTROKE) ?? []).flatMap((stroke) => KEYS.get(stroke) ?? []);
}

/** The one reader of the keyboard. It lets the game sleep until a key or a time. */
export class Keyboard {
  readonly #pressed: Key[] = [];
  readonly #closing = new AbortController();
  #endSleep = (): void => {};

  /** Call it once the terminal is raw. */
  listen(): void {
    // A terminal that has closed or failed can never send `q`.
    const quit = (): void => this.#press(["quit"]);
    this.#read().then(quit, quit);
  }

  /** Waits up to `ms`, which may be infinite, and returns the keys pressed. */
  async wait(ms: number): Promise<Key[]> {
    if (this.#pressed.length === 0) {
      await pause(ms, new Promise<void>((resolve) => this.#endSleep = resolve));
    }
    return this.#pressed.splice(0);
  }

  /** Leaves the next key for whoever asks next. */
  close(): void {
    this.#closing.abort();
  }

  /** Ends the current wait early. */
  wake(): void {
    this.#endSleep();
  }

  async #read(): Promise<void> {
    while (true) {
      const input = await readKeys(this.#closing.signal);
      if (input === undefined) return;
      this.#press(keysIn(input));
    }
  }

  #press(keys: Key[]): void {
    this.#pressed.push(...keys);
    this.wake();
  }
}
