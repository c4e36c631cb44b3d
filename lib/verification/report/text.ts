// A verdict as text. The eye is at the bottom of the window, so the table and the total come last.

import { wrap } from "../../terminal/layout.ts";
import { PROGRAM, VERSION } from "../../terminal/output.ts";
import { printable } from "../../terminal/text.ts";
import { hasFailed, labelFor, runsOf, totalOf, type Verdict } from "../verdict.ts";
import { faultLines, refusalsShownIn } from "./faults.ts";
import { noteOn } from "./note.ts";
import { refusedIn } from "./refusals.ts";
import { type Appearance, tableLines } from "./table.ts";
import { refusalsInGaps, testLines, testsNotRunIn } from "./test_words.ts";
import { gameTroubleIn, noGameIn, refusalsIn, remarksOn } from "./words.ts";

/** A window of 24 lines, with the shell's prompt on the last. */
const SCREEN_LINES = 23;
const REPLAY_ADVICE = "Directions with the wrong numbers, and a slide along a wall, can be seen " +
  "only with --replay, in a program that prints its directions.";
const FIND_WRONG_MOVE =
  'To find the wrong move, print each direction as "Direction: 3", and add --replay.';
const SHOWN_BY_REPLAY = ["board", "score", "edges", "walk"];

export function fullReport(verdict: Verdict, appearance: Appearance): string {
  const remarks = [
    ...remarkLines(verdict, appearance),
    ...wrap(testsNotRunIn(verdict), appearance.width),
  ];
  const total = wrap(totalSentence(verdict), appearance.width);
  const ending = [
    ...testLines(verdict, appearance.width),
    ...remarks.length > 0 ? [...remarks, ""] : [],
    `Checked by ${PROGRAM} ${VERSION}:`,
    ...tableLines(verdict, appearance),
    ...total.length > 0 ? ["", ...total] : [],
  ];
  return text([...faultLines(verdict, appearance.width, SCREEN_LINES - ending.length), ...ending]);
}

/** For after the rows of a batch: the note if the reasons are in a file, and else the reasons. */
export function reasonsFor(
  name: string,
  verdict: Verdict,
  hasFiles: boolean,
  appearance: Appearance,
): string {
  const reasons = hasFiles ? noteLines(verdict, appearance) : [
    ...faultLines(verdict, appearance.width, SCREEN_LINES),
    ...testLines(verdict, appearance.width),
    ...remarkLines(verdict, appearance),
  ];
  const heading = `${hasFiles ? "Look at" : "=="} ${printable(name)}`;
  return reasons.length === 0 ? "" : text(["", heading, reasons.join("\n").trimEnd()]);
}

function noteLines(verdict: Verdict, { width }: Appearance): string[] {
  return wrap(printable(noteOn(verdict)), width - 2).map((line) => `  ${line}`);
}

function remarkLines(verdict: Verdict, { width }: Appearance): string[] {
  const remarks = [
    ...verdict.methods.map(({ status, cause }) => status === "pass" && cause),
    refusedIn(refusalsIn(verdict), [...refusalsShownIn(verdict), ...refusalsInGaps(verdict)]),
    remarksOn(verdict),
    replayAdvice(verdict),
  ];
  return wrap(printable(remarks.filter(Boolean).join(" ")), width);
}

/** A Java solution's calls show all that a replay would, unless we could not follow them. */
function replayAdvice(verdict: Verdict): string {
  const { methods, checks } = verdict;
  const replay = checks.find(({ name }) => name === "replay");
  if (!replay && needsReplay(verdict)) return FIND_WRONG_MOVE;
  if (!replay) return methods.length === 0 && labelFor(verdict) === "pass" ? REPLAY_ADVICE : "";
  const isShownAbove = replay.status !== "skipped" || replay.exhibits.length > 0;
  return isShownAbove || hasFailed(runsOf(verdict)) ? "" : replay.seen;
}

function needsReplay({ methods, checks }: Verdict): boolean {
  const unexplained = checks.filter((check) => hasFailed(check) && !check.wrongLine);
  return !methods.some(hasFailed) && unexplained.some(({ name }) => SHOWN_BY_REPLAY.includes(name));
}

function totalSentence(verdict: Verdict): string {
  const { points, maxPoints } = totalOf(verdict);
  if (maxPoints === null) return "";
  if (points === null) return "Total: open, because not every method could be judged.";
  const total = `Total: ${points} of ${maxPoints}${pointsForTests(verdict)}`;
  const trouble = troubleBeyondPoints(verdict);
  if (trouble) return `${total}, but something is still wrong. ${trouble}`;
  if (verdict.tests) return `${total}. Style is left to the marker.`;
  return `${total}. Style and your own tests, 10 each, are left to the marker.`;
}

function pointsForTests({ tests }: Verdict): string {
  if (!tests || tests.points === null) return "";
  return `, and ${tests.points} of ${tests.maxPoints} for your tests`;
}

function troubleBeyondPoints(verdict: Verdict): string {
  const noGame = noGameIn(verdict);
  if (noGame) return noGame;
  // Whoever has not yet written main knows that.
  const ofGames = runsOf(verdict).isTodo ? "" : gameTroubleIn(verdict);
  if (ofGames) return ofGames;
  return verdict.tests?.points === null ? "Your tests are not marked." : "";
}

function text(lines: string[]): string {
  return `${lines.join("\n")}\n`;
}
