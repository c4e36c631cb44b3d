// What a marker must look at. Where there is no note, the points can be trusted as they are.

import { SWAP } from "../methods/points.ts";
import { type MethodFinding, totalOf, type Verdict } from "../verdict.ts";
import { refusedIn } from "./refusals.ts";
import { naming, noGameIn, setAsideIn } from "./words.ts";

export function noteOn(verdict: Verdict): string {
  const { methods, checks: [runs] } = verdict;
  const about = (isMeant: (method: MethodFinding) => unknown, words: string): string => {
    const names = methods.filter(isMeant).map(({ name }) => name);
    return names.length > 0 ? `${names.length === 6 ? "All six" : names.join(", ")}: ${words}` : "";
  };
  const reasonOf = ({ points, seen, forMarker }: MethodFinding): string | undefined =>
    points === null ? seen : forMarker;
  const reasons = verdict.notRun
    ? [runs!.seen, runs!.exhibits.flat().find((line) => line.includes(": error: "))?.trim()]
    : [...new Set(methods.map(reasonOf))].map((why) =>
      why && about((one) => reasonOf(one) === why, why)
    );
  const { points } = totalOf(verdict);
  const isElsewhere = ({ isMissing }: MethodFinding): boolean =>
    runs!.status === "pass" && (isMissing || methods.every(({ isTodo }) => isTodo));
  const isSwapped = ({ lost }: MethodFinding): boolean => lost.includes(SWAP);
  return [
    points === null && "Points are open.",
    points === 0 && "The total is 0.",
    ...reasons,
    about(mayDeserveMore, "real work that earns less than half."),
    about(isElsewhere, "not written, but the game plays."),
    about((one) => one.status === "fail" && one.ranOutOfTime, "time ran out before all calls."),
    methods.filter(isSwapped).length > 1 && about(isSwapped, "x is taken for the column."),
    noGameIn(verdict),
    refusedIn(verdict.refusals),
    verdict.sharesId && "Another row has this ID.",
    ...notesOnFiles(verdict, !!points),
  ].filter(Boolean).join(" ");
}

function notesOnFiles({ files = [], checks: [runs] }: Verdict, hasPoints: boolean): string[] {
  const isAnyJudged = files.some(({ fate }) => fate === "judged");
  // If nothing was judged, the reason has named some of the files.
  const unnamed = isAnyJudged ? files : files.filter(({ path }) => !runs!.seen.includes(path));
  const rest = unnamed.filter(({ fate, folder }) => !isAnyJudged && fate === "not work" && folder);
  return [
    setAsideIn(unnamed),
    naming("It also holds", rest),
    naming(
      "Not copied to sources/",
      files.filter((one) => one.fate === "set aside" && !one.folder),
    ),
    naming("Earlier uploads", files.filter(({ folder }) => !hasPoints && folder === "earlier")),
  ];
}

/** One slip can spoil every call, and no test can tell how much of the rest is right. */
function mayDeserveMore({ points, maxPoints, isTodo }: MethodFinding): boolean {
  return points !== null && points < maxPoints / 2 && !isTodo;
}
