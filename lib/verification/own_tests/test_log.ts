// Reads the lines that `Listener.java` and `Spoiler.java` report during one round of tests.

import { refusalIn, type ReportLine } from "../java/report_file.ts";
import type { MethodName } from "../method_names.ts";
import { WROTE_TOO_MUCH } from "../reaching_out.ts";
import type { Refusal } from "../refusal.ts";
import { withoutOurPaths } from "../running/temp_paths.ts";

export interface TestResult {
  /** Differs for each set of parameters. It begins with the ID of its class, and a `/`. */
  id: string;
  /** As in `game.MainTest#moves`. What fails outside any test has only its class, or nothing. */
  name: string;
  /** `broken` is for a class that JUnit cannot run. `late` may be the fault of a busy machine. */
  outcome: "passed" | "failed" | "skipped" | "broken" | "late";
  /** How often JUnit ran it, which is more than once for a `@RepeatedTest`. */
  times: number;
  /** Those of the six methods that it called. */
  calls: MethodName[];
  refusals: Refusal[];
  /** Whether something was thrown in it after it had called the spoiled method. */
  hasThrown: boolean;
  /** JUnit's words on a failure, and the line of the test, as in `MainTest.java:12`. */
  message: string;
  line: string;
  /** Whether it failed at a check of its own, and not by a crash or a hang. */
  isAssertion?: boolean;
  /** Is set if it failed as it compared two texts. */
  texts?: [expected: string, actual: string] | null;
}

export interface LogLine extends ReportLine, Partial<Omit<TestResult, "outcome">> {
  event?: "began" | "called" | "threw" | "ended" | "stopped" | "done";
  /** It is empty for a class that has only come to its end. */
  outcome?: TestResult["outcome"] | "";
}

type Traces = Pick<TestResult, "calls" | "refusals" | "hasThrown">;

export class TestLog {
  isDone = false;
  /** Is set if the student's code has ended Java, and says how. */
  stoppedBy: string | undefined;
  /** When a test last began or ended. */
  heardAt = Date.now();
  /** The longest time between two such lines. */
  slowestMs = 0;
  readonly #results = new Map<string, TestResult>();
  /** What has begun and not ended, under its ID: an engine, then a class, and then a test. */
  readonly #open = new Map<string, string>();
  #sinceLastEnd = noTraces();

  get results(): TestResult[] {
    return [...this.#results.values()];
  }

  get isInTest(): boolean {
    return [...this.#open.values()].some((name) => name !== "");
  }

  add(line: LogLine): void {
    const { event, id = "", name = "" } = line;
    const refusal = refusalIn(line);
    if (refusal) this.#sinceLastEnd.refusals.push(refusal);
    if (refusal?.kind === "disk") this.stoppedBy = WROTE_TOO_MUCH;
    if (event === "began" || event === "ended") this.#hear(line.at);
    if (event === "began") this.#open.set(id, name);
    if (event === "called") this.#sinceLastEnd.calls.push(name as MethodName);
    if (event === "threw") this.#sinceLastEnd.hasThrown = true;
    if (event === "ended") this.#end(line);
    if (event === "stopped") this.stoppedBy = line.message;
    if (event === "done") this.isDone = true;
  }

  /** The test, or else the class, that is running now, as one that has ended in this way. */
  runningAs(outcome: "failed" | "late", message: string): TestResult {
    const [id, name] = [...this.#open].findLast(([, name]) => name !== "")!;
    return { id, name, outcome, times: 1, ...this.#sinceLastEnd, message, line: "" };
  }

  #hear(at: number): void {
    if (this.isInTest) this.slowestMs = Math.max(this.slowestMs, at - this.heardAt);
    this.heardAt = at;
  }

  #end(ended: LogLine): void {
    const { id = "", name = "", outcome, message = "", line = "", isAssertion, texts } = ended;
    const traces = this.#sinceLastEnd;
    this.#sinceLastEnd = noTraces();
    this.#open.delete(id);
    if (!outcome) return;
    const before = this.#results.get(id);
    // Repetitions are one test, and it fails if any of them does.
    if (before && (before.outcome === "failed" || outcome === "skipped")) return;
    const words = withoutOurPaths(message).replace(/\s+/g, " ").trim();
    const times = 1 + (before?.times ?? 0);
    const failure = { message: words, line, isAssertion, texts };
    this.#results.set(id, { id, name, outcome, times, ...traces, ...failure });
  }
}

function noTraces(): Traces {
  return { calls: [], refusals: [], hasThrown: false };
}

/** Whether `inner` is that very test, or is inside it as a test is inside its class. */
export function isWithin(inner: TestResult, outer: TestResult): boolean {
  return `${inner.id}/`.startsWith(`${outer.id}/`);
}

/** The name of its method, or else of its class. */
export function shortNameOf({ name }: TestResult): string {
  return name.replace(/.*[.#]/, "");
}

export function shortNamesOf(tests: TestResult[]): string[] {
  return [...new Set(tests.map(shortNameOf))];
}
