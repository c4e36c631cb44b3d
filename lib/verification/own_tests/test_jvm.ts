// Runs a student's tests again and again. One JVM serves as many rounds as it can, since most of
// a round's time would be the start of Java and JUnit.

import { crashIn } from "../java/crash.ts";
import type { JavaLauncher, JavaRun } from "../java/java_launcher.ts";
import { hasKind } from "../refusal.ts";
import { despiteStalls, isMachineBusy } from "../running/clock.ts";
import type { Limits } from "../running/limits.ts";
import { CLASSES, withoutOurPaths } from "../running/temp_paths.ts";
import type { Conditions } from "./conditions.ts";
import type { Spoil } from "./spoils.ts";
import { type LogLine, TestLog, type TestResult } from "./test_log.ts";

/** One run of the tests, from the first to the last. */
export interface Round extends Conditions {
  spoil?: Spoil;
  seed?: number;
  /** The names of tests that are not to be run. */
  leftOut?: string[];
  /** How long one test may take. By default it is half of the timeout, as for one call. */
  hangMs?: number;
}

/** What came of one try at a round. */
export interface Attempt {
  results: TestResult[];
  /** A test that hung or ended Java. Those after it were not run. */
  stopper?: TestResult;
  /** Why the round did not end, if no one test is to blame. */
  trouble?: string;
  /** Names what went wrong, if the machine or an earlier round may have done that. */
  doubt?: string;
  slowestMs: number;
  /** Those of the round's files that were written to. */
  written: string[];
}

export interface TestClasses {
  /** Those in which JUnit is to look for tests. */
  tests: string[];
  /** Those whose six methods get hooks. */
  program: string[];
}

/** A round's `hangMs` is never more than this many timeouts. */
export const MAX_HANG_TIMEOUTS = 2;
/** A round has this many, and its `hangMs` too. The first has to start Java and JUnit. */
const ROUND_TIMEOUTS = 2;
const LOOK_AGAIN_MS = 50;
/** These runs are long, so they undo a flag of `jdk.ts`. JDK 8 does not know that flag. */
const COMPILE_SOON = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompileThresholdScaling=1"];

interface Jvm {
  run: JavaRun;
  lineEnd: string;
  linesRead: number;
  end(): Promise<void>;
}

export class TestJvm {
  readonly #launcher: JavaLauncher;
  readonly #libraries: string[];
  readonly #classes: TestClasses;
  readonly #limits: Limits;
  #jvm: Jvm | undefined;

  constructor(launcher: JavaLauncher, libraries: string[], classes: TestClasses, limits: Limits) {
    this.#launcher = launcher;
    this.#libraries = libraries;
    this.#classes = classes;
    this.#limits = limits;
  }

  run(round: Round): Promise<Attempt> {
    return despiteStalls(() => this.#attempt(round));
  }

  async end(): Promise<void> {
    await this.#jvm?.end();
    this.#jvm = undefined;
  }

  async #attempt(round: Round): Promise<Attempt> {
    const { timeoutMs, signal } = this.#limits;
    const { hangMs = timeoutMs / 2 } = round;
    const jvm = await this.#jvmFor(round);
    const { child, written } = jvm.run;
    const log = new TestLog();
    child.type(this.#orderFor(round));

    const endAt = performance.now() + ROUND_TIMEOUTS * timeoutMs + hangMs;
    const isHung = (): boolean => log.isInTest && Date.now() - log.heardAt > hangMs;
    while (!await child.wait(LOOK_AGAIN_MS, () => readOn(jvm, log).isDone)) {
      if (isHung() || performance.now() > endAt) break;
    }
    signal.throwIfAborted();
    const { results, slowestMs } = readOn(jvm, log);
    const attempt = { results, slowestMs, written: written() };
    const lacksThreads = results.some(({ refusals }) => hasKind(refusals, "threads"));
    if (log.isDone && !lacksThreads) return attempt;
    const ending = log.isDone ? { doubt: "threads" } : await whyCutShort(log, jvm.run, isHung());
    await this.end();
    return { ...attempt, ...ending };
  }

  /** `Round.java` reads the parts in this order. */
  #orderFor({ spoil, replaced, corrected, seed = 0, leftOut = [] }: Round): string {
    const { program, tests } = this.#classes;
    const { method = "", value = "" } = spoil ?? {};
    const parts = [[method], [value], replaced, corrected, [seed], program, tests, leftOut];
    return parts.map((words) => words.join(" ")).join("\t");
  }

  async #jvmFor(round: Round): Promise<Jvm> {
    const jvm = this.#jvm;
    const canServe = jvm && !jvm.run.child.isOver && jvm.lineEnd === round.lineEnd;
    if (canServe && jvm.run.refill(round.files)) return jvm;
    await this.end();
    return this.#jvm = await this.#start(round);
  }

  async #start({ files, lineEnd }: Round): Promise<Jvm> {
    const { timeoutMs, signal, onRun } = this.#limits;
    signal.throwIfAborted();
    onRun();
    const order = {
      words: [...COMPILE_SOON, "-ea", "testrunner.Runner", CLASSES],
      classPath: [...this.#libraries, CLASSES],
      files,
      lineEnd,
      purpose: "tests" as const,
      limitMs: (ROUND_TIMEOUTS + MAX_HANG_TIMEOUTS) * timeoutMs,
      signal,
    };
    const started = Promise.withResolvers<JavaRun>();
    const released = Promise.withResolvers<void>();
    const ended = this.#launcher.run(order, (run) => {
      started.resolve(run);
      return released.promise;
    });
    ended.catch(started.reject);
    const end = (): Promise<void> => {
      released.resolve();
      return ended;
    };
    return { run: await started.promise, lineEnd, linesRead: 0, end };
  }
}

function readOn(jvm: Jvm, log: TestLog): TestLog {
  const lines = jvm.run.report.lines<LogLine>(jvm.linesRead);
  jvm.linesRead += lines.length;
  for (const line of lines) log.add(line);
  return log;
}

/** A test is blamed only for what it was seen to do. */
async function whyCutShort(
  log: TestLog,
  { child }: JavaRun,
  isHung: boolean,
): Promise<Pick<Attempt, "stopper" | "trouble" | "doubt">> {
  if (log.isInTest && log.stoppedBy) {
    const stopper = log.runningAs("failed", log.stoppedBy);
    // An earlier round may have used up the memory or the disk.
    return { stopper, doubt: stopper.name };
  }
  if (child.status) {
    const said = crashIn(withoutOurPaths(child.errors))?.lines.at(-1) ?? child.lastLines[0] ?? "";
    return { trouble: `Java ended before the tests did. ${said}`.trim(), doubt: "ended" };
  }
  if (!isHung) return { trouble: "Time ran out before they ended.", doubt: "slow" };
  await child.end();
  const stopper = log.runningAs(isMachineBusy() ? "late" : "failed", "It did not end in time.");
  return { stopper, doubt: `${stopper.name} ${stopper.outcome}` };
}
