// What a marker must look at. Where there is no note, the points can be trusted as they are.

import { listed } from "../../terminal/text.ts";
import type { MethodFinding, Verdict } from "../verdict.ts";
import { closedZipsOf } from "./words.ts";

export function noteOn(verdict: Verdict): string {
  const { methods, checks: [runs], sources } = verdict;
  const about = (isMeant: (method: MethodFinding) => unknown, words: string): string => {
    const names = methods.filter(isMeant).map(({ name }) => name);
    return names.length > 0 ? `${names.length === 6 ? "All six" : names.join(", ")}: ${words}` : "";
  };
  const open = new Set(methods.filter(({ points }) => points === null).map(({ seen }) => seen));
  const whyOpen = verdict.notRun
    ? [runs!.seen, runs!.exhibits.flat().find((line) => line.includes(": error: "))?.trim()]
    : [...open].map((why) => about(({ seen }) => seen === why, why));
  const isElsewhere = ({ isMissing }: MethodFinding): boolean =>
    runs!.status === "pass" && (isMissing || methods.every(({ isTodo }) => isTodo));
  const versions = listed(sources?.otherVersions ?? []);
  return [
    open.size > 0 && "Points are open.",
    ...whyOpen,
    about(mayDeserveMore, "real work that earns less than half."),
    about(isElsewhere, "not written, but the game plays."),
    about(
      ({ status, ranOutOfTime }) => status === "fail" && ranOutOfTime,
      "time ran out before all calls.",
    ),
    versions && `Another version was left out: ${versions}.`,
    closedZipsOf(verdict),
  ].filter(Boolean).join(" ");
}

/** One slip can spoil every call, and no test can tell how much of the rest is right. */
function mayDeserveMore({ points, maxPoints, isTodo }: MethodFinding): boolean {
  return points !== null && points < maxPoints / 2 && !isTodo;
}
