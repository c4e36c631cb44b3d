// What a marker must look at. Where there is no note, the points can be trusted as they are.

import { SWAP } from "../methods/points.ts";
import {
  type FileFate,
  type MethodFinding,
  pathsIn,
  playsNoGame,
  totalOf,
  type Verdict,
} from "../verdict.ts";
import { naming, NO_GAME, SET_ASIDE } from "./words.ts";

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
    about(
      ({ status, ranOutOfTime }) => status === "fail" && ranOutOfTime,
      "time ran out before all calls.",
    ),
    methods.filter(isSwapped).length > 1 && about(isSwapped, "x is taken for the column."),
    playsNoGame(verdict) && NO_GAME,
    verdict.sharesId && "Another row has this ID.",
    ...notesOnFiles(verdict),
  ].filter(Boolean).join(" ");
}

function notesOnFiles(verdict: Verdict): string[] {
  const reason = verdict.notRun ? verdict.checks[0]!.seen : "";
  const about = (words: string, isMeant: (file: FileFate) => unknown): string =>
    naming(words, pathsIn(verdict, isMeant).filter((path) => !reason.includes(path)));
  const isAnyJudged = verdict.files?.some(({ fate }) => fate === "judged");
  const hasPoints = !!totalOf(verdict).points;
  return [
    about(SET_ASIDE, ({ fate, folder }) => fate === "set aside" && folder),
    about(
      "Not marked, and not copied to sources/",
      ({ fate, folder }) => fate === "set aside" && !folder,
    ),
    about("It also holds", ({ fate, folder }) => !isAnyJudged && fate === "not work" && folder),
    about("Earlier uploads", ({ folder }) => !hasPoints && folder === "earlier"),
  ];
}

/** One slip can spoil every call, and no test can tell how much of the rest is right. */
function mayDeserveMore({ points, maxPoints, isTodo }: MethodFinding): boolean {
  return points !== null && points < maxPoints / 2 && !isTodo;
}
