// Why the very first game gave no results. A cause is offered only where it fits what was seen.

import type { Finding } from "../finding.ts";
import { consoleHint, mayHaveWantedAnswer } from "../java/crash.ts";
import type { Exam } from "./exam.ts";
import { callsOf } from "./following/main_calls.ts";
import type { Run } from "./play/player.ts";
import { SLEEPS, unfinished } from "./unfinished.ts";

const OTHER_ANSWERS = "We type the path, and then Start. If it wants other answers, give them " +
  "with --answers.";
const OTHER_ORDER = "It asks for Start first, but the exercise asks for the path first. Change " +
  'the order, or give --answers "{start}|{board}".';
const READABLE = 'We can read "Moves: 12" and "Score: 9", or the exercise\'s own sentence, and ' +
  "a board with a line for each row.";
const CLOSES_KEYBOARD = "It closes a Scanner on System.in, and that ends the answers for every " +
  "Scanner. Leave it open.";
const ALWAYS_DIFFERS = "Every answer differs from Start or from Exit, so that test needs && in " +
  "place of ||.";
/** The path, and then Start or Exit. */
const USUAL_QUESTIONS = 2;
const ASKED_AGAIN_AND_AGAIN = 3;

export function whyNoGame(run: Run, exam: Exam): Finding {
  const finding = unfinished(run, exam, true);
  if (finding.refusal || consoleHint(exam.clues.code, run.crash)) return finding;
  const cause = whyItStopped(run, exam) ?? finding.cause;
  return { ...finding, cause, isTodo: isNotWrittenYet(run, exam) };
}

function whyItStopped(run: Run, exam: Exam): string | undefined {
  if (run.hasOtherOrder) return OTHER_ORDER;
  if (run.crash && !mayHaveWantedAnswer(run.crash)) return undefined;
  if (run.kind === "no results" && !run.crash) {
    const unread = whyResultsAreUnread(run);
    if (unread) return unread;
  }
  const misread = comparesWithSigns(exam) ?? repeatedQuestion(run, exam);
  if (misread) return misread;
  if (run.crash && exam.clues.closesKeyboard) return CLOSES_KEYBOARD;
  if (run.kind === "timeout") return whyItDoesNotEnd(run, exam);
  if (run.crash) return `It asks for more answers than we gave. ${OTHER_ANSWERS}`;
  return readsRestOfLine(exam) ?? (mayWantOtherAnswers(run, exam) ? OTHER_ANSWERS : undefined);
}

export function comparesWithSigns({ clues }: Exam): string | undefined {
  const site = clues.comparesAnswerWithSigns;
  return site && `${site} compares the answer with == or !=, which never sees two Strings as ` +
      "the same. Use equalsIgnoreCase.";
}

function readsRestOfLine({ clues }: Exam): string | undefined {
  const site = clues.readsRestOfLine;
  return site && `The nextLine() at ${site} took the rest of the path's line, which next() had ` +
      "left, and not the answer. Read the path with nextLine() too.";
}

/** For a run that shows signs of a game. */
function whyResultsAreUnread(run: Run & { kind: "no results" }): string | undefined {
  const { calls = [], missing, resultFile } = run;
  if (missing.length > 0) return READABLE;
  const hasMoved = callsOf("MoveWarrior", calls).length > 0;
  if (hasMoved && callsOf("DisplayResults", calls).length === 0) {
    return "It plays a game, but never calls DisplayResults.";
  }
  if (hasMoved) return "It plays a game, but prints no results.";
  return resultFile === undefined
    ? undefined
    : "It wrote ResultBoard.dat, but it printed no results.";
}

function repeatedQuestion(run: Run, exam: Exam): string | undefined {
  const same = [...Map.groupBy(run.questions, (question) => question).values()];
  const question = same.find(({ length }) => length >= ASKED_AGAIN_AND_AGAIN)?.[0];
  if (!question) return undefined;
  const asks = `It asks "${question}" again and again.`;
  if (exam.clues.asksWhileEitherDiffers) return `${asks} ${ALWAYS_DIFFERS}`;
  const hasOurAnswer = /start/i.test(question) && exam.clues.takesOurAnswers;
  return hasOurAnswer ? `${asks} The answer was Start.` : `${asks} ${OTHER_ANSWERS}`;
}

function whyItDoesNotEnd(run: Run, exam: Exam): string | undefined {
  if (exam.clues.sleeps) return SLEEPS;
  if (run.lastLines.length === 0 && !exam.scope.sources) {
    return "It printed nothing. If it is slow to start, raise --timeout.";
  }
  if (run.questions.length > USUAL_QUESTIONS) return OTHER_ANSWERS;
  return "A game on this board has about 3 moves, so a loop never ends.";
}

function mayWantOtherAnswers({ questions }: Run, { clues }: Exam): boolean {
  return !clues.takesOurAnswers || new Set(questions).size > USUAL_QUESTIONS;
}

/** Only Java has a `main` that may not be written yet. */
function isNotWrittenYet(run: Run, { scope, clues }: Exam): boolean {
  if (!scope.sources || run.kind !== "no results" || run.hasOtherOrder) return false;
  const hasTried = run.crash || run.stoppedWith || run.missing.length > 0 ||
    run.resultFile !== undefined;
  return !hasTried && (run.lastLines.length === 0 || !clues.readsKeyboard);
}
