import { pause } from "../../terminal/pause.ts";
import { isUnderNohup } from "../../terminal/signals.ts";
import { POOL } from "./pool.ts";
import { withoutOurPaths } from "./temp_paths.ts";
import { despiteStalls } from "./clock.ts";

/** How much of a program's latest output is kept, to look for a prompt or to show. */
const TAIL_LENGTH = 2000;
/** Enough for the whole trace of a `StackOverflowError`. */
const ERRORS_LENGTH = 2 ** 18;
/** A pipe stays open after a wrapper script ends if what it started lives on. */
const DRAIN_MS = 300;
const LAST_LINES = 7;

export interface ChildOptions {
  /** Its current folder. */
  folder: string;
  /** Ends every wait, for a timeout or Ctrl-C. */
  signal: AbortSignal;
  onOutput?(text: string): void;
  env?: Record<string, string>;
  /** Whether the program sees no environment variables but those of `env`. */
  clearEnv?: boolean;
}

/** A running program that can be typed to and waited on, and never blocks its caller. */
export class Child {
  /** The end of what it printed, on either stream. */
  #tail = "";
  /** The end of what it printed on standard output, and on standard error. */
  output = "";
  errors = "";
  /** The end of what it has printed since it was last typed to. */
  reply = "";
  /** When it last printed, and when it was last typed to. */
  heardAt = performance.now();
  #typedAt = 0;
  /** Its exit status, once it has ended and its output has been read. */
  status: Deno.CommandStatus | undefined;
  readonly #process: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #readers: ReadableStreamDefaultReader<string>[];
  readonly #signal: AbortSignal;
  #wake = (): void => {};
  readonly #onAbort = (): void => this.#wake();

  constructor(command: string[], { folder, signal, onOutput, env, clearEnv }: ChildOptions) {
    // Deno does not pass `nohup` on to the programs that it starts.
    const [program, ...args] = isUnderNohup() ? ["nohup", ...command] : command;
    this.#process = new Deno.Command(program!, {
      args,
      cwd: folder,
      env,
      clearEnv,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#input = this.#process.stdin.getWriter();
    this.#readers = [this.#process.stdout, this.#process.stderr].map((stream) =>
      stream.pipeThrough(new TextDecoderStream()).getReader()
    );
    this.#signal = signal;
    signal.addEventListener("abort", this.#onAbort);
    const drained = Promise.all([
      this.#listen(this.#readers[0]!, (text) => {
        this.output = (this.output + text).slice(-TAIL_LENGTH);
        onOutput?.(text);
      }),
      this.#listen(
        this.#readers[1]!,
        (text) => this.errors = (this.errors + text).slice(-ERRORS_LENGTH),
      ),
    ]);
    this.#process.status.then(async (status) => {
      await pause(DRAIN_MS, drained);
      this.status = status;
      this.#wake();
    });
  }

  get pid(): number {
    return this.#process.pid;
  }

  get lastLines(): string[] {
    return linesToShow(this.#tail).slice(-LAST_LINES);
  }

  get isOver(): boolean {
    return this.status !== undefined || this.#signal.aborted;
  }

  /** A correct program may end before it has read everything, so a failed write is ignored. */
  type(line: string): void {
    this.reply = "";
    // A terminal would show the Enter.
    this.#tail += "\n";
    this.output += "\n";
    this.#typedAt = performance.now();
    this.#input.write(new TextEncoder().encode(`${line}\n`)).catch(() => {});
  }

  closeInput(): void {
    this.#input.close().catch(() => {});
  }

  /** Waits for `isDone`, for `ms` at most. Returns whether there is nothing more to wait for. */
  wait(ms: number, isDone: () => boolean = () => false): Promise<boolean> {
    const began = performance.now();
    return this.#until(isDone, () => began + ms);
  }

  /** The same, but it gives up only after `ms` with no output. */
  waitUnlessSilent(ms: number, isDone: () => boolean): Promise<boolean> {
    return this.#until(isDone, () => Math.max(this.heardAt, this.#typedAt) + ms);
  }

  /** Ends the program if it is still running, and closes its pipes. */
  async end(): Promise<void> {
    this.#signal.removeEventListener("abort", this.#onAbort);
    this.closeInput();
    try {
      this.#process.kill("SIGKILL");
    } catch {
      // It has ended by itself.
    }
    await this.#process.status;
    for (const reader of this.#readers) reader.cancel().catch(() => {});
  }

  async #until(isDone: () => boolean, giveUpAt: () => number): Promise<boolean> {
    while (!this.isOver && !isDone()) {
      const ms = giveUpAt() - performance.now();
      if (ms <= 0) return false;
      await pause(ms, new Promise<void>((resolve) => this.#wake = resolve));
    }
    return true;
  }

  async #listen(
    reader: ReadableStreamDefaultReader<string>,
    onText: (text: string) => void,
  ): Promise<void> {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const text = read.value;
      this.#tail = (this.#tail + text).slice(-TAIL_LENGTH);
      this.reply = (this.reply + text).slice(-TAIL_LENGTH);
      this.heardAt = performance.now();
      onText(text);
      this.#wake();
    }
  }
}

export type Ended = Pick<Child, "status" | "errors" | "lastLines">;

/** Runs a tool that needs no input. It has no `status` if it took longer than `ms`. */
export function runToEnd(command: string[], options: ChildOptions, ms: number): Promise<Ended> {
  const attempt = async (): Promise<Ended> => {
    const child = new Child(command, options);
    await child.wait(ms);
    const { status, errors, lastLines } = child;
    await child.end();
    options.signal.throwIfAborted();
    return { status, errors, lastLines };
  };
  return POOL.withSlot(() => despiteStalls(attempt));
}

/** The lines that are worth showing. Java's own notes and warnings are about the marker's machine. */
export function linesToShow(text: string): string[] {
  return withoutOurPaths(text).split(/[\r\n]+/)
    .filter((line) => line.trim() && !/^(NOTE: )?Picked up \w+_OPTIONS| VM warning: /.test(line))
    .map((line) => line.replace(/^\t+/, "  "));
}
