// A student's tests, with rounds that are only pretended.

import { scan } from "../../../lib/verification/java/scan.ts";
import { METHOD_NAMES } from "../../../lib/verification/method_names.ts";
import { PLAIN } from "../../../lib/verification/own_tests/conditions.ts";
import { gatherEvidence, type TestPlan } from "../../../lib/verification/own_tests/evidence.ts";
import { Referee } from "../../../lib/verification/own_tests/referee.ts";
import { TestCode } from "../../../lib/verification/own_tests/test_code.ts";
import type { Attempt, Round } from "../../../lib/verification/own_tests/test_jvm.ts";
import type { TestResult } from "../../../lib/verification/own_tests/test_log.ts";
import { markTests } from "../../../lib/verification/own_tests/test_points.ts";
import { gapText } from "../../../lib/verification/report/test_words.ts";

export const PASSES = {};
export const FAILS = { outcome: "failed", isAssertion: true } as const;
export const CRASHES = { outcome: "failed" } as const;
export const LATE = { outcome: "late" } as const;

/** Gives nothing if the test is not run in that round. */
export type Test = (round: Round) => Partial<TestResult> | undefined;

export function resultOf(name: string, more: Partial<TestResult> = {}): TestResult {
  const traces = {
    calls: [...METHOD_NAMES],
    refusals: [],
    hasThrown: false,
    message: "",
    line: "",
  };
  return { id: `A/${name}`, name: `A#${name}`, outcome: "passed", times: 1, ...traces, ...more };
}

export function failsIf(isCaught: (round: Round) => unknown, more: Partial<TestResult> = {}): Test {
  return (round) => ({ ...isCaught(round) ? FAILS : PASSES, ...more });
}

/** A sound test of one method, or of several. */
export function testOf(...calls: TestResult["calls"]) {
  return failsIf(({ spoil }) => spoil && calls.includes(spoil.method), { calls });
}

export function codeOf(members: string) {
  return new TestCode([scan("A.java", `class A { ${members} }`)], []);
}

export async function marked(
  tests: Record<string, Test>,
  more: Partial<TestPlan> = {},
  extra = (_: Round): Partial<Attempt> => ({}),
) {
  const attempt = (round: Round) => {
    const results = Object.entries(tests).flatMap(([name, test]) => {
      const result = round.leftOut?.includes(`A#${name}`) ? undefined : test(round);
      return result ? [resultOf(name, result)] : [];
    });
    return Promise.resolve({ results, slowestMs: 0, written: [], ...extra(round) });
  };
  const plan = { conditions: [PLAIN], stubs: [], code: codeOf(""), repeatMs: Infinity, ...more };
  const finding = markTests(await gatherEvidence(new Referee(attempt, 10_000), plan), plan.code);
  return { ...finding, gaps: finding.methods.map(gapText) };
}
