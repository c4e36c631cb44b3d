// From what the tests did to their points, with the reason for each method that is not tested.

import { codeUsedBy, type JavaSource } from "../java/scan.ts";
import type { MethodFinding, TestOfMethod, TestsFinding } from "../verdict.ts";
import type { TestResult } from "./results.ts";
import type { Trials } from "./trials.ts";

const MAX_POINTS = 10;
/** JUnit 4 gives this name to what is wrong with a whole class of tests. */
const BROKEN_CLASS = /#initializationError$|^$/;
const NONE_FOUND = "JUnit finds no test in them. A test needs @Test, and in JUnit 4 a public " +
  "class and a public method.";

export const NO_TESTS: TestsFinding = {
  points: 0,
  maxPoints: MAX_POINTS,
  seen: "No tests were found.",
  methods: [],
};

export function openTests(seen: string): TestsFinding {
  return { points: null, maxPoints: MAX_POINTS, seen, methods: [] };
}

export function markTests(
  trials: Trials,
  ours: MethodFinding[],
  sources: JavaSource[],
): TestsFinding {
  const methods = ours.map((method) => testOf(method, trials, sources));
  const tested = methods.filter(({ why }) => !why).length;
  const doubt = tested < methods.length && doubtIn(trials, ours, methods);
  if (doubt) return openTests(doubt);
  const points = Math.round(MAX_POINTS * tested / methods.length);
  const seen = `${tested} of the ${methods.length} methods are tested.`;
  const unsteady = trials.results.filter(({ id }) => trials.byChance.has(id));
  const byChance = [...new Set(unsteady.map(shortNameOf))];
  return { points, maxPoints: MAX_POINTS, seen, methods, byChance };
}

function testOf(method: MethodFinding, trials: Trials, sources: JavaSource[]): TestOfMethod {
  const { name, status, isTodo } = method;
  const callers = trials.results.filter(({ calls }) => calls.includes(name));
  const steady = callers.filter(({ id }) => !trials.byChance.has(id));
  const failing = steady.find(({ outcome }) => outcome === "failed");
  if (trials.noticed.has(name) && !isTodo) return { name };
  // Its test has found a real fault. One that fails only sometimes may have found it too.
  const hasEverFailed = failing || steady.length < callers.length;
  if (hasEverFailed && status === "fail") return { name };

  if (failing) return { name, why: "fails", detail: detailOf(failing) };
  if (steady.length < callers.length) return { name, why: "by chance" };
  if (callers.length > 0) return { name, why: isTodo ? "stub" : "checks nothing" };
  const early = trials.results.find((one) => failsBefore(name, one, sources));
  return early
    ? { name, why: "not reached", detail: detailOf(early) }
    : { name, why: "not called" };
}

/** Whether it failed, and the code that it would have run has a call of the method. */
function failsBefore(
  method: string,
  { outcome, name }: TestResult,
  sources: JavaSource[],
): boolean {
  if (outcome !== "failed") return false;
  const test = name.split("#")[1];
  const code = test ? codeUsedBy(test, sources) : sources.map(({ code }) => code).join("\n");
  return new RegExp(String.raw`\b${method}\s*\(`, "i").test(code.replace(/\bvoid\s+\w+/g, ""));
}

function detailOf(result: TestResult): string {
  return `${result.place || shortNameOf(result)}: ${result.message}`;
}

function shortNameOf({ name }: TestResult): string {
  return name.replace(/.*[.#]/, "");
}

/** Why the tests may deserve more than could be shown. */
function doubtIn(
  { results, trouble }: Trials,
  ours: MethodFinding[],
  methods: TestOfMethod[],
): string | undefined {
  if (trouble) return trouble;
  if (results.length === 0) return NONE_FOUND;
  const broken = results.find(({ name }) => BROKEN_CLASS.test(name));
  if (broken) return `JUnit cannot run them: ${broken.message}`;
  const unknown = ours.find(({ points }, i) => points === null && methods[i]!.why === "fails");
  return unknown && `A test of ${unknown.name} fails, and that method could not be judged.`;
}
