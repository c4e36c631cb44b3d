import { paint, type Style } from "../../terminal/escapes.ts";
import { counted, printable } from "../../terminal/text.ts";
import type { Finding } from "../finding.ts";
import {
  hasPassed,
  type MethodFinding,
  type NamedFinding,
  totalOf,
  type Verdict,
} from "../verdict.ts";
import { messageOf, remarksOn, totalText } from "./words.ts";

export interface Look {
  width: number;
  hasColor: boolean;
}

const LABELS: Record<Finding["status"], [string, Style]> = {
  pass: ["pass", "exit"],
  fail: ["FAIL", "penalty"],
  skipped: ["skip", "faint"],
};
const LABEL_WIDTH = "pass  ".length;
const METHOD_WIDTH = "CalculateWarriorScore".length;
const CHECK_WIDTH = "result-file".length;
const REPLAY_ADVICE = "Directions with the wrong numbers, and a slide along a wall, can be seen " +
  "only with --replay, in a program that prints its draws.";

/** The methods, then the whole games, then the total. */
export function fullReport(verdict: Verdict, look: Look): string {
  const { methods, checks } = verdict;
  const result = hasPassed(verdict) ? "Passed" : "Failed";
  const outcome = `${result}: ${outcomeText(verdict)}.`;
  const headed = (heading: string, findings: NamedFinding[]): string[] => [
    ...methods.length > 0 ? [heading] : [],
    ...findingLines(findings, look),
  ];
  const paragraphs = [
    headed("The six methods", methods),
    headed("Whole games, which give no points", checks),
    wrap(remarksOn(verdict).join(" "), look.width),
    wrap(needsReplay(verdict) ? `${outcome} ${REPLAY_ADVICE}` : outcome, look.width),
    wrap(totalSentence(verdict), look.width),
  ];
  return paragraphs.filter((lines) => lines.length > 0).map(text).join("\n");
}

/** One solution among several. */
export function summaryRow(name: string, nameWidth: number, verdict: Verdict, look: Look): string {
  const label = labelOf(hasPassed(verdict) ? "pass" : "fail", look);
  const total = totalText(verdict).padStart("80 of 80".length);
  return text([
    `${label}  ${printable(name).padEnd(nameWidth)}  ${total}  ${outcomeText(verdict)}`,
  ]);
}

/** What a marker must know of one solution among several: its failures, and what is not judged. */
export function failureReport(name: string, verdict: Verdict, look: Look): string {
  const isReported = ({ status, isLate, exhibit }: Finding): boolean =>
    status === "fail" || isLate || exhibit.length > 0;
  const lines = [
    ...findingLines(verdict.methods.filter(({ status }) => status !== "pass"), look),
    ...findingLines(verdict.checks.filter(isReported), look),
    ...wrap(remarksOn(verdict).join(" "), look.width),
  ];
  return lines.length === 0 ? "" : text(["", printable(name), ...lines]);
}

function totalSentence(verdict: Verdict): string {
  const { points, maxPoints } = totalOf(verdict);
  if (maxPoints === null) return "";
  const total = points === null
    ? `The total out of ${maxPoints} is open, because not every method could be judged.`
    : `Total: ${points} of ${maxPoints} points.`;
  return `${total} Style and the student's own tests, 10 points each, are left to the marker.`;
}

/** A call of `MoveWarrior` shows all that a replay would. */
function needsReplay({ methods, checks }: Verdict): boolean {
  // A skipped replay may still show the wrong move of another check.
  const isReplayed = checks.some(({ name, status, exhibit }) =>
    name === "replay" && (status !== "skipped" || exhibit.length > 0)
  );
  return !isReplayed && checks[0]!.status !== "fail" && methods.length === 0;
}

function outcomeText({ methods, checks }: Verdict): string {
  const failed = (findings: NamedFinding[]): string[] =>
    findings.filter(({ status }) => status === "fail").map(({ name }) => name);
  const count = (findings: NamedFinding[], wanted: Finding["status"]): number =>
    findings.filter(({ status }) => status === wanted).length;
  const failures = [
    ...failed(methods).length > 2 ? [counted(failed(methods).length, "method")] : failed(methods),
    ...failed(checks),
  ];
  const passes = [
    ...methods.length > 0 ? [counted(count(methods, "pass"), "method")] : [],
    counted(count(checks, "pass"), "check"),
  ];
  const skipped = count([...methods, ...checks], "skipped");
  return (failures.length > 0
    ? `${failures.join(", ")} failed`
    : `${passes.join(" and ")} passed`) +
    (skipped > 0 ? `, ${skipped} skipped` : "");
}

/** Those that are skipped for one reason share a line. So do six methods that fail for one. */
function findingLines(findings: NamedFinding[], look: Look): string[] {
  const groups = Map.groupBy(
    findings,
    (one) => one.status === "pass" || one.exhibit.length > 0 ? one : one.status + messageOf(one),
  );
  return [...groups.values()].flatMap((group) => {
    const first = group[0]!;
    const label = labelOf(first.status, look);
    if (group.length > 1) {
      const names = "points" in first && group.length === 6
        ? "all six"
        : group.map(({ name }) => name).join(", ");
      return indented(`${label}  `, LABEL_WIDTH, `${names}: ${messageOf(first)}`, [], look);
    }
    if ("points" in first) return methodLines(first as MethodFinding, look);
    const start = `${label}  ${first.name.padEnd(CHECK_WIDTH)}  `;
    return indented(start, LABEL_WIDTH + CHECK_WIDTH + 2, messageOf(first), first.exhibit, look);
  });
}

function methodLines(method: MethodFinding, look: Look): string[] {
  const { name, status, points, maxPoints, cause, exhibit } = method;
  const share = points === null ? "open" : `${`${points}`.padStart(2)} of ${maxPoints}`;
  const message = status === "pass" ? cause ?? "" : messageOf(method);
  return [
    `${labelOf(status, look)}  ${name.padEnd(METHOD_WIDTH)}  ${share}`,
    ...indented(" ".repeat(LABEL_WIDTH), LABEL_WIDTH, message, exhibit, look),
  ];
}

/** A message after `start`, with its later lines and its exhibit indented to match. */
function indented(
  start: string,
  indent: number,
  message: string,
  exhibit: string[],
  look: Look,
): string[] {
  // A tab is shown, because it may be the very fault.
  const shown = exhibit.map((line) => printable(line.replaceAll("\t", "\\t")));
  return [...wrap(message, look.width - indent), ...shown].map((line, i) =>
    (i === 0 ? start : " ".repeat(indent)) + line
  );
}

function labelOf(status: Finding["status"], { hasColor }: Look): string {
  const [label, style] = LABELS[status];
  return hasColor ? paint(label, style) : label;
}

function wrap(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of printable(paragraph).match(/[^ ]+/g) ?? []) {
    const fits = lines.length > 0 && lines.at(-1)!.length + word.length < width;
    if (fits) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

function text(lines: string[]): string {
  return `${lines.join("\n")}\n`;
}
