/** How much of a program's latest output is kept, to look for a prompt or to show. */
const TAIL_LENGTH = 2000;
/** A pipe stays open after a wrapper script ends if what it started lives on. */
const DRAIN_MS = 300;

export interface Watchers {
  onOutput(text: string): void;
  /** Ends every wait, for a timeout or Ctrl-C. */
  signal: AbortSignal;
}

/** A running program that can be typed to and waited on, and never holds up its caller. */
export class Child {
  /** The end of what it printed, on either stream. */
  tail = "";
  /** The end of what it has printed since it was last typed to. */
  reply = "";
  heardAt = performance.now();
  /** Its exit status, once it has ended and its output has been read. */
  status: Deno.CommandStatus | undefined;
  readonly #process: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #readers: ReadableStreamDefaultReader<Uint8Array>[];
  readonly #signal: AbortSignal;
  #wake = (): void => {};

  constructor([program, ...args]: string[], cwd: string, { onOutput, signal }: Watchers) {
    this.#process = new Deno.Command(program!, {
      args,
      cwd,
      // Python would leave a cache in the solution's folder.
      env: { PYTHONDONTWRITEBYTECODE: "1" },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#input = this.#process.stdin.getWriter();
    this.#readers = [this.#process.stdout.getReader(), this.#process.stderr.getReader()];
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#wake());
    const drained = Promise.all([
      this.#listen(this.#readers[0]!, onOutput),
      this.#listen(this.#readers[1]!, () => {}),
    ]);
    this.#process.status.then(async (status) => {
      await within(DRAIN_MS, drained);
      this.status = status;
      this.#wake();
    });
  }

  get isOver(): boolean {
    return this.status !== undefined || this.#signal.aborted;
  }

  /** A program may rightly end before it has read everything, so a failed write is no matter. */
  type(line: string): void {
    this.reply = "";
    // A terminal would echo the Enter.
    this.tail += "\n";
    this.heardAt = performance.now();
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
    return this.#until(isDone, () => this.heardAt + ms);
  }

  /** Ends the program if it is still running, and lets go of its pipes. */
  async end(): Promise<void> {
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
      await within(ms, new Promise<void>((resolve) => this.#wake = resolve));
    }
    return true;
  }

  async #listen(
    reader: ReadableStreamDefaultReader<Uint8Array>,
    onText: (text: string) => void,
  ): Promise<void> {
    const decoder = new TextDecoder();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const text = decoder.decode(read.value, { stream: true });
      this.tail = (this.tail + text).slice(-TAIL_LENGTH);
      this.reply = (this.reply + text).slice(-TAIL_LENGTH);
      this.heardAt = performance.now();
      onText(text);
      this.#wake();
    }
  }
}

async function within(ms: number, promise: Promise<unknown>): Promise<void> {
  const timeout = Promise.withResolvers<void>();
  const timer = setTimeout(timeout.resolve, ms);
  await Promise.race([promise.catch(() => {}), timeout.promise]);
  clearTimeout(timer);
}
