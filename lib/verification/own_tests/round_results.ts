// Reads the lines that `Listener.java` and `Spoiler.java` report during one round of tests.

import { refusalIn, type ReportLine } from "../java/report_file.ts";
import type { Refusal } from "../refusal.ts";
import { withoutOurPaths } from "../running/temp_paths.ts";

export interface TestResult {
  /** Differs for each set of parameters. It begins with the ID of its class, and a `/`. */
  id: string;
  /** As in `game.MainTest#moves`. What fails outside any test has only its class, or nothing. */
  name: string;
  /** `broken` is for a class that JUnit cannot run at all. */
  outcome: "passed" | "failed" | "skipped" | "broken";
  /** Those of the six methods that it called. */
  calls: string[];
  refusals: Refusal[];
  /** JUnit's words on a failure, and the line of the test, as in `MainTest.java:12`. */
  message: string;
  line: string;
  /** Is set if it failed as it compared two texts. */
  texts?: [expected: string, actual: string] | null;
}

export interface RoundLine extends ReportLine, Partial<Omit<TestResult, "outcome">> {
  event?: "began" | "called" | "ended" | "exited" | "done";
  /** It is empty for a class that has only come to its end. */
  outcome?: TestResult["outcome"] | "";
}

export class RoundResults {
  readonly all: TestResult[] = [];
  isDone = false;
  /** Whether the student's code called `System.exit`. */
  hasExited = false;
  /** When a test last began or ended. */
  heardAt = Date.now();
  /** The longest time between two such lines. */
  slowestMs = 0;
  /** What has begun and not ended, under its ID: an engine, then a class, and then a test. */
  readonly #open = new Map<string, string>();
  /** Since a test last ended. */
  readonly #calls: string[] = [];
  readonly #refusals: Refusal[] = [];

  get isInTest(): boolean {
    return [...this.#open.values()].some((name) => name !== "");
  }

  get refusals(): Refusal[] {
    return [...this.all.flatMap(({ refusals }) => refusals), ...this.#refusals];
  }

  add(line: RoundLine): void {
    const { event, id = "", name = "" } = line;
    const refusal = refusalIn(line);
    if (refusal) this.#refusals.push(refusal);
    if (event === "began" || event === "ended") this.#hear(line.at);
    if (event === "began") this.#open.set(id, name);
    if (event === "called") this.#calls.push(name);
    if (event === "ended") this.#end(line);
    if (event === "exited") this.hasExited = true;
    if (event === "done") this.isDone = true;
  }

  /** The test, or else the class, that is running now, as one that has failed. */
  stoppedBy(message: string): TestResult {
    const [id, name] = [...this.#open].findLast(([, name]) => name !== "")!;
    const sinceLast = { calls: this.#calls, refusals: this.#refusals };
    return { id, name, outcome: "failed", ...sinceLast, message, line: "" };
  }

  #hear(at: number): void {
    if (this.isInTest) this.slowestMs = Math.max(this.slowestMs, at - this.heardAt);
    this.heardAt = at;
  }

  #end({ id = "", name = "", outcome, message = "", line = "", texts }: RoundLine): void {
    this.#open.delete(id);
    const sinceLast = { calls: this.#calls.splice(0), refusals: this.#refusals.splice(0) };
    if (!outcome) return;
    const words = withoutOurPaths(message).replace(/\s+/g, " ").trim();
    this.all.push({ id, name, outcome, ...sinceLast, message: words, line, texts });
  }
}

/** Whether `inner` is that very test, or is inside it as a test is inside its class. */
export function isWithin(inner: TestResult, outer: TestResult): boolean {
  return `${inner.id}/`.startsWith(`${outer.id}/`);
}

/** The name of its method, or else of its class. */
export function shortNameOf({ name }: TestResult): string {
  return name.replace(/.*[.#]/, "");
}
