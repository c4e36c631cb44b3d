// The rows of a report: one for each part of a solution, or one for each solution of a batch.

import { paint, type Style } from "../../terminal/escapes.ts";
import { counted, listed, printable } from "../../terminal/text.ts";
import {
  hasFailed,
  isSlow,
  labelFor,
  labelOfTests,
  type MethodFinding,
  type NamedFinding,
  namesOf,
  runsOf,
  totalOf,
  type Verdict,
} from "../verdict.ts";
import { outcomeOfTests, TESTS } from "./test_words.ts";

export interface Appearance {
  width: number;
  hasColor: boolean;
}

type Label = "pass" | "FAIL" | "todo" | "open";
const STYLE: Record<Label, Style> = { pass: "exit", FAIL: "penalty", todo: "faint", open: "faint" };
const GAMES = "Whole games";
const NAME_WIDTH = "CalculateWarriorScore".length;
const POINTS_WIDTH = "80 of 80".length;

/** One solution among several. */
export function summaryRow(
  name: string,
  nameWidth: number,
  verdict: Verdict,
  appearance: Appearance,
): string {
  const { methods, checks } = verdict;
  const failed = namesOf(methods.filter(hasFailed));
  const failures = failed.length > 2 ? [counted(failed.length, "method")] : failed;
  const outcome = verdict.notRun?.heading.toLowerCase() ?? outcomeOf(checks, failures);
  const words = [testPointsIn(verdict), outcome || slowIn(verdict)].filter(Boolean).join("; ");
  const student = printable(name).padEnd(nameWidth);
  const share = shareOf(totalOf(verdict));
  return `${row(labelFor(verdict), student, share, words, appearance)}\n`;
}

export function tableLines(verdict: Verdict, appearance: Appearance): string[] {
  const { methods, checks, tests, notRun } = verdict;
  const line = (label: Label, name: string, words: string, share = ""): string =>
    row(label, name.padEnd(NAME_WIDTH), share, words, appearance);
  const games = checks.find(hasFailed) ?? checks.find(isSlow) ?? runsOf(verdict);
  const skipped = listed(namesOf(checks.filter(({ status }) => status === "skipped")), 2);
  const outcome = outcomeOf(checks) || skipped && `${skipped} skipped`;
  const ofTests = tests
    ? [line(labelOfTests(tests), TESTS, outcomeOfTests(tests), shareOf(tests))]
    : [];
  // A compile error needs the room more than six rows that all say the same.
  if (notRun && methods.length > 0) {
    const ofMethods = line("open", "The six methods", "not called");
    return [ofMethods, line("FAIL", GAMES, "not played"), ...ofTests];
  }
  return [
    ...methods.map((one) => line(labelOf(one), one.name, remarkOn(one), shareOf(one))),
    line(labelOf(games), GAMES, games.isTodo ? "main plays no game yet" : outcome),
    ...ofTests,
  ];
}

function remarkOn({ isMissing, isTodo }: MethodFinding): string {
  if (isMissing) return "no method of this name";
  return isTodo ? "not written yet" : "";
}

function testPointsIn({ tests }: Verdict): string {
  return tests ? `tests ${shareOf(tests) || "open"}` : "";
}

function labelOf({ status, isTodo }: NamedFinding): Label {
  return isTodo ? "todo" : status === "pass" ? "pass" : status === "fail" ? "FAIL" : "open";
}

function shareOf({ points, maxPoints }: ReturnType<typeof totalOf>): string {
  return points === null ? "" : `${points} of ${maxPoints}`;
}

function row(
  label: Label,
  name: string,
  share: string,
  words: string,
  { hasColor }: Appearance,
): string {
  const shown = hasColor ? paint(label, STYLE[label]) : label;
  return [shown, name, share.padStart(POINTS_WIDTH), words].join("  ").trimEnd();
}

function outcomeOf(checks: NamedFinding[], otherFailures: string[] = []): string {
  const failures = [...otherFailures, ...namesOf(checks.filter(hasFailed))];
  return failures.length > 0 ? `${failures.join(", ")} failed` : "";
}

function slowIn({ methods, checks }: Verdict): string {
  const slow = namesOf([...methods, ...checks].filter(isSlow));
  return slow.length > 0 ? `${slow.join(", ")} ran out of time` : "";
}
