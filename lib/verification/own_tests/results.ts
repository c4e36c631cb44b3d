// Reads the lines that `Listener.java` writes during one round of a student's tests.

import { withoutOurPaths } from "../running/scratch.ts";

export interface TestResult {
  /** Differs for each set of parameters. */
  id: string;
  /** As in `game.MainTest#moves`. What fails outside any test has only its class, or nothing. */
  name: string;
  outcome: "passed" | "failed" | "skipped";
  /** Those of the six methods that it called. */
  calls: string[];
  /** JUnit's words on a failure, and the line of the test, as in `MainTest.java:12`. */
  message: string;
  place: string;
}

const OUTCOMES: Record<string, TestResult["outcome"]> = {
  SUCCESSFUL: "passed",
  FAILED: "failed",
  ABORTED: "skipped",
};

export class Results {
  readonly all: TestResult[] = [];
  /** Those of the six methods that were called since a test last ended. */
  readonly calls: string[] = [];
  isDone = false;
  /** When a test last began or ended. */
  heardAt = performance.now();
  /** The longest time between two such lines. */
  slowestMs = 0;
  /** What has begun and not ended: an engine, then a class, and then a test. */
  readonly #open = new Map<string, string>();
  #unfinishedLine = "";

  /** The name of the test, or else of the class, that is running now. */
  get running(): string | undefined {
    return [...this.#open.values()].findLast((name) => name !== "");
  }

  add(text: string): void {
    const lines = (this.#unfinishedLine + text).split(/\r?\n/);
    this.#unfinishedLine = lines.pop()!;
    for (const line of lines) this.#read(line);
  }

  #read(line: string): void {
    const [kind, ...parts] = line.split("\t");
    const [id = "", name = ""] = parts;
    if (kind === "called") {
      this.calls.push(...parts);
      return;
    }
    const now = performance.now();
    if (this.running) this.slowestMs = Math.max(this.slowestMs, now - this.heardAt);
    this.heardAt = now;
    if (kind === "began") this.#open.set(id, name);
    if (kind === "ended") this.#end(parts);
    if (kind === "done") this.isDone = true;
  }

  #end([id = "", name = "", status = "", words = "", place = ""]: string[]): void {
    this.#open.delete(id);
    const outcome = OUTCOMES[status];
    const message = withoutOurPaths(words).replace(/ +/g, " ").trim();
    const calls = this.calls.splice(0);
    if (outcome) this.all.push({ id, name, outcome, calls, message, place });
  }
}
