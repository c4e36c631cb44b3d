// Why the very first game gave no results. A cause is offered only where it fits what was seen.

import type { Finding } from "../finding.ts";
import { consoleHint, mayHaveWantedAnswer } from "../java/crash.ts";
import type { Exam } from "./exam.ts";
import { callsOf } from "./following/main_calls.ts";
import type { Run } from "./play/player.ts";
import { unfinished } from "./unfinished.ts";

const OTHER_ANSWERS = "We type the path, and then Start. If it wants other answers, give them " +
  "with --answers.";
const OTHER_ORDER = "It asks for Start first, but the exercise asks for the path first. Change " +
  'the order, or give --answers "{start}|{board}".';
const READABLE = 'We can read "Moves: 12" and "Score: 9", or the exercise\'s own sentence, and ' +
  "a board with a line for each row.";
const READ_TOO_FAR = "Does it close a Scanner on System.in before it has all its answers?";
const ALWAYS_DIFFERS = "Every answer differs from Start or from Exit, so that test needs && in " +
  "place of ||.";
const ASKED_AGAIN_AND_AGAIN = 3;

export async function whyNoGame(run: Run, exam: Exam): Promise<Finding> {
  const finding = await unfinished(run, exam, !exam.clues.sleeps);
  if (finding.ranOutOfTime || finding.refusal || consoleHint(exam.clues.code, run.crash)) {
    return finding;
  }
  const cause = whyItStopped(run, exam) ?? finding.cause;
  return { ...finding, cause, isTodo: isNotWrittenYet(run, exam) };
}

function whyItStopped(run: Run, exam: Exam): string | undefined {
  if (run.hasOtherOrder) return OTHER_ORDER;
  if (run.crash && !mayHaveWantedAnswer(run.crash)) return undefined;
  if (run.kind === "no results" && !run.crash) {
    if (run.missing.length > 0) return READABLE;
    if (hasPlayed(run)) return "It plays, but shows no results.";
  }
  // If it has begun to play, its answers were not the trouble.
  if (hasPlayed(run)) return undefined;
  const misread = misreadAnswer("start", exam) ?? repeatedQuestion(run, exam);
  return misread ?? (run.crash ? `${READ_TOO_FAR} ${OTHER_ANSWERS}` : OTHER_ANSWERS);
}

function hasPlayed({ calls = [], resultFile }: Run): boolean {
  return resultFile !== undefined || callsOf("MoveWarrior", calls).length > 0;
}

/** Why the program cannot see that this word was typed, if its source makes that certain. */
export function misreadAnswer(word: "start" | "exit", { clues }: Exam): string | undefined {
  const compares = clues.comparesWithSigns(word);
  if (compares) {
    return `${compares} compares the answer by == or !=, which never finds a word that was typed. ` +
      "Use equalsIgnoreCase.";
  }
  const reads = clues.readsRestOfLine;
  return reads &&
    `The nextLine() at ${reads} takes the rest of the path's line, which next() has ` +
      "left, and not the answer. Read the path with nextLine() too.";
}

function repeatedQuestion(run: Run, exam: Exam): string | undefined {
  const same = [...Map.groupBy(run.questions, (question) => question).values()];
  const question = same.find(({ length }) => length >= ASKED_AGAIN_AND_AGAIN)?.[0];
  if (!question) return undefined;
  const asks = `It asks "${question}" again and again.`;
  return `${asks} ${exam.clues.asksWhileEitherDiffers ? ALWAYS_DIFFERS : OTHER_ANSWERS}`;
}

/** Only Java has a `main` that may not be written yet. */
function isNotWrittenYet(run: Run, { scope, clues }: Exam): boolean {
  if (!scope.sources || run.kind !== "no results" || run.hasOtherOrder) return false;
  const hasTried = run.crash || run.stoppedWith || run.missing.length > 0 || hasPlayed(run);
  return !hasTried && (run.lastLines.length === 0 || !clues.readsKeyboard);
}
