// Finds out which of a student's tests are sound, and what each does when a method is spoiled.

import { CannotRun } from "../finding.ts";
import type { MethodName } from "../method_names.ts";
import { namesOf } from "../verdict.ts";
import { type Conditions, NO_REPAIRS } from "./conditions.ts";
import type { Referee, Scorecard } from "./referee.ts";
import { type Spoil, SPOILS } from "./spoils.ts";
import type { TestCode } from "./test_code.ts";
import type { Round } from "./test_jvm.ts";
import { isWithin, type TestResult } from "./test_log.ts";
import { isFailure, mayEarn, type Reaction, type Standing, type TriedTest } from "./test_record.ts";

export interface TestPlan {
  conditions: Conditions[];
  stubs: MethodName[];
  code: TestCode;
  /** How long the tests that draw a direction may be repeated for. */
  repeatMs: number;
}

/** A test that fails once in eight times gets through this many less than once in 3,000. */
const REPEATS = 60;

/** Throws `CannotRun` if a round gives no answer. */
export function gatherEvidence(referee: Referee, plan: TestPlan): Promise<TriedTest[]> {
  return new Inquiry(referee, plan).gather();
}

class Inquiry {
  readonly #referee: Referee;
  readonly #plan: TestPlan;
  readonly #tests = new Map<string, TriedTest>();

  constructor(referee: Referee, plan: TestPlan) {
    this.#referee = referee;
    this.#plan = plan;
  }

  async gather(): Promise<TriedTest[]> {
    const [first, ...others] = this.#plan.conditions;
    await this.#tryUnder(first!);
    for (const conditions of others) {
      if (this.#all.some((test) => this.#mayHelp(conditions, test))) {
        await this.#tryUnder(conditions);
      }
    }
    await this.#markSlips(first!);
    return this.#all;
  }

  get #all(): TriedTest[] {
    return [...this.#tests.values()];
  }

  #mayHelp({ replaced }: Conditions, test: TriedTest): boolean {
    if (mayEarn(test) || this.#plan.code.endsInFail(test.name)) return false;
    const usesOtherMethods = replaced.length < test.conditions.replaced.length;
    return test.standing === "failed" || usesOtherMethods;
  }

