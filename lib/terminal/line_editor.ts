import process from "node:process";
import { createInterface, type Interface } from "node:readline";
import { completionsOf } from "../disk/wildcards.ts";
import { STATUS } from "./failure.ts";
import { print } from "./output.ts";
import { readKeysFrom } from "./raw_terminal.ts";
import { onEndingSignal } from "./signals.ts";
import { isPrintable, printable } from "./text.ts";

/** Questions with arrow keys and Tab. Unlike `Deno.stdin`, it reads accents on Windows too. */
export class LineEditor {
  readonly #editor: Interface = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: true,
    completer: (
      line: string,
    ) => [this.#isPath ? completionsOf(line).filter(isPrintable) : [], line],
  });
  /** It keeps the lines that are pasted ahead of their questions. */
  readonly #lines = this.#editor[Symbol.asyncIterator]();
  readonly #stopListening = onEndingSignal((status) => this.#leave(status));
  #linesAhead = 0;
  #isClosed = false;
  #isPath = false;

  constructor() {
    this.#editor.on("SIGINT", () => this.#leave(STATUS.interrupted));
    // A process that suspends itself under `deno task` freezes the terminal.
    this.#editor.on("SIGTSTP", () => {});
    this.#editor.on("line", () => this.#linesAhead++);
    this.#editor.on("close", () => this.#isClosed = true);
  }

  /** Gives nothing once the input has ended. */
  async ask(question: string, isPath: boolean): Promise<string | undefined> {
    this.#isPath = isPath;
    const isAnswered = this.#linesAhead-- > 0 || this.#isClosed;
    if (!isAnswered) {
      this.#editor.setPrompt(question);
      this.#editor.prompt();
    }
    const { done, value } = await this.#lines.next();
    // Ctrl-D is a key, and leaves the stream open. Some Windows consoles end it on Ctrl-C.
    if (done && process.stdin.readableEnded) this.#leave(STATUS.interrupted);
    if (isAnswered) print(`${question}${printable(value ?? "")}\n`);
    else if (done) print("\n");
    return value;
  }

  close(): void {
    this.#stopListening();
    this.#editor.close();
    readKeysFrom(process.stdin);
  }

  #leave(status: number): void {
    try {
      this.#editor.close();
      print("\n");
    } finally {
      Deno.exit(status);
    }
  }
}
