import { fileURLToPath, pathToFileURL } from "node:url";
import { beforeDeadline, eventually } from "./deadline.ts";
import { fileTest, type Need, type Scratch } from "./scratch.ts";

export const MAIN = fileURLToPath(new URL("../../main.ts", import.meta.url));

/** The real program, running in a scratch folder. */
export class Running {
  stdout = "";
  stderr = "";
  readonly child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #readers: ReadableStreamDefaultReader<string>[] = [];
  readonly #drained: Promise<unknown>;
  #hasEnded = false;

  constructor(
    scratch: Scratch,
    args: string[],
    {
      permissions = ["-RW"],
      denoFlags = [] as string[],
      noColor = "1",
      env = {},
      wrap = (command: string[]) => command,
    } = {},
  ) {
    const command = [Deno.execPath(), "run", ...permissions, ...denoFlags, MAIN, ...args];
    const [program, ...words] = wrap(command);
    this.child = new Deno.Command(program!, {
      args: words,
      cwd: scratch.folder,
      env: { NO_COLOR: noColor, ...env },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#input = this.child.stdin.getWriter();
    this.#drained = Promise.all([this.#drain("stdout"), this.#drain("stderr")])
      .then(() => this.#hasEnded = true);
    scratch.cleanUps.push(() => this.#end());
  }

  /** Asks first, so that the program can end its own children. */
  async #end() {
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      try {
        this.child.kill(signal);
        await beforeDeadline(() => signal, this.child.status, 5000);
      } catch {
        // It has ended already, or it needs the next signal.
      }
    }
    await Promise.allSettled([this.#input.abort(), ...this.#readers.map((one) => one.cancel())]);
  }

  /** Says what a test was waiting for, and what the program had printed by then. */
  #describe(what: unknown) {
    return () => `${what}. It printed:\n${this.stdout.slice(-500)}\n${this.stderr.slice(-500)}`;
  }

  async #drain(stream: "stdout" | "stderr") {
    const reader = this.child[stream].pipeThrough(new TextDecoderStream()).getReader();
    this.#readers.push(reader);
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      this[stream] += read.value;
    }
  }

  /** A correct program may end before it has read everything. */
  async type(text: string) {
    const written = this.#input.write(new TextEncoder().encode(text)).catch(() => {});
    await beforeDeadline(this.#describe("it to read its input"), written);
  }

  /** Waits until either stream has shown `pattern`. */
  async until(pattern: RegExp) {
    const isShown = () => pattern.test(this.stdout) || pattern.test(this.stderr);
    await eventually(this.#describe(pattern), () => isShown() || this.#hasEnded);
    if (!isShown()) throw new Error(`It ended without ${this.#describe(pattern)()}`);
  }

  /** What `| head` does when it has had enough. */
  async closeStdout() {
    await beforeDeadline(this.#describe("its output to close"), this.#readers[0]!.cancel());
  }

  async closeStdin() {
    await beforeDeadline(this.#describe("its input to close"), this.#input.close().catch(() => {}));
  }

  async ended() {
    const ending = Promise.all([this.child.status, this.#drained]);
    const [{ code, signal }] = await beforeDeadline(this.#describe("its end"), ending);
    await this.closeStdin();
    return { code, signal, stdout: this.stdout, stderr: this.stderr };
  }
}

/** Runs the program to its end on the input given. */
export async function run(scratch: Scratch, args: string[], input = "") {
  const running = new Running(scratch, args);
  await running.type(input);
  await running.closeStdin();
  return await running.ended();
}

export function processTest(
  name: string,
  body: (scratch: Scratch) => Promise<void>,
  needs: Need[] = [],
) {
  fileTest(name, body, ["run", ...needs]);
}

/** Output with its one varying number made constant. */
export function untimed(text: string) {
  return text.replace(/in \d+ milliseconds/, "in 0 milliseconds");
}

/** The sample's game with seed 42. */
export const SEED_42 = {
  results: "The warrior made 36 valid moves in 0 milliseconds. The final score is 14 points.\n\n" +
    "    #    #    #    #    #\n".repeat(3) + "    #    #    #    #   -4\n" +
    "    #    #    #    #    #\n",
  file: "# # # # #\n".repeat(3) + "# # # # -4\n# # # # #\n",
};

/** Options for `Running` that put the program on a pretend terminal. */
export const ON_TERMINAL = {
  denoFlags: ["--preload", import.meta.resolve("./pretend_terminal.ts")],
};

export function jsonLines({ stdout }: { stdout: string }) {
  return stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
}

export const RACING_CLOCK = ["--preload", import.meta.resolve("./racing_clock.ts")];

/** The command that runs a solution with these habits. */
export function studentCommand(habits: string) {
  const script = fileURLToPath(new URL("./student.ts", import.meta.url));
  return [Deno.execPath(), "run", "-RW", script, ...habits.split(" ")];
}

/** Options for `Running` that run `code` before the program, and after what `base` loads. */
export function preloading(scratch: Scratch, code: string, base = { denoFlags: [] as string[] }) {
  const script = pathToFileURL(scratch.write("preload.ts", code)).href;
  return { denoFlags: [...base.denoFlags, "--preload", script] };
}
