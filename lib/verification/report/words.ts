// The words that the text, the JSON and the sheet of marks share.

import { listed } from "../../terminal/text.ts";
import type { Finding } from "../finding.ts";
import type { Refusal } from "../refusal.ts";
import { type AccountedFile, roleOf } from "../roles.ts";
import {
  hasFailed,
  isSlow,
  type MethodFinding,
  type NamedFinding,
  namesOf,
  runsOf,
  type Verdict,
} from "../verdict.ts";

const HANGING = "      ";
const IN_MAIN = "No wrong method explains this, so look in main and its helpers.";

export function messageOf({ seen, isInMain, wrongLine, cause, ruling }: Finding): string {
  const decided = ruling && `Where the exercise is not clear, our ruling is that ${ruling}.`;
  return [seen, isInMain && !wrongLine && IN_MAIN, cause, decided].filter(Boolean).join(" ");
}

export function lossesOf(finding: NamedFinding): string {
  if (!("lost" in finding)) return "";
  const { lost, points, maxPoints } = finding;
  if (points === 0) return `Lost: every part (${maxPoints}).`;
  const parts = lost.map(({ name, points }) => `${name} (${points})`);
  return parts.length === 0 ? "" : `Lost: ${parts.join(", ")}.`;
}

/** What was done with the sources, for the student to read. */
export function remarksOn(verdict: Verdict): string {
  const { files = [], notRun, hasOurPosition } = verdict;
  const leftOut = files.filter(({ reason }) => reason === "not used");
  return [
    emptyIfsIn(verdict),
    editsIn(verdict),
    setAsideIn(files),
    !notRun && naming("Sources that were left out", leftOut),
    hasOurPosition && "No Position was handed in, so we supplied the exercise's.",
  ].filter(Boolean).join(" ");
}

function emptyIfsIn({ emptyIfs = [], methods, checks }: Verdict): string {
  if (emptyIfs.length === 0 || ![...methods, ...checks].some(hasFailed)) return "";
  return `javac warns of an "empty statement after if" at ${listed(emptyIfs)}. The ; ends that ` +
    "if, so what follows always runs.";
}

export function editsIn({ edits }: Verdict): string {
  const kinds = Object.entries(edits ?? {}).filter(([, paths]) => paths.length > 0);
  return kinds.map(([did, paths]) => `The marker ${did} ${paths.join(", ")}.`).join(" ");
}

export function setAsideIn(files: AccountedFile[]): string {
  return naming("Set aside, so not marked", files.filter((file) => roleOf(file) === "set aside"));
}

export function naming(what: string, files: AccountedFile[]): string {
  return files.length > 0 ? `${what}: ${listed(files.map(({ path }) => path))}.` : "";
}

/** For a program whose methods are mostly right, and which would look finished by its total. */
export function noGameIn(verdict: Verdict): string {
  const earnsHalf = ({ points, maxPoints }: MethodFinding): boolean =>
    (points ?? 0) >= maxPoints / 2;
  const looksFinished = verdict.methods.every(earnsHalf);
  const runs = runsOf(verdict);
  if (!looksFinished || !hasFailed(runs)) return "";
  return runs.isTodo ? "The program plays no game." : "The program shows no results for a game.";
}

/** Names the checks that failed, and those that are open. */
export function gameTroubleIn(verdict: Verdict): string {
  const failed = namesOf(verdict.checks.filter(hasFailed));
  const failures = failed.length > 0 ? `Whole games fail: ${failed.join(", ")}.` : "";
  return `${failures} ${openGamesIn(verdict)}`.trim();
}

export function openGamesIn({ checks }: Verdict): string {
  const open = namesOf(checks.filter(isSlow));
  return open.length > 0 ? `Whole games are open: ${listed(open)}.` : "";
}

/** Those of the program's runs, and of its tests. */
export function refusalsIn({ refusals = [], tests }: Verdict): Refusal[] {
  return [...refusals, ...tests?.refusals ?? []];
}

/** A quoted line in pieces that fit the width. Those after the first stand further in. */
export function broken(line: string, width: number): string[] {
  if (line.length <= width || width <= 2 * HANGING.length) return [line];
  const space = line.lastIndexOf(" ", width);
  const end = space > width / 2 ? space : width;
  return [line.slice(0, end), ...broken(HANGING + line.slice(end).trimStart(), width)];
}
