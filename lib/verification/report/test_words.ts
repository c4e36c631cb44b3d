// What a report says of the student's own tests.

import { wrap } from "../../terminal/layout.ts";
import { listed, printable } from "../../terminal/text.ts";
import { METHOD_NAMES } from "../method_names.ts";
import type { Refusal } from "../refusal.ts";
import type { Gap, TestOfMethod, TestsFinding, Verdict } from "../verdict.ts";
import { broken } from "./words.ts";

export const TESTS = "Your tests";

const INDENT = "  ";
const OPEN_LINES = 4;
const JAVAC_LINES = 5;

/** The whole of one method's gap, for the JSON. */
export function gapText({ gap }: TestOfMethod): string {
  return gap ? [sentenceOn([gap]), ...gap.texts ?? []].join("\n") : "";
}

/** The words in the table's line for the tests. */
export function outcomeOfTests({ points, methods }: TestsFinding): string {
  if (points === null) return "not marked";
  if (methods.length === 0) return "none were found";
  const count = methods.filter(({ gap }) => gap).length;
  if (count === 0) return "";
  return `${count === 1 ? "1 method is" : `${count} methods are`} not fully tested`;
}

/** The part of a report that is about the tests. It is followed by an empty line. */
export function testLines({ tests, notRun }: Verdict, width: number): string[] {
  if (!tests || notRun) return [];
  const inner = width - INDENT.length;
  const lines = tests.points === null ? openLines(tests, inner) : gapLines(tests, inner);
  return lines.length === 0 ? [] : [TESTS, ...lines.map((line) => INDENT + line), ""];
}

/** It is told even if another test has earned the points. */
export function byChanceIn({ byChance = [], methods }: TestsFinding): string {
  const told = methods.flatMap(({ gap }) => gap?.tests ?? []);
  const others = byChance.filter((name) => !told.includes(name));
  if (others.length === 0) return "";
  return `A test that passes only sometimes does not count: ${listed(others)}.`;
}

export function gapsIn({ tests }: Verdict): Gap[] {
  return tests?.methods.flatMap(({ gap }) => gap ?? []) ?? [];
}

/** The refusals that the gaps tell of. */
export function refusalsInGaps(verdict: Verdict): Refusal[] {
  return gapsIn(verdict).flatMap(({ refusal }) => refusal ?? []);
}

export function testsNotRunIn({ tests, hasTests, notRun }: Verdict): string {
  // A command has no `hasTests`.
  if (tests || notRun || hasTests === undefined) return "";
  if (!hasTests) return "No JUnit tests were found.";
  return "Your tests were not run. To have them marked, add --junit with JUnit's jar.";
}

function openLines({ seen, advice = "", exhibits = [] }: TestsFinding, width: number): string[] {
  const javacSays = exhibits.flatMap(({ lines }) => lines).slice(0, JAVAC_LINES);
  const why = javacSays.length > 0 ? "They do not compile." : seen;
  const words = wrap(printable(`${why} ${advice}`), width).slice(0, OPEN_LINES);
  return [
    ...words,
    ...javacSays.flatMap((line) => broken(printable(INDENT + line.replaceAll("\t", " ")), width)),
  ];
}

/** Methods with one reason share a line. */
function gapLines(tests: TestsFinding, width: number): string[] {
  const lacking = tests.methods.filter(({ gap }) => gap);
  const groups = Map.groupBy(lacking, ({ gap }) => `${gap!.says} ${gap!.texts}`);
  const lines = [...groups.values()].flatMap((methods) => {
    const texts = methods[0]!.gap!.texts ?? [];
    const words = wrap(printable(paragraphOn(methods)), width - INDENT.length);
    return [...words, ...texts.flatMap((line) => broken(printable(line), width - INDENT.length))]
      .map((line, i) => i > 0 ? INDENT + line : line);
  });
  return [...lines, ...wrap(printable(byChanceIn(tests)), width)];
}

function paragraphOn(methods: TestOfMethod[]): string {
  const gaps = methods.map(({ gap }) => gap!);
  if (gaps[0]!.namesMethod) return sentenceOn(gaps);
  const isAll = methods.length === METHOD_NAMES.length;
  const names = isAll ? "All six" : methods.map(({ name }) => name).join(", ");
  return `${names}: ${sentenceOn(gaps)}`;
}

function sentenceOn(gaps: Gap[]): string {
  const names = [...new Set(gaps.flatMap(({ tests }) => tests))];
  const says = gaps[0]!.says.replace(/^\{(\w+)\|(\w+)\}/, names.length === 1 ? "$1" : "$2");
  return `${listed(names)} ${says}`.trim();
}
