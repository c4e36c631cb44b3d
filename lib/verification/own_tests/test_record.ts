// What we have learnt of one test, and which ways of spoiling a method it has caught.

import type { Conditions } from "./conditions.ts";
import type { Spoil } from "./spoils.ts";
import type { TestCode } from "./test_code.ts";
import type { TestResult } from "./test_log.ts";

/** A `sound` test passes every time on right code. Of one that is `unsure`, time ran out. */
export type Standing =
  | "sound"
  | "unsure"
  | "by chance"
  | "only once"
  | "failed"
  | "skipped"
  | "broken";

/** What a test did. It is `unknown` if it was not run, or if it may only have been slow. */
export type Reaction =
  | "assertion"
  | "crash"
  | "passes"
  | "hides a failure"
  | "passes the stub"
  | "skipped"
  | "unknown";

export interface TriedTest extends TestResult {
  standing: Standing;
  conditions: Conditions;
  reactions: Map<Spoil, Reaction>;
  /** Is set if it fails on right code, and calls a wrong method: whether it passes on that. */
  expectsSlip?: boolean;
}

export function isFailure(reaction: Reaction | undefined): boolean {
  return reaction === "assertion" || reaction === "crash";
}

/** A crash or a hang shows no check, so only then do we ask the source. */
export function hasCheck({ reactions, name }: TriedTest, code: TestCode): boolean {
  return [...reactions.values()].includes("assertion") || code.checksSomething(name);
}

export function catchersOf(spoil: Spoil, tests: TriedTest[], code: TestCode): TriedTest[] {
  return tests.filter((test) => test.standing === "sound" && failsFor(spoil, test, code));
}

/** Whether it might have caught that, if it had been given the time. */
export function mayCatch(spoil: Spoil, test: TriedTest, code: TestCode): boolean {
  if (!mayEarn(test)) return false;
  const isUnknown = test.outcome === "late" || test.reactions.get(spoil) === "unknown";
  return isUnknown || failsFor(spoil, test, code);
}

function failsFor(spoil: Spoil, test: TriedTest, code: TestCode): boolean {
  return isFailure(test.reactions.get(spoil)) && hasCheck(test, code);
}

export function mayEarn({ standing }: TriedTest): boolean {
  return standing === "sound" || standing === "unsure";
}
