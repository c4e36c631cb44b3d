// From what the tests did to their points.

import { listed } from "../../terminal/text.ts";
import type { Exhibit } from "../finding.ts";
import { METHOD_NAMES, type MethodName } from "../method_names.ts";
import { namesOf, type TestsFinding } from "../verdict.ts";
import { gapIn } from "./gaps.ts";
import { type Spoil, SPOILS } from "./spoils.ts";
import type { TestCode } from "./test_code.ts";
import { shortNamesOf } from "./test_log.ts";
import { catchersOf, mayCatch, type TriedTest } from "./test_record.ts";

/** Each way of spoiling, with the tests that have caught it. */
type Catches = { spoil: Spoil; by: TriedTest[] }[];

const MAX_POINTS = 10;
const NEEDS = "A test needs @Test, and in JUnit 4 a public class and a public method.";
const MORE_TIME = "Take out any pause, use a quieter machine, or raise --timeout.";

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

export function markTests(tests: TriedTest[], code: TestCode): TestsFinding {
  if (tests.length === 0) return noneFound(code);
  const catches = SPOILS.map((spoil) => ({ spoil, by: catchersOf(spoil, tests, code) }));
  const missed = catches.filter(({ by }) => by.length === 0).map(({ spoil }) => spoil);
  const broken = tests.find(({ standing }) => standing === "broken");
  if (broken && missed.length > 0) {
    return testsLeftOpen(`JUnit cannot run them all: ${broken.message}`);
  }
  const undecided = tests.filter((test) => missed.some((spoil) => mayCatch(spoil, test, code)));
  if (undecided.length > 0) {
    const names = listed(shortNamesOf(undecided));
    return testsLeftOpen(`Time ran out before we had tried ${names} in full.`, MORE_TIME);
  }

  const caught = SPOILS.length - missed.length;
  return {
    points: Math.round(MAX_POINTS * caught / SPOILS.length),
    maxPoints: MAX_POINTS,
    seen: `They catch ${caught} of the ${SPOILS.length} ways in which we spoil a method.`,
    methods: METHOD_NAMES.map((name) => ({ name, gap: gapIn(name, missed, tests, code) })),
    byChance: shortNamesOf(tests.filter(({ standing }) => standing === "by chance")),
    forMarker: [doubtOn(catches), sharingIn(catches)].filter(Boolean).join(" "),
  };
}

function noneFound(code: TestCode): TestsFinding {
  const unmarked = new Set(METHOD_NAMES.flatMap((method) => code.unmarked(method)));
  const advice = unmarked.size > 0 ? `There is no @Test above ${listed([...unmarked])}.` : NEEDS;
  return testsLeftOpen(`JUnit finds no test in them. ${advice}`);
}

/** For points that rest on a wrong method alone, where that may be something which is allowed. */
function doubtOn(catches: Catches): string {
  const isDoubted = ({ calls, conditions }: TriedTest): boolean =>
    calls.some((name) => conditions.doubted.includes(name));
  const tests = shortNamesOf(catches.flatMap(({ by }) => by.every(isDoubted) ? by : []));
  if (tests.length === 0) return "";
  return `Points were given for ${listed(tests)}, which passed only on the student's wrong method.`;
}

/** The exercise asks for a test of each method. */
function sharingIn(catches: Catches): string {
  const testsOf = (methods: MethodName[]): TriedTest[] =>
    catches.flatMap(({ spoil, by }) => methods.includes(spoil.method) ? by : []);
  const lackOf = (methods: MethodName[]): number =>
    methods.length - new Set(namesOf(testsOf(methods))).size;
  const earning = METHOD_NAMES.filter((name) => testsOf([name]).length > 0);
  // The smallest group of methods that lacks the most tests.
  const methods = groupsOf(earning).reduce((most, next) =>
    lackOf(next) > lackOf(most) ? next : most
  );
  if (methods.length === 0) return "";
  const tests = listed(shortNamesOf(testsOf(methods)));
  return `${methods.join(", ")} do not each have a test, but earn their share from ${tests}.`;
}

/** Every way to choose some of them. A group comes before any that it is a part of. */
function groupsOf(methods: MethodName[]): MethodName[][] {
  let groups: MethodName[][] = [[]];
  for (const method of methods) groups = [...groups, ...groups.map((some) => [...some, method])];
  return groups;
}
