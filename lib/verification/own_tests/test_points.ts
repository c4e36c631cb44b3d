// From what the tests did to their points.

import { listed } from "../../terminal/text.ts";
import type { Exhibit } from "../finding.ts";
import { METHOD_NAMES } from "../method_names.ts";
import type { MethodFinding, TestsFinding } from "../verdict.ts";
import type { TestEvidence } from "./evidence.ts";
import { gapIn } from "./gaps.ts";
import { shortNameOf } from "./round_results.ts";
import { SPOILS } from "./spoils.ts";
import type { TestCode } from "./test_code.ts";

const MAX_POINTS = 10;
const NEEDS = "A test needs @Test, and in JUnit 4 a public class and a public method.";

export const NO_TESTS: TestsFinding = {
  points: 0,
  maxPoints: MAX_POINTS,
  seen: "No tests were found.",
  methods: [],
};

/** @param advice What the student can do about it. */
export function testsLeftOpen(seen: string, advice?: string, exhibits?: Exhibit[]): TestsFinding {
  return { points: null, maxPoints: MAX_POINTS, seen, advice, exhibits, methods: [] };
}

export function markTests(
  evidence: TestEvidence,
  ours: MethodFinding[],
  code: TestCode,
): TestsFinding {
  const { tests, caught } = evidence;
  if (tests.length === 0) return noneFound(code);
  const broken = tests.find(({ standing }) => standing === "broken");
  if (broken && caught.length < SPOILS.length) {
    return testsLeftOpen(`JUnit cannot run them all: ${broken.message}`);
  }
  const unsteady = tests.filter(({ standing }) => standing === "by chance");
  return {
    points: Math.round(MAX_POINTS * caught.length / SPOILS.length),
    maxPoints: MAX_POINTS,
    seen: `They catch ${caught.length} of the ${SPOILS.length} ways in which we spoil a method.`,
    methods: ours.map((method) => ({ name: method.name, gap: gapIn(method, evidence, code) })),
    byChance: [...new Set(unsteady.map(shortNameOf))],
  };
}

function noneFound(code: TestCode): TestsFinding {
  const unmarked = new Set(METHOD_NAMES.flatMap((method) => code.unmarked(method)));
  const advice = unmarked.size > 0 ? `There is no @Test above ${listed([...unmarked])}.` : NEEDS;
  return testsLeftOpen(`JUnit finds no test in them. ${advice}`);
}
