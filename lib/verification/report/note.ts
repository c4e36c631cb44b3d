// What a marker must look at. Where there is no note, the points can be trusted as they are.

import { METHOD_NAMES } from "../method_names.ts";
import { SWAP } from "../methods/method_points.ts";
import { type AccountedFile, roleOf } from "../roles.ts";
import { allWork, type MethodFinding, runsOf, totalOf, type Verdict } from "../verdict.ts";
import { refusedIn } from "./refusals.ts";
import { gapsIn, refusalsInGaps } from "./test_words.ts";
import {
  editsIn,
  gameTroubleIn,
  naming,
  noGameIn,
  openGamesIn,
  refusalsIn,
  setAsideIn,
} from "./words.ts";

/** Each gives its sentence, or nothing. */
const NOTES: ((verdict: Verdict) => string)[] = [
  openOrZero,
  whyNotRun,
  reasonsOfMethods,
  realWorkUnderHalf,
  writtenElsewhere,
  swappedXAndY,
  wholeGames,
  openTests,
  doubtsOnTests,
  refused,
  sharedId,
  doubtfulId,
  editsIn,
  setAside,
  otherFiles,
  notCopied,
  earlierUploads,
];

export function noteOn(verdict: Verdict): string {
  return NOTES.map((note) => note(verdict)).filter(Boolean).join(" ");
}

function openOrZero(verdict: Verdict): string {
  const { points } = totalOf(verdict);
  if (points === null) return "Points are open.";
  return points === 0 ? "The total is 0." : "";
}

function whyNotRun({ notRun }: Verdict): string {
  if (!notRun) return "";
  const { seen, forMarker = "" } = notRun.finding;
  return `${seen} ${forMarker}`.trim();
}

function reasonsOfMethods({ methods, notRun }: Verdict): string {
  if (notRun) return "";
  const reasonOf = ({ points, seen, forMarker = "" }: MethodFinding): string =>
    points === null ? seen : forMarker;
  const byReason = Map.groupBy(methods.filter(reasonOf), reasonOf);
  return [...byReason].map(([reason, some]) => about(some, reason)).join(" ");
}

/** One slip can spoil every call, and no test can tell how much of the rest is right. */
function realWorkUnderHalf({ methods }: Verdict): string {
  const low = methods.filter(({ points, maxPoints }) => points !== null && points < maxPoints / 2);
  return about(low.filter(({ isTodo }) => !isTodo), "real work that earns less than half.");
}

function writtenElsewhere(verdict: Verdict): string {
  if (runsOf(verdict).status !== "pass") return "";
  const { methods } = verdict;
  const areAllStubs = methods.every(({ isTodo }) => isTodo);
  const unwritten = areAllStubs ? methods : methods.filter(({ isMissing }) => isMissing);
  return about(unwritten, "not written, but the game plays.");
}

/** In one method alone it is a slip. In several it is a way to read the exercise. */
function swappedXAndY({ methods }: Verdict): string {
  const swapped = methods.filter(({ lost }) => lost.includes(SWAP));
  return swapped.length > 1 ? about(swapped, "x is taken for the column.") : "";
}

/** While a method fails, that has cost points, and is reason enough for most games to fail. */
function wholeGames(verdict: Verdict): string {
  const noGame = noGameIn(verdict);
  if (noGame) return noGame;
  if (allWork(verdict.methods)) return gameTroubleIn(verdict);
  const inMain = verdict.checks.filter(({ isInMain }) => isInMain);
  const failures = inMain.map(({ name, wrongLine }) =>
    wrongLine ? `${name}, at ${wrongLine}` : name
  );
  const wrong = failures.length > 0 ? `main is wrong too: ${failures.join("; ")}.` : "";
  return [wrong, openGamesIn(verdict)].filter(Boolean).join(" ");
}

function openTests({ tests, notRun }: Verdict): string {
  if (tests?.points !== null || notRun) return "";
  return `Tests are open. ${tests.seen.replace(/\.?$/, ".")}`;
}

function doubtsOnTests(verdict: Verdict): string {
  const doubts = new Set(gapsIn(verdict).flatMap(({ forMarker }) => forMarker ?? []));
  return [...doubts, verdict.tests?.forMarker ?? ""].join(" ").trim();
}

function refused(verdict: Verdict): string {
  return refusedIn(refusalsIn(verdict), refusalsInGaps(verdict));
}

function sharedId({ sharesId }: Verdict): string {
  return sharesId ? "Another row has this ID." : "";
}

function doubtfulId({ otherId }: Verdict): string {
  return otherId ? `The ID is in doubt: it may be ${otherId}.` : "";
}

function setAside(verdict: Verdict): string {
  return setAsideIn(notYetNamed(verdict));
}

/** If nothing could be chosen to compile, the work may be in any of them. */
function otherFiles(verdict: Verdict): string {
  const { files = [] } = verdict;
  if (files.some(({ reason }) => reason === "needed")) return "";
  const isWorthALook = (file: AccountedFile): boolean =>
    file.isCopied && !["set aside", "data", "replaced"].includes(roleOf(file));
  return naming("It also holds", notYetNamed(verdict).filter(isWorthALook));
}

function notCopied({ files = [] }: Verdict): string {
  const left = files.filter((file) => roleOf(file) === "set aside" && !file.isCopied);
  return naming("Not copied to sources/", left);
}

function earlierUploads(verdict: Verdict): string {
  if (totalOf(verdict).points) return "";
  const earlier = verdict.files?.filter(({ reason }) => reason === "newer upload") ?? [];
  return naming("Earlier uploads", earlier.filter(({ isCopied }) => isCopied));
}

function notYetNamed({ files = [], notRun }: Verdict): AccountedFile[] {
  return files.filter(({ path }) => !notRun?.paths.includes(path));
}

function about(methods: MethodFinding[], words: string): string {
  if (methods.length === 0) return "";
  const names = methods.map(({ name }) => name);
  return `${names.length === METHOD_NAMES.length ? "All six" : names.join(", ")}: ${words}`;
}
