import { fileURLToPath, pathToFileURL } from "node:url";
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
    { denoFlags = [] as string[], noColor = "1", env = {} } = {},
  ) {
    this.child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-RW", ...denoFlags, MAIN, ...args],
      cwd: scratch.folder,
      env: { NO_COLOR: noColor, ...env },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#input = this.child.stdin.getWriter();
    this.#drained = Promise.all([this.#drain("stdout"), this.#drain("stderr")])
      .then(() => this.#hasEnded = true);
  }

  async #drain(stream: "stdout" | "stderr") {
    const reader = this.child[stream].pipeThrough(new TextDecoderStream()).getReader();
    this.#readers.push(reader);
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      this[stream] += read.value;
    }
  }

  /** The program may rightly end before it has read everything. */
  async type(text: string) {
    await this.#input.write(new TextEncoder().encode(text)).catch(() => {});
  }

  /** Waits until either stream has shown `pattern`. */
  async until(pattern: RegExp) {
    while (!pattern.test(this.stdout) && !pattern.test(this.stderr)) {
      if (this.#hasEnded) throw new Error(`Ended without ${pattern}: ${this.stderr}`);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }

  /** What `| head` does when it has had enough. */
  async closeStdout() {
    await this.#readers[0]!.cancel();
  }

  async closeStdin() {
    await this.#input.close().catch(() => {});
  }

  async ended() {
    const { code, signal } = await this.child.status;
    await Promise.all([this.#drained, this.closeStdin()]);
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
  const script = fileURLToPath(new URL("../verification/student.ts", import.meta.url));
  return [Deno.execPath(), "run", "-RW", script, ...habits.split(" ")];
}

/** Options for `Running` that run `code` before the program, and after what `base` loads. */
export function preloading(scratch: Scratch, code: string, base = { denoFlags: [] as string[] }) {
  const script = pathToFileURL(scratch.write("preload.ts", code)).href;
  return { denoFlags: [...base.denoFlags, "--preload", script] };
}
