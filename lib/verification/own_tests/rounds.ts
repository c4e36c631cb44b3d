// Runs a student's tests again and again. One JVM serves as many rounds as it can, since most of
// a round's time would be the start of Java and JUnit.

import { CLASSES } from "../java/compile.ts";
import { crashIn } from "../java/crash.ts";
import type { JavaLauncher, JavaRun } from "../java/launcher.ts";
import type { Limits } from "../running/limits.ts";
import { type Files, withoutOurPaths } from "../running/scratch.ts";
import { despiteStalls } from "../running/stalls.ts";
import { Results, type TestResult } from "./results.ts";

export interface Round {
  /** What the tests find in their folder. */
  files: Files;
  /** The method that does nothing, and which of its fixed values it returns. */
  spoiled?: { method: string; way: number };
  seed?: number;
  /** The names of tests that are not to be run. */
  leftOut?: string[];
  /** How long one test may take. By default it is half of the timeout, as for one call. */
  hangMs?: number;
}

export interface Outcome {
  results: TestResult[];
  /** A test that hung or ended Java. Those after it were not run. */
  stopper?: TestResult;
  /** Why the round did not end, if no one test is to blame. */
  trouble?: string;
  slowestMs: number;
  /** Those of the round's files that were written to. */
  written: string[];
}

/** From a run's own folder. */
const PATH_TO_CLASSES = `../../${CLASSES}`;
const LOOK_AGAIN_MS = 100;
/** These runs are long, so they undo a flag of `jdk.ts`. JDK 8 does not know that flag. */
const COMPILE_SOON = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompileThresholdScaling=1"];

interface Jvm {
  run: JavaRun;
  startedAt: number;
  end(): Promise<void>;
}

export class Rounds {
  readonly #launcher: JavaLauncher;
  readonly #libraries: string[];
  readonly #classes: string[];
  readonly #limits: Limits;
  #jvm: Jvm | undefined;
  #results = new Results();

  /** @param classes Those in which JUnit is to look for tests. */
  constructor(launcher: JavaLauncher, libraries: string[], classes: string[], limits: Limits) {
    this.#launcher = launcher;
    this.#libraries = libraries;
    this.#classes = classes;
    this.#limits = limits;
  }

  run(round: Round): Promise<Outcome> {
    return despiteStalls(() => this.#runOnce(round));
  }

  async end(): Promise<void> {
    await this.#jvm?.end();
    this.#jvm = undefined;
  }

  async #runOnce(round: Round): Promise<Outcome> {
    const { timeoutMs, signal } = this.#limits;
    const { files, spoiled, seed = 0, leftOut = [], hangMs = timeoutMs / 2 } = round;
    const { run } = await this.#jvmWith(files);
    const results = this.#results = new Results();
    const { method = "", way = 0 } = spoiled ?? {};
    run.child.type([method, way, seed, this.#classes.join(" "), leftOut.join(" ")].join("\t"));

    const endAt = performance.now() + timeoutMs;
    const isHung = (): boolean => !!results.running && performance.now() - results.heardAt > hangMs;
    while (!await run.child.wait(LOOK_AGAIN_MS, () => results.isDone)) {
      if (isHung() || performance.now() > endAt) break;
    }
    signal.throwIfAborted();
    const outcome = { results: results.all, slowestMs: results.slowestMs, written: run.written() };
    if (results.isDone) return outcome;
    const ending = whyCutShort(results, run, isHung());
    await this.end();
    return { ...outcome, ...ending };
  }

  async #jvmWith(files: Files): Promise<Jvm> {
    const jvm = this.#jvm;
    // Each round may take the whole timeout, and the JVM ends itself after twice that.
    const hasTime = jvm && performance.now() - jvm.startedAt < this.#limits.timeoutMs;
    if (hasTime && !jvm.run.child.isOver && jvm.run.refill(files)) return jvm;
    await this.end();
    return this.#jvm = await this.#start(files);
  }

  async #start(files: Files): Promise<Jvm> {
    const { timeoutMs, signal, onRun } = this.#limits;
    signal.throwIfAborted();
    onRun();
    const order = {
      words: [...COMPILE_SOON, "-ea", "testrunner.Runner", PATH_TO_CLASSES],
      // The fence lets a run read all that is below ".", though Java finds no class there.
      classPath: [...this.#libraries, "."],
      files,
      limitMs: 2 * timeoutMs,
      signal,
      onOutput: (text: string): void => this.#results.add(text),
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
    return { run: await started.promise, startedAt: performance.now(), end };
  }
}

function whyCutShort(
  { running: name, calls }: Results,
  { child }: JavaRun,
  isHung: boolean,
): Pick<Outcome, "stopper" | "trouble"> {
  const hasEnded = child.status !== undefined;
  if (!hasEnded && !isHung) return { trouble: "They were still running at --timeout." };
  if (!name) {
    const said = crashIn(withoutOurPaths(child.errors))?.lines.at(-1) ?? child.lastLines[0] ?? "";
    return { trouble: `Java ended before any test. ${said}`.trim() };
  }
  const message = hasEnded ? "It ended the program." : "It did not end in time.";
  return { stopper: { id: name, name, outcome: "failed", calls, message, place: "" } };
}
