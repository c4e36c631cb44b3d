// Runs a student's tests again and again. One JVM serves as many rounds as it can, since most of
// a round's time would be the start of Java and JUnit.

import { crashIn } from "../java/crash.ts";
import { HOOK_KEY } from "../java/hook/hook.ts";
import type { JavaLauncher, JavaRun } from "../java/java_launcher.ts";
import { WROTE_TOO_MUCH } from "../reaching_out.ts";
import { hasKind } from "../refusal.ts";
import type { Limits } from "../running/limits.ts";
import { withoutOurPaths, workPaths } from "../running/temp_paths.ts";
import { despiteStalls } from "../running/stalls.ts";
import type { Conditions } from "./conditions.ts";
import { type RoundLine, RoundResults, type TestResult } from "./round_results.ts";
import type { Spoil } from "./spoils.ts";

export interface Round extends Conditions {
  spoil?: Spoil;
  seed?: number;
  /** The names of tests that are not to be run. */
  leftOut?: string[];
  /** How long one test may take. By default it is half of the timeout, as for one call. */
  hangMs?: number;
}

export interface RoundOutcome {
  results: TestResult[];
  /** A test that hung or ended Java. Those after it were not run. */
  stopper?: TestResult;
  /** Why the round did not end, if no one test is to blame. */
  trouble?: string;
  slowestMs: number;
  /** Those of the round's files that were written to. */
  written: string[];
}

const LOOK_AGAIN_MS = 50;
/** These runs are long, so they undo a flag of `jdk.ts`. JDK 8 does not know that flag. */
const COMPILE_SOON = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompileThresholdScaling=1"];
const EXITED = "It ended the program.";

interface Jvm {
  run: JavaRun;
  lineEnd: string;
  startedAt: number;
  linesRead: number;
  end(): Promise<void>;
}

export class Rounds {
  readonly #launcher: JavaLauncher;
  readonly #libraries: string[];
  readonly #classes: string[];
  readonly #limits: Limits;
  #jvm: Jvm | undefined;

  /** @param classes Those in which JUnit is to look for tests. */
  constructor(launcher: JavaLauncher, libraries: string[], classes: string[], limits: Limits) {
    this.#launcher = launcher;
    this.#libraries = libraries;
    this.#classes = classes;
    this.#limits = limits;
  }

  /** A busy machine, a kill or an earlier round may cut a round short, so it gets two tries. */
  async run(round: Round): Promise<RoundOutcome> {
    const first = await despiteStalls(() => this.#runOnce(round));
    const { trouble, stopper, results } = first;
    const lacksThreads = results.some(({ refusals }) => hasKind(refusals, "threads"));
    if (!trouble && !lacksThreads && (!stopper || stopper.message === EXITED)) return first;
    await this.end();
    return await despiteStalls(() => this.#runOnce(round));
  }

  async end(): Promise<void> {
    await this.#jvm?.end();
    this.#jvm = undefined;
  }

  async #runOnce(round: Round): Promise<RoundOutcome> {
    const { timeoutMs, signal } = this.#limits;
    const { hangMs = timeoutMs / 2 } = round;
    const jvm = await this.#jvmFor(round);
    const { child, written } = jvm.run;
    const results = new RoundResults();
    child.type(this.#orderFor(round));

    const endAt = performance.now() + timeoutMs;
    const isHung = (): boolean => results.isInTest && Date.now() - results.heardAt > hangMs;
    while (!await child.wait(LOOK_AGAIN_MS, () => readOn(jvm, results).isDone)) {
      if (isHung() || performance.now() > endAt) break;
    }
    signal.throwIfAborted();
    readOn(jvm, results);
    const outcome = { results: results.all, slowestMs: results.slowestMs, written: written() };
    if (results.isDone) return outcome;
    const ending = whyCutShort(results, jvm.run, isHung());
    await this.end();
    return { ...outcome, ...ending };
  }

  /** `Runner.java` reads the parts in this order. */
  #orderFor({ spoil, replaced, seed = 0, leftOut = [] }: Round): string {
    const { method = "", value = "" } = spoil ?? {};
    const tests = [this.#classes.join(" "), leftOut.join(" ")];
    return [HOOK_KEY, method, value, replaced.join(" "), seed, ...tests].join("\t");
  }

  async #jvmFor(round: Round): Promise<Jvm> {
    const jvm = this.#jvm;
    if (jvm && this.#canServe(jvm, round) && jvm.run.refill(round.files)) return jvm;
    await this.end();
    return this.#jvm = await this.#start(round);
  }

  #canServe({ run, lineEnd, startedAt }: Jvm, round: Round): boolean {
    // Each round may take the whole timeout, and the JVM ends itself after twice that.
    const hasTime = performance.now() - startedAt < this.#limits.timeoutMs;
    return hasTime && !run.child.isOver && lineEnd === round.lineEnd;
  }

  async #start({ files, lineEnd }: Round): Promise<Jvm> {
    const { timeoutMs, signal, onRun } = this.#limits;
    signal.throwIfAborted();
    onRun();
    const { scratch } = this.#launcher;
    const order = {
      words: [...COMPILE_SOON, "-ea", "testrunner.Runner"],
      paths: [workPaths(scratch).classes],
      // The fence lets a run read all that is in this folder, though Java finds no class there.
      classPath: [...this.#libraries, scratch],
      files,
      lineEnd,
      purpose: "tests" as const,
      limitMs: 2 * timeoutMs,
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
    return { run: await started.promise, lineEnd, startedAt: performance.now(), linesRead: 0, end };
  }
}

function readOn(jvm: Jvm, results: RoundResults): RoundResults {
  const lines = jvm.run.report.lines<RoundLine>(jvm.linesRead);
  jvm.linesRead += lines.length;
  for (const line of lines) results.add(line);
  return results;
}

/** A test is blamed only for what it was seen to do. */
function whyCutShort(
  results: RoundResults,
  { child }: JavaRun,
  isHung: boolean,
): Pick<RoundOutcome, "stopper" | "trouble"> {
  if (child.status === undefined) {
    if (isHung) return { stopper: results.stoppedBy("It did not end in time.") };
    return { trouble: "They were still running at --timeout." };
  }
  if (results.isInTest && results.hasExited) return { stopper: results.stoppedBy(EXITED) };
  if (results.isInTest && hasKind(results.refusals, "disk")) {
    return { stopper: results.stoppedBy(WROTE_TOO_MUCH) };
  }
  const said = crashIn(withoutOurPaths(child.errors))?.lines.at(-1) ?? child.lastLines[0] ?? "";
  return { trouble: `Java ended before the tests did. ${said}`.trim() };
}
