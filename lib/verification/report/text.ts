// A verdict as text. The eye is at the bottom of the window, so the table and the total come last.

import { paint, type Style } from "../../terminal/escapes.ts";
import { wrap } from "../../terminal/layout.ts";
import { counted, listed, printable } from "../../terminal/text.ts";
import {
  hasFailed,
  isSlow,
  labelFor,
  type NamedFinding,
  namesOf,
  runsOf,
  totalOf,
  type Verdict,
} from "../verdict.ts";
import { faultLines, refusalsShownIn } from "./faults.ts";
import { noteOn } from "./note.ts";
import { refusedIn } from "./refusals.ts";
import { gameTroubleIn, noGameIn, remarksOn } from "./words.ts";

export interface Look {
  width: number;
  hasColor: boolean;
}

type Label = "pass" | "FAIL" | "todo" | "open";
const STYLE: Record<Label, Style> = { pass: "exit", FAIL: "penalty", todo: "faint", open: "faint" };

/** A window of 24 lines, with the shell's prompt on the last. */
const SCREEN_LINES = 23;
const GAMES = "Whole games";
const NAME_WIDTH = "CalculateWarriorScore".length;
const POINTS_WIDTH = "80 of 80".length;
const REPLAY_ADVICE = "Directions with the wrong numbers, and a slide along a wall, can be seen " +
  "only with --replay, in a program that prints its draws.";

export function fullReport(verdict: Verdict, look: Look): string {
  const remarks = remarkLines(verdict, look);
  const total = wrap(totalSentence(verdict), look.width);
  const ending = [
    ...remarks.length > 0 ? [...remarks, ""] : [],
    ...tableLines(verdict, look),
    ...total.length > 0 ? ["", ...total] : [],
  ];
  return text([...faultLines(verdict, look.width, SCREEN_LINES - ending.length), ...ending]);
}

/** One solution among several. */
export function summaryRow(name: string, nameWidth: number, verdict: Verdict, look: Look): string {
  const { methods, checks } = verdict;
  const failed = namesOf(methods.filter(hasFailed));
  const failures = failed.length > 2 ? [counted(failed.length, "method")] : failed;
  const outcome = verdict.notRun?.heading.toLowerCase() ?? outcomeOf(checks, failures);
  const student = printable(name).padEnd(nameWidth);
  const share = shareOf(totalOf(verdict));
  return text([row(labelFor(verdict), student, share, outcome || slowIn(verdict), look)]);
}

/** For after the rows of a class: the note if the reasons are in a file, and else the reasons. */
export function reasonsFor(name: string, verdict: Verdict, hasFiles: boolean, look: Look): string {
  const reasons = hasFiles
    ? wrap(printable(noteOn(verdict)), look.width - 2).map((line) => `  ${line}`)
    : [...faultLines(verdict, look.width, SCREEN_LINES), ...remarkLines(verdict, look)];
  const heading = `${hasFiles ? "Look at" : "=="} ${printable(name)}`;
  return reasons.length === 0 ? "" : text(["", heading, reasons.join("\n").trimEnd()]);
}

function tableLines(verdict: Verdict, look: Look): string[] {
  const { methods, checks, notRun } = verdict;
  const line = (label: Label, name: string, words: string, share = ""): string =>
    row(label, name.padEnd(NAME_WIDTH), share, words, look);
  const games = checks.find(hasFailed) ?? checks.find(isSlow) ?? runsOf(verdict);
  const skipped = listed(namesOf(checks.filter(({ status }) => status === "skipped")), 2);
  const outcome = outcomeOf(checks) || skipped && `${skipped} skipped`;
  // A compile error needs the room more than six rows that all say the same.
  if (notRun && methods.length > 0) {
    return [line("open", "The six methods", "not called"), line("FAIL", GAMES, "not played")];
  }
  return [
    ...methods.map((one) => {
      const words = one.isMissing ? "no method of this name" : one.isTodo ? "not written yet" : "";
      return line(labelOf(one), one.name, words, shareOf(one));
    }),
    line(labelOf(games), GAMES, games.isTodo ? "main plays no game yet" : outcome),
  ];
}

function labelOf({ status, isTodo }: NamedFinding): Label {
  return isTodo ? "todo" : status === "pass" ? "pass" : status === "fail" ? "FAIL" : "open";
}

function shareOf({ points, maxPoints }: ReturnType<typeof totalOf>): string {
  return points === null ? "" : `${points} of ${maxPoints}`;
}

function row(label: Label, name: string, share: string, words: string, { hasColor }: Look): string {
  const shown = hasColor ? paint(label, STYLE[label]) : label;
  return [shown, name, share.padStart(POINTS_WIDTH), words].join("  ").trimEnd();
}

function outcomeOf(checks: NamedFinding[], otherFailures: string[] = []): string {
  const failures = [...otherFailures, ...namesOf(checks.filter(hasFailed))];
  return failures.length > 0 ? `${failures.join(", ")} failed` : "";
}

function slowIn({ methods, checks }: Verdict): string {
  const slow = namesOf([...methods, ...checks].filter(isSlow));
  return slow.length > 0 ? `${slow.join(", ")} ran out of time` : "";
}

function remarkLines(verdict: Verdict, { width }: Look): string[] {
  // One that is open has said so among the faults.
  const slow = namesOf(verdict.methods.filter(hasFailed).filter(isSlow)).join(", ");
  const remarks = [
    ...verdict.methods.map(({ status, cause }) => status === "pass" && cause),
    refusedIn(verdict.refusals, refusalsShownIn(verdict)),
    remarksOn(verdict),
    slow && `${slow} ran out of time. To have all its calls made, raise --timeout.`,
    replayAdvice(verdict),
  ];
  return wrap(printable(remarks.filter(Boolean).join(" ")), width);
}

/** A call of `MoveWarrior` shows all that a replay would, so only a command is told to try one. */
function replayAdvice(verdict: Verdict): string {
  const { methods, checks } = verdict;
  const replay = checks.find(({ name }) => name === "replay");
  if (!replay) return methods.length === 0 && labelFor(verdict) === "pass" ? REPLAY_ADVICE : "";
  const isShownAbove = replay.status !== "skipped" || replay.exhibits.length > 0;
  return isShownAbove || hasFailed(runsOf(verdict)) ? "" : replay.seen;
}

function totalSentence(verdict: Verdict): string {
  const { points, maxPoints } = totalOf(verdict);
  if (maxPoints === null) return "";
  if (points === null) return "Total: open, because not every method could be judged.";
  const total = `Total: ${points} of ${maxPoints}`;
  const trouble = troubleBeyondPoints(verdict);
  if (trouble) return `${total}, but something is still wrong. ${trouble}`;
  return `${total}. Style and your own tests, 10 each, are left to the marker.`;
}

function troubleBeyondPoints(verdict: Verdict): string {
  const noGame = noGameIn(verdict);
  if (noGame) return noGame;
  // Whoever has not yet written main knows that.
  return runsOf(verdict).isTodo ? "" : gameTroubleIn(verdict);
}

function text(lines: string[]): string {
  return `${lines.join("\n")}\n`;
}
