// The words that the text, the JSON and the sheet of marks share.

import { listed } from "../../terminal/text.ts";
import type { Finding } from "../finding.ts";
import type { MethodFinding, Verdict } from "../verdict.ts";

export function messageOf({ seen, cause, ruling }: Finding): string {
  const decided = ruling && `Where the exercise is not clear, our ruling is that ${ruling}.`;
  return [seen, cause, decided].filter(Boolean).join(" ");
}

export function lossesOf({ lost = [], points, maxPoints }: Partial<MethodFinding>): string {
  if (points === 0) return `Lost: every part (${maxPoints}).`;
  const parts = lost.map(({ name, points }) => `${name} (${points})`);
  return parts.length === 0 ? "" : `Lost: ${parts.join(", ")}.`;
}

/** What was done with the sources, for the student to read. */
export function remarksOn(verdict: Verdict): string {
  const { leftOut = [], hasOurPosition } = verdict.sources ?? {};
  return [
    closedZipsOf(verdict),
    leftOut.length > 0 && `Sources that were left out: ${listed(leftOut, 3)}.`,
    hasOurPosition && "No Position was handed in, so we supplied the exercise's.",
  ].filter(Boolean).join(" ");
}

/** One of them may be the real work, or another student's from a site that we do not know. */
export function closedZipsOf({ closedZips = [] }: Verdict): string {
  return closedZips.length > 0 ? `Not opened, so not marked: ${listed(closedZips)}.` : "";
}