  async #tryUnder(conditions: Conditions): Promise<void> {
    const card = await this.#referee.runFirst(conditions);
    const isSettled = ({ id }: TestResult): boolean => this.#tests.get(id)?.standing === "sound";
    const tests = card.results.filter((result) => !isSettled(result)).map((result) => (
      { ...result, conditions, standing: standingAfter(result), reactions: new Map() }
    ));
    await this.#markByChance(card, tests);
    await this.#markOnlyOnce(card.round, tests);
    for (const method of new Set(card.results.flatMap(({ calls }) => calls))) {
      await this.#spoil(method, card, passingIn(tests));
    }
    // A test may fail for no reason but the number of rounds before it.
    await this.#markOnlyOnce(card.round, tests);
    this.#keep(tests);
  }

  /** Of a test's failures, the first is the one to show. */
  #keep(tests: TriedTest[]): void {
    for (const test of tests) {
      if (mayEarn(test) || !this.#tests.has(test.id)) this.#tests.set(test.id, test);
    }
    // A class whose set-up failed before has now come to its tests.
    for (const old of this.#all) {
      const hasRun = tests.some((test) => test.id !== old.id && isWithin(test, old));
      if (hasRun && !tests.includes(old)) this.#tests.delete(old.id);
    }
  }

  /** Repeats the tests that draw a direction, each time with another seed. */
  async #markByChance({ round, results }: Scorecard, tests: TriedTest[]): Promise<void> {
    const drawing = tests.filter(({ id, standing, calls }) => {
      const mayVary = standing === "sound" || standing === "failed" && !this.#tests.has(id);
      return mayVary && calls.includes("GenerateDirection");
    });
    // They are compared only with each other, since a test may need one that is left out here.
    const repeats = new Map(drawing.map((test) => [test, [] as TestResult[]]));
    const endAt = performance.now() + this.#plan.repeatMs;
    for (let seed = 1; repeats.size > 0 && performance.now() < endAt; seed++) {
      const wanted = namesOf([...repeats.keys()]);
      const others = namesOf(results).filter((name) => !wanted.includes(name));
      const card = await this.#referee.run({
        ...round,
        seed,
        leftOut: [...round.leftOut!, ...others],
      });
      for (const [test, earlier] of repeats) {
        earlier.push(resultFor(test, card) ?? { ...test, outcome: "late" });
        const standing = standingAfterRepeats(test, earlier);
        if (!standing) continue;
        test.standing = standing;
        repeats.delete(test);
      }
    }
    for (const test of passingIn([...repeats.keys()])) test.standing = "unsure";
  }

  async #markOnlyOnce(round: Round, tests: TriedTest[]): Promise<void> {
    for (const [test, reaction] of await this.#reactionsIn(round, passingIn(tests))) {
      if (reaction === "unknown") test.standing = "unsure";
      else if (reaction !== "passes") test.standing = "only once";
    }
  }

  async #spoil(method: MethodName, card: Scorecard, tests: TriedTest[]): Promise<void> {
    const { round } = card;
    const replaced = round.replaced.filter((name) => name !== method);
    const isStub = this.#plan.stubs.includes(method);
    const onStub = await this.#reactionsIn({ ...round, replaced }, isStub ? tests : []);
    for (const spoil of SPOILS.filter((one) => one.method === method)) {
      for (const [test, reaction] of await this.#reactionsTo(spoil, card, tests)) {
        test.reactions.set(spoil, isStub ? afterStub(reaction, onStub.get(test)) : reaction);
      }
    }
  }

  async #reactionsTo(
    spoil: Spoil,
    { round, written }: Scorecard,
    tests: TriedTest[],
  ): Promise<Map<TriedTest, Reaction>> {
    const reactions = await this.#reactionsIn({ ...round, spoil }, tests);
    const isMissed = ![...reactions.values()].includes("assertion");
    if (!isMissed || spoil.method !== "WriteBoardToFile" || written.length === 0) return reactions;

    // A file that was handed in may be what the test wrote last time, and covers for the writer.
    const rest = Object.entries(round.files).filter(([path]) => !written.includes(path));
    const without = { ...round, files: Object.fromEntries(rest) };
    const unspoiled = await this.#reactionsIn(without, tests);
    for (const [test, reaction] of await this.#reactionsIn({ ...without, spoil }, tests)) {
      if (isFailure(reactions.get(test))) continue;
      if (unspoiled.get(test) === "passes") reactions.set(test, reaction);
      if (unspoiled.get(test) === "unknown") reactions.set(test, "unknown");
    }
    return reactions;
  }

  /** It gives only words, so its trouble leaves nothing open. */
  async #markSlips(conditions: Conditions): Promise<void> {
    const failing = this.#all.filter(({ standing, calls, name }) =>
      standing === "failed" && !this.#plan.code.endsInFail(name) &&
      calls.some((method) => conditions.replaced.includes(method))
    );
    const asWritten = { ...conditions, ...NO_REPAIRS };
    try {
      for (const [test, reaction] of await this.#reactionsIn(asWritten, failing)) {
        if (reaction !== "unknown") test.expectsSlip = reaction === "passes";
      }
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
    }
  }

  async #reactionsIn(round: Round, tests: TriedTest[]): Promise<Map<TriedTest, Reaction>> {
    if (tests.length === 0) return new Map();
    const card = await this.#referee.run(round);
    return new Map(tests.map((test) => [test, reactionIn(resultFor(test, card))]));
  }
}

/** For a stub, only a test that fails on the stub counts. So the starter earns nothing. */
function afterStub(reaction: Reaction, onStub: Reaction | undefined): Reaction {
  if (!isFailure(reaction) || isFailure(onStub)) return reaction;
  return onStub === "unknown" ? onStub : "passes the stub";
}

function standingAfter({ outcome }: TestResult): Standing {
  if (outcome === "late") return "unsure";
  return outcome === "passed" ? "sound" : outcome;
}

/** Gives nothing while more repeats are needed. */
function standingAfterRepeats(test: TriedTest, repeats: TestResult[]): Standing | undefined {
  const outcomes = new Set(repeats.map(({ outcome }) => outcome));
  if (outcomes.has("late")) return test.standing === "sound" ? "unsure" : test.standing;
  if (outcomes.has("passed") && outcomes.has("failed")) return "by chance";
  // Each repetition of a `@RepeatedTest` that passes is a repeat too.
  const times = outcomes.has("passed") ? test.times : 1;
  return repeats.length * times >= REPEATS ? test.standing : undefined;
}

/** Those that passed in their first round, and may still earn. */
function passingIn(tests: TriedTest[]): TriedTest[] {
  return tests.filter((test) => test.outcome === "passed" && mayEarn(test));
}

/** If its class has failed, as in a set-up, then so has the test. */
function resultFor(test: TestResult, { results }: Scorecard): TestResult | undefined {
  const own = results.filter((result) => isWithin(test, result));
  return own.find(({ outcome }) => outcome === "failed") ?? own[0];
}

function reactionIn(result: TestResult | undefined): Reaction {
  if (result?.outcome === "passed") return result.hasThrown ? "hides a failure" : "passes";
  if (result?.outcome === "failed") return result.isAssertion ? "assertion" : "crash";
  return result?.outcome === "skipped" ? "skipped" : "unknown";
}
