// Finds out which of a student's tests are sound, and which ways of spoiling those catch.

import { namesOf } from "../verdict.ts";
import type { Conditions } from "./conditions.ts";
import { isWithin, type TestResult } from "./round_results.ts";
import type { Round } from "./rounds.ts";
import { type Spoil, SPOILS } from "./spoils.ts";
import type { TestCode } from "./test_code.ts";
import type { WholeRound, WholeRounds } from "./whole_rounds.ts";

/** Only a test that is `sound` earns: it checks something, and passes every time on right code. */
export type Standing =
  | "sound"
  | "no check"
  | "by chance"
  | "only once"
  | "failed"
  | "skipped"
  | "broken";

export interface TriedTest extends TestResult {
  standing: Standing;
  /** The methods for which ours stood in. */
  replaced: string[];
}

export interface TestEvidence {
  tests: TriedTest[];
  caught: Spoil[];
}

export interface TestPlan {
  conditions: Conditions[];
  /** The methods that are not written yet. */
  stubs: string[];
  code: TestCode;
  /** How long the tests that draw a direction may be repeated for. */
  repeatMs: number;
}

/** A test that fails once in eight times gets through this many less than once in 3,000. */
const REPEATS = 60;
const WRITER = "WriteBoardToFile";

/** Throws `CannotRun` if a round gives no answer. */
export function gatherEvidence(rounds: WholeRounds, plan: TestPlan): Promise<TestEvidence> {
  return new Inquiry(rounds, plan).gather();
}

class Inquiry {
  readonly #rounds: WholeRounds;
  readonly #plan: TestPlan;
  readonly #tests = new Map<string, TriedTest>();
  readonly #caught = new Set<Spoil>();

  constructor(rounds: WholeRounds, plan: TestPlan) {
    this.#rounds = rounds;
    this.#plan = plan;
  }

