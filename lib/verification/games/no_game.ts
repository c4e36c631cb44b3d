// Why the very first game gave no results. A cause is offered only where it fits what was seen.

import type { Finding } from "../finding.ts";
import type { Run } from "./play/player.ts";
import type { Exam } from "./exam.ts";

const OTHER_ANSWERS = "Does it read the path, and then Start? If it wants other answers, give " +
  "them with --answers.";
const OTHER_ORDER = "It asks for Start first, but the exercise asks for the path first. Change " +
  'the order, or give --answers "{start}|{board}".';
const READABLE = 'We can read "Moves: 12" and "Score: 9", or the exercise\'s own sentence, and ' +
  "a board with a line for each row.";
const COMPARES_POSITIONS = "Two Positions at one place are not equal, by equals or by ==. To " +
  "see if the warrior is on the Exit, compare getX() and getY().";

export function whyNoGame(run: Run, exam: Exam): Finding {
  const { code } = exam.scope;
  const questions = run.lastLines.filter((line) => /path|file|start/i.test(line));
  const isStuck = run.kind === "timeout" && questions.length <= 2;
  const cause = isStuck
    ? "Does the warrior reach the Exit, and does the loop end there?"
    : OTHER_ANSWERS;
  const finding = exam.unfinished(run, true, cause);
  if (run.hasOtherOrder) return { ...finding, cause: OTHER_ORDER };
  if (run.kind !== "no results") {
    return comparesPositions(code ?? "") ? { ...finding, cause: COMPARES_POSITIONS } : finding;
  }
  if (run.crash || run.stoppedWith) return finding;
  if (run.missing.length > 0) return { ...finding, cause: READABLE };
  // Only Java has a `main` that may not be written yet.
  const readsKeyboard = /System\s*\.\s*(in|console)\b/.test(code ?? "");
  return { ...finding, isTodo: !!code && (run.lastLines.length === 0 || !readsKeyboard) };
}

function comparesPositions(code: string): boolean {
  const positions = new Set(code.match(/(?<=\bPosition +)\w+|\w+(?= *= *new +Position\b)/g));
  const hasOwnEquals = /\bboolean\s+equals\b/.test(code);
  return [...code.matchAll(/\b(\w+) *([!=]=|\.equals *\() *(\w+)\b(?!\.)/g)].some(([, a, how, b]) =>
    positions.has(a!) && positions.has(b!) && !(hasOwnEquals && how!.includes("equals"))
  );
}
