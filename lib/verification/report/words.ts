// The words that the text, the JSON and the sheet of marks share.

import { type MethodFinding, totalOf, type Verdict } from "../verdict.ts";

export function messageOf({ seen, cause, ruling, lost = [] }: Partial<MethodFinding>): string {
  return [
    seen,
    cause,
    ruling && `Where the exercise is not clear, our ruling is that ${ruling}.`,
    lost.length > 0 && `Lost: ${lost.map(({ name, points }) => `${name} (${points})`).join(", ")}.`,
  ].filter(Boolean).join(" ");
}

/** What was done with the sources, for the student to read. */
export function remarksOn({ sources }: Verdict): string[] {
  const { leftOut = [], hasOurPosition } = sources ?? {};
  return [
    leftOut.length > 0 && `Sources that were left out: ${leftOut.join(", ")}.`,
    hasOurPosition && "No Position was handed in, so one like the exercise's was supplied.",
  ].filter((remark) => typeof remark === "string");
}

/** As in `64 of 80`. There is none for a command. */
export function totalText(verdict: Verdict): string {
  const { points, maxPoints } = totalOf(verdict);
  if (maxPoints === null) return "";
  return points === null ? "open" : `${points} of ${maxPoints}`;
}
