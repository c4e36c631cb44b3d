// The words that the text, the JSON and the sheet of marks share.

import { listed } from "../../terminal/text.ts";
import type { Finding } from "../finding.ts";
import type { Refusal } from "../refusal.ts";
import { roleOf, type WorkFile } from "../roles.ts";
import {
  hasFailed,
  isSlow,
  type MethodFinding,
  namesOf,
  runsOf,
  type Verdict,
} from "../verdict.ts";

const IN_MAIN = "The six methods pass, so the fault is in main.";

export function messageOf({ seen, isInMain, cause, ruling }: Finding): string {
  const decided = ruling && `Where the exercise is not clear, our ruling is that ${ruling}.`;
  return [seen, isInMain && IN_MAIN, cause, decided].filter(Boolean).join(" ");
}

export function lossesOf({ lost = [], points, maxPoints }: Partial<MethodFinding>): string {
  if (points === 0) return `Lost: every part (${maxPoints}).`;
  const parts = lost.map(({ name, points }) => `${name} (${points})`);
  return parts.length === 0 ? "" : `Lost: ${parts.join(", ")}.`;
}

/** What was done with the sources, for the student to read. */
export function remarksOn(verdict: Verdict): string {
  const { files = [], notRun, hasOurPosition } = verdict;
  const leftOut = files.filter(({ reason }) => reason === "not used");
  return [
    editsIn(verdict),
    setAsideIn(files),
    !notRun && naming("Sources that were left out", leftOut),
    hasOurPosition && "No Position was handed in, so we supplied the exercise's.",
  ].filter(Boolean).join(" ");
}

export function editsIn({ edits }: Verdict): string {
  const kinds = Object.entries(edits ?? {}).filter(([, paths]) => paths.length > 0);
  return kinds.map(([did, paths]) => `The marker ${did} ${paths.join(", ")}.`).join(" ");
}

export function setAsideIn(files: WorkFile[]): string {
  return naming("Set aside, so not marked", files.filter((file) => roleOf(file) === "set aside"));
}

export function naming(what: string, files: WorkFile[]): string {
  return files.length > 0 ? `${what}: ${listed(files.map(({ path }) => path))}.` : "";
}

/** For a program whose methods are mostly right, and which would look finished by its total. */
export function noGameIn(verdict: Verdict): string {
  const earnsHalf = ({ points, maxPoints }: MethodFinding): boolean =>
    (points ?? 0) >= maxPoints / 2;
  const looksFinished = verdict.methods.every(earnsHalf);
  return looksFinished && hasFailed(runsOf(verdict)) ? "The program plays no game." : "";
}

/** Names the checks that failed, or else those that are open. */
export function gameTroubleIn({ checks }: Verdict): string {
  const failed = namesOf(checks.filter(hasFailed));
  if (failed.length > 0) return `Whole games fail: ${failed.join(", ")}.`;
  const open = namesOf(checks.filter(isSlow));
  return open.length > 0 ? `Whole games are open: ${open.join(", ")}.` : "";
}

/** Those of the program's runs, and of its tests. */
export function refusalsIn({ refusals = [], tests }: Verdict): Refusal[] {
  return [...refusals, ...tests?.refusals ?? []];
}
