// A test that hangs or exits costs only itself, so its round is run again without it.

import { CannotRun } from "../finding.ts";
import { namesOf } from "../verdict.ts";
import type { Conditions } from "./conditions.ts";
import type { TestResult } from "./round_results.ts";
import type { Round, RoundOutcome } from "./rounds.ts";

export interface WholeRound {
  /** A test that hung or exited is among them, as one that failed. */
  results: TestResult[];
  /** The same round without those tests. */
  round: Round;
  /** Those of the round's files that were written to. */
  written: string[];
}

export type RunRound = (round: Round) => Promise<RoundOutcome>;

/** Each takes up to the timeout, and a new JVM. */
const MAX_STOPPERS = 8;
/** After the first round a test hangs if it takes this long, and ten times as long as any before. */
const LEAST_HANG_MS = 2000;
const SLOWEST_TEST_RATIO = 10;

/** Each of its methods throws `CannotRun` if a round gives no answer. */
export class WholeRounds {
  readonly #runRound: RunRound;
  readonly #timeoutMs: number;
  #slowestMs = 0;
  /** The tests that stop a round, under the methods that were replaced. No line end changes that. */
  readonly #stoppers = new Map<string, string[]>();

  constructor(runRound: RunRound, timeoutMs: number) {
    this.#runRound = runRound;
    this.#timeoutMs = timeoutMs;
  }

  /** The first round under these conditions. It finds out how long the later ones may take. */
  async runFirst(conditions: Conditions): Promise<WholeRound> {
    const key = conditions.replaced.join();
    const whole = await this.run({ ...conditions, leftOut: this.#stoppers.get(key) });
    this.#stoppers.set(key, whole.round.leftOut!);
    const usualMs = Math.max(LEAST_HANG_MS, SLOWEST_TEST_RATIO * this.#slowestMs);
    return { ...whole, round: { ...whole.round, hangMs: Math.min(usualMs, this.#timeoutMs / 2) } };
  }

  async run(asked: Round): Promise<WholeRound> {
    const stoppers: TestResult[] = [];
    while (stoppers.length <= MAX_STOPPERS) {
      const round = { ...asked, leftOut: [...asked.leftOut ?? [], ...namesOf(stoppers)] };
      const { results, stopper, trouble, slowestMs, written } = await this.#runRound(round);
      if (trouble) throw new CannotRun(trouble, "");
      if (stopper) {
        stoppers.push(stopper);
        continue;
      }
      this.#slowestMs = Math.max(this.#slowestMs, slowestMs);
      return { results: [...results, ...stoppers], round, written };
    }
    throw new CannotRun(`Over ${MAX_STOPPERS} of them hang or exit.`, "");
  }
}
