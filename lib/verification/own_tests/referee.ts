// Brings each round to its end. A test that hangs or exits costs only itself, so its round is run
// again without it.

import { CannotRun } from "../finding.ts";
import { namesOf } from "../verdict.ts";
import type { Conditions } from "./conditions.ts";
import { type Attempt, MAX_HANG_TIMEOUTS, type Round } from "./test_jvm.ts";
import type { TestResult } from "./test_log.ts";

export interface Scorecard {
  /** A test that hung or exited is among them. */
  results: TestResult[];
  /** The same round without those tests. */
  round: Round;
  /** Those of the round's files that were written to. */
  written: string[];
}

/** Each takes up to the timeout, and a new JVM. */
const MAX_STOPPERS = 8;
/** After the first round a test hangs if it takes this long, and ten times as long as any before. */
const LEAST_HANG_MS = 2000;
const SLOWEST_TEST_RATIO = 10;

/** Each of its methods throws `CannotRun` if a round gives no answer. */
export class Referee {
  readonly #attempt: (round: Round) => Promise<Attempt>;
  readonly #timeoutMs: number;
  /** The tests that stop a round, under the methods that were replaced. No line end changes that. */
  readonly #stoppers = new Map<string, string[]>();
  #slowestMs = 0;

  constructor(attempt: (round: Round) => Promise<Attempt>, timeoutMs: number) {
    this.#attempt = attempt;
    this.#timeoutMs = timeoutMs;
  }

  /** The first round under these conditions. It finds out how long the later ones may take. */
  async runFirst(conditions: Conditions): Promise<Scorecard> {
    const key = conditions.replaced.join();
    const card = await this.run({ ...conditions, leftOut: this.#stoppers.get(key) });
    this.#stoppers.set(key, card.round.leftOut!);
    const usualMs = Math.max(LEAST_HANG_MS, SLOWEST_TEST_RATIO * this.#slowestMs);
    const hangMs = Math.min(usualMs, MAX_HANG_TIMEOUTS * this.#timeoutMs);
    return { ...card, round: { ...card.round, hangMs } };
  }

  async run(asked: Round): Promise<Scorecard> {
    const stoppers: TestResult[] = [];
    const doubts = new Set<string>();
    while (stoppers.length <= MAX_STOPPERS) {
      const round = { ...asked, leftOut: [...asked.leftOut ?? [], ...namesOf(stoppers)] };
      const { results, stopper, trouble, doubt, slowestMs, written } = await this.#attempt(round);
      // What may not be the tests' own fault must be seen twice.
      if (doubt && !doubts.has(doubt)) doubts.add(doubt);
      else if (trouble) throw new CannotRun(trouble, "");
      else if (stopper) stoppers.push(stopper);
      else {
        this.#slowestMs = Math.max(this.#slowestMs, slowestMs);
        return { results: [...results, ...stoppers], round, written };
      }
    }
    throw new CannotRun(`Over ${MAX_STOPPERS} of them hang or exit.`, "");
  }
}
