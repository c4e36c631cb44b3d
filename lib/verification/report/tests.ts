// What a report says of the student's own tests.

import { wrap } from "../../terminal/layout.ts";
import { listed, printable } from "../../terminal/text.ts";
import type { TestOfMethod, TestsFinding, Verdict } from "../verdict.ts";

export const TESTS = "Your tests";

/** Each fits beside its method in the table. */
const WHY_NOT_TESTED: Record<NonNullable<TestOfMethod["why"]>, string> = {
  "not called": "no test calls it",
  "not reached": "its test fails too early",
  "checks nothing": "its test passes when it does nothing",
  "stub": "its test passes a stub",
  "fails": "its test fails on a method that is right",
  "by chance": "its test passes only sometimes",
};
/** With no more than this many failures, each has two lines for its message. */
const FEW_FAILURES = 3;
const OPEN_LINES = 4;

export function whyNotTested({ why }: TestOfMethod): string {
  return why ? WHY_NOT_TESTED[why] : "";
}

/** The words in the table's line for the tests. */
export function outcomeOfTests({ points, methods }: TestsFinding): string {
  if (points === null) return "not marked";
  if (methods.length === 0) return "none were found";
  const count = methods.filter(({ why }) => why).length;
  if (count === 0) return "";
  return count === 1 ? "1 method is not tested" : `${count} methods are not tested`;
}

/** What the table has no room for. It is followed by an empty line. */
export function testLines({ tests, notRun }: Verdict, width: number): string[] {
  if (!tests || notRun) return [];
  const details = new Set(tests.methods.flatMap(({ detail }) => detail ?? []));
  if (byChanceIn(tests)) details.add(byChanceIn(tests));
  const height = details.size > FEW_FAILURES ? 1 : 2;
  const lines = [...details].flatMap((text) => cutTo(height, printable(text), width - 2));
  if (tests.points === null) lines.push(...cutTo(OPEN_LINES, printable(tests.seen), width - 2));
  return lines.length === 0 ? [] : [TESTS, ...lines.map((line) => `  ${line}`), ""];
}

/** It is told even if another test has earned the points. */
export function byChanceIn({ byChance = [] }: TestsFinding): string {
  if (byChance.length === 0) return "";
  return `A test that passes only sometimes does not count: ${listed(byChance)}.`;
}

/** For a class's report, which has no table. */
export function untestedLines({ tests }: Verdict): string[] {
  const untested = tests?.methods.filter(({ why }) => why) ?? [];
  return untested.map((one) => `${one.name}: ${whyNotTested(one)}.`);
}

export function testsNotRunIn({ tests, hasTests, notRun }: Verdict): string {
  // A command has no `hasTests`.
  if (tests || notRun || hasTests === undefined) return "";
  if (!hasTests) return "No JUnit tests were found.";
  return "Your tests were not run. To have them marked, add --junit with JUnit's jar.";
}

function cutTo(height: number, text: string, width: number): string[] {
  const lines = wrap(text, width);
  const isCut = (line: string, i: number): boolean =>
    line.length > width || i === height - 1 && lines.length > height;
  return lines.slice(0, height).map((line, i) =>
    isCut(line, i) ? `${line.slice(0, width - 3)}...` : line
  );
}