  async gather(): Promise<TestEvidence> {
    for (const [i, conditions] of this.#plan.conditions.entries()) {
      if (this.#caught.size === SPOILS.length) break;
      const isWorthIt = [...this.#tests.values()].some((test) => this.#mayHelp(conditions, test));
      if (i === 0 || isWorthIt) await this.#tryUnder(conditions);
    }
    return { tests: [...this.#tests.values()], caught: [...this.#caught] };
  }

  #mayHelp({ replaced }: Conditions, { standing, name, calls }: TriedTest): boolean {
    if (standing === "sound" || standing === "no check") return false;
    if (this.#plan.code.endsInFail(name)) return false;
    // JUnit 4 calls a class broken if the code that makes its parameters throws.
    if (standing === "broken") return replaced.length > 0;
    return standing === "failed" || calls.some((method) => replaced.includes(method));
  }

  async #tryUnder(conditions: Conditions): Promise<void> {
    const first = await this.#rounds.runFirst(conditions);
    const { round } = first;
    const tests = first.results.filter(({ id }) => this.#tests.get(id)?.standing !== "sound")
      .map((result) => this.#asTried(result, conditions));
    await this.#markByChance(round, tests, first.results);
    await this.#markOnlyOnce(round, tests);
    const catchers = await this.#catchersAmong(soundIn(tests), first);
    // A test may fail for no reason but the number of rounds before it.
    await this.#markOnlyOnce(round, tests);
    for (const [spoil, some] of catchers) {
      if (soundIn(some).length > 0) this.#caught.add(spoil);
    }
    this.#keep(tests);
  }

  #asTried(result: TestResult, { replaced }: Conditions): TriedTest {
    const { outcome, name } = result;
    if (!this.#plan.code.checksSomething(name)) {
      return { ...result, replaced, standing: "no check" };
    }
    return { ...result, replaced, standing: outcome === "passed" ? "sound" : outcome };
  }

  /** Of a test's failures, the first on right code is the one to show. */
  #keep(tests: TriedTest[]): void {
    for (const test of tests) {
      const before = this.#tests.get(test.id);
      const isNews = test.standing === "sound" ||
        test.replaced.length > (before?.replaced.length ?? -1);
      if (isNews) this.#tests.set(test.id, test);
    }
    // A class whose set-up failed before has now come to its tests.
    for (const old of this.#tests.values()) {
      const hasRun = tests.some((test) => test.id !== old.id && isWithin(test, old));
      if (hasRun && !tests.includes(old)) this.#tests.delete(old.id);
    }
  }

  /** Repeats the tests that draw a direction, each time with other draws. */
  async #markByChance(round: Round, tests: TriedTest[], all: TestResult[]): Promise<void> {
    const drawing = tests.filter(({ id, standing, calls }) => {
      const mayVary = standing === "sound" || standing === "failed" && !this.#tests.has(id);
      return mayVary && calls.includes("GenerateDirection");
    });
    const others = namesOf(all).filter((name) => !namesOf(drawing).includes(name));
    const leftOut = [...round.leftOut ?? [], ...others];
    const seen = new Map(drawing.map(({ id }) => [id, new Set<string>()]));
    const varies = ({ id }: TriedTest): boolean => seen.get(id)!.size > 1;
    const endAt = performance.now() + this.#plan.repeatMs;
    for (let seed = 0; seed < REPEATS; seed++) {
      if (drawing.every(varies) || performance.now() > endAt) break;
      const { results } = await this.#rounds.run({ ...round, leftOut, seed });
      for (const { id, outcome } of results) seen.get(id)?.add(outcome);
    }
    for (const test of drawing.filter(varies)) test.standing = "by chance";
  }

  async #markOnlyOnce(round: Round, tests: TriedTest[]): Promise<void> {
    if (soundIn(tests).length === 0) return;
    const again = await this.#rounds.run(round);
    for (const test of soundIn(tests)) {
      if (!passesIn(again, test)) test.standing = "only once";
    }
  }

  /** For each way of spoiling that is not yet caught, the tests that fail because of it. */
  async #catchersAmong(
    sound: TriedTest[],
    { round, results, written }: WholeRound,
  ): Promise<Map<Spoil, TriedTest[]>> {
    const catchers = new Map<Spoil, TriedTest[]>();
    const called = new Set(results.flatMap(({ calls }) => calls));
    for (const method of called) {
      const spoils = SPOILS.filter((one) => one.method === method && !this.#caught.has(one));
      const counting = spoils.length > 0 ? await this.#countingFor(method, sound, round) : [];
      for (const spoil of spoils) {
        let failing = await this.#failingIn({ ...round, spoil }, counting);
        if (failing.length === 0 && method === WRITER) {
          failing = await this.#failingWithout(written, { ...round, spoil }, counting);
        }
        catchers.set(spoil, failing);
      }
    }
    return catchers;
  }

  /** For a stub, only a test that fails on the stub counts. So the starter earns nothing. */
  async #countingFor(method: string, sound: TriedTest[], round: Round): Promise<TriedTest[]> {
    if (!this.#plan.stubs.includes(method)) return sound;
    if (!round.replaced.includes(method)) return [];
    const replaced = round.replaced.filter((name) => name !== method);
    return await this.#failingIn({ ...round, replaced }, sound);
  }

  /** A file that was handed in may be what the test wrote last time, and covers for the writer. */
  async #failingWithout(paths: string[], round: Round, tests: TriedTest[]): Promise<TriedTest[]> {
    if (paths.length === 0 || tests.length === 0) return [];
    const rest = Object.entries(round.files).filter(([path]) => !paths.includes(path));
    const files = Object.fromEntries(rest);
    const unspoiled = await this.#rounds.run({ ...round, files, spoil: undefined });
    const passing = tests.filter((test) => passesIn(unspoiled, test));
    return await this.#failingIn({ ...round, files }, passing);
  }

  async #failingIn(round: Round, tests: TriedTest[]): Promise<TriedTest[]> {
    if (tests.length === 0) return [];
    const { results } = await this.#rounds.run(round);
    const failures = results.filter(({ outcome }) => outcome === "failed");
    return tests.filter((test) => failures.some((failure) => isWithin(test, failure)));
  }
}

function soundIn(tests: TriedTest[]): TriedTest[] {
  return tests.filter(({ standing }) => standing === "sound");
}

function passesIn({ results }: WholeRound, test: TriedTest): boolean {
  return results.some(({ id, outcome }) => id === test.id && outcome === "passed");
}
