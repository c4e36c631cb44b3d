// What a marker must look at. Where there is no note, the points can be trusted as they are.

import type { MethodFinding, Verdict } from "../verdict.ts";
import { closedZipsOf } from "./words.ts";

export function noteOn(verdict: Verdict): string {
  return `${noteOnPoints(verdict)} ${closedZipsOf(verdict)}`.trim();
}

function noteOnPoints({ methods, checks: [runs], sources }: Verdict): string {
  const about = (isMeant: (method: MethodFinding) => unknown, words: string): string => {
    const names = methods.filter(isMeant).map(({ name }) => name);
    return names.length === 0
      ? ""
      : `${names.length === 6 ? "All six" : names.join(", ")}: ${words}`;
  };
  if (!sources) {
    const firstError = runs!.exhibits.flat().find((line) => line.includes(": error: ")) ?? "";
    return `Points are open. ${runs!.seen} ${firstError.trim()}`.trim();
  }
  const whyOpen = new Set(methods.filter(({ points }) => points === null).map(({ seen }) => seen));
  return [
    whyOpen.size > 0 && "Points are open.",
    ...[...whyOpen].map((why) => about(({ seen }) => seen === why, why)),
    // One slip can spoil every call, and no test can tell how much of the rest is right.
    about(
      ({ points, maxPoints, isTodo }) => points !== null && points < maxPoints / 2 && !isTodo,
      "real work that earns less than half.",
    ),
    runs!.status === "pass" &&
    about(
      ({ isMissing }) => isMissing || methods.every(({ isTodo }) => isTodo),
      "not written, but the game plays.",
    ),
    about(({ status, isLate }) => status === "fail" && isLate, "time ran out before all calls."),
    sources.otherVersions.length > 0 &&
    `Another version was left out: ${sources.otherVersions.join(", ")}.`,
  ].filter(Boolean).join(" ");
}
