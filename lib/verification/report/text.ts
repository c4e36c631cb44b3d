import { paint, type Style } from "../../terminal/escapes.ts";
import { counted, printable } from "../../terminal/text.ts";
import type { Finding } from "../finding.ts";
import { hasPassed, type Verdict } from "../verdict.ts";
import { messageOf } from "./words.ts";

type Check = Verdict["checks"][number];

export interface Look {
  width: number;
  hasColor: boolean;
}

const LABELS: Record<Finding["status"], [string, Style]> = {
  pass: ["pass", "exit"],
  fail: ["FAIL", "penalty"],
  skipped: ["skip", "faint"],
};
const NAME_WIDTH = "result-file".length;
const INDENT = " ".repeat("pass  ".length + NAME_WIDTH + 2);

/** A line for each check, and a closing one. */
export function fullReport(verdict: Verdict, look: Look): string {
  // A skipped replay may still show the wrong move of another check.
  const isReplayed = verdict.checks.some(({ name, status, exhibit }) =>
    name === "replay" && (status !== "skipped" || exhibit.length > 0)
  );
  const unseen = isReplayed || verdict.checks[0]!.status === "fail"
    ? ""
    : " Mislabelled directions and a slide along a wall can be seen only with --replay, in a " +
      "program that prints its draws.";
  const outcome = hasPassed(verdict) ? "Passed" : "Failed";
  const closing = `${outcome} in ${counted(verdict.runs, "run")}: ${tally(verdict)}.`;
  return text([
    ...verdict.checks.flatMap((check) => checkLines(check, look)),
    "",
    ...wrap(closing + unseen, look.width),
  ]);
}

/** One solution among several. */
export function summaryRow(name: string, nameWidth: number, verdict: Verdict, look: Look): string {
  const label = labelOf(hasPassed(verdict) ? "pass" : "fail", look);
  return text([`${label}  ${printable(name).padEnd(nameWidth)}  ${tally(verdict)}`]);
}

/** What failed, and what was skipped for a reason of its own, such as a timeout. */
export function failureReport(name: string, { checks }: Verdict, look: Look): string {
  const told = checks.filter(({ status, isLate, exhibit }) =>
    status === "fail" || exhibit.length > 0 || isLate
  ).filter((check, i, all) => all.findIndex(({ seen }) => seen === check.seen) === i);
  if (told.length === 0) return "";
  return text(["", printable(name), ...told.flatMap((check) => checkLines(check, look))]);
}

function tally({ checks }: Verdict): string {
  const named = (status: Check["status"]): string[] =>
    checks.filter((check) => check.status === status).map(({ name }) => name);
  const [failed, skipped] = [named("fail"), named("skipped")];
  const parts = [
    failed.length > 0
      ? `${failed.join(", ")} failed`
      : `${counted(named("pass").length, "check")} passed`,
  ];
  if (skipped.length > 0) parts.push(`${skipped.length} skipped`);
  return parts.join(", ");
}

function checkLines(check: Check, look: Look): string[] {
  const { name, status, exhibit } = check;
  const [first, ...rest] = wrap(printable(messageOf(check)), look.width - INDENT.length);
  // A tab is shown, since it may be the very fault.
  const shown = exhibit.map((line) => printable(line.replaceAll("\t", "\\t")));
  return [
    `${labelOf(status, look)}  ${name.padEnd(NAME_WIDTH)}  ${first}`,
    ...[...rest, ...shown].map((line) => INDENT + line),
  ];
}

function labelOf(status: Finding["status"], { hasColor }: Look): string {
  const [label, style] = LABELS[status];
  return hasColor ? paint(label, style) : label;
}

function wrap(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(" ")) {
    const fits = lines.length > 0 && lines.at(-1)!.length + word.length < width;
    if (fits) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

function text(lines: string[]): string {
  return `${lines.join("\n")}\n`;
}
