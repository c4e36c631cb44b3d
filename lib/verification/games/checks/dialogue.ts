import { fail, type Finding, pass, skip, skipAsSlow, titled } from "../../finding.ts";
import { mayHaveWantedAnswer } from "../../java/crash.ts";
import { isPlayed, type PlayedGame, type Run } from "../play/player.ts";
import type { Exam } from "../exam.ts";
import { agreesWithRules, meetEveryRule } from "../following/agreement.ts";
import { misreadAnswer, whyNoGame } from "../no_game.ts";
import { FIRST, RULES, SHAPES } from "../game_cases.ts";
import { firstUnfinished, leftOpen } from "../unfinished.ts";
import { obstaclesHit } from "./board.ts";

/** What the first games have shown, for the checks that follow. */
export interface Opening {
  /** The finding of the check `runs`. */
  runs: Finding;
  /** The answer that starts a game. */
  word: string;
  /** The games on square boards. Most checks look only at these. */
  games: PlayedGame[];
  /** Is set if the program was too slow to finish all of those. */
  tooSlow?: Finding;
  /** Whether its calls have shown that it keeps every rule. */
  isCleared: boolean;
}

const SPELLINGS = [{ start: "start", exit: "exit" }, { start: "Start", exit: "Exit" }];
const FIRST_GAMES = 4;
const MORE_GAMES = 2;
const SPARE_GAMES = 4;
const HAS_THREAD = "It starts a Timer or a thread, and Java lives on while that does. Stop it " +
  "before main ends.";

/** Finds the spelling of Start that the program takes. Gives only a finding if it plays no game. */
export async function playOpening(exam: Exam): Promise<Opening | Finding> {
  const spelled = SPELLINGS.map(({ start }) => ({ ...FIRST, word: start }));
  const tries = await exam.play(spelled, "", isPlayed);
  const first = tries.find(isPlayed);
  if (!first) return whyNoGame(furthestOf(tries), exam);
  const { word } = first;
  const runs = await playRules(exam, word);
  const unfinished = await firstUnfinished(runs, exam);
  if (unfinished?.status === "fail") return unfinished;
  return {
    runs: pass("It takes the answers, and prints its moves, score and board."),
    word,
    games: [first, ...runs.filter(isPlayed)],
    tooSlow: unfinished,
    isCleared: agreesSoFar(exam) && meetEveryRule(exam.retraced),
  };
}

/** A program may end at once on one spelling of Start, and go wrong only on the other. */
function furthestOf(tries: Run[]): Run {
  const stepsIn = ({ calls = [], crash, kind }: Run): number =>
    Number(kind === "timeout") + calls.length + Number(!!crash && !mayHaveWantedAnswer(crash));
  return tries.reduce((best, next) => stepsIn(next) > stepsIn(best) ? next : best);
}

/** Stops early if the calls clear the program, and plays a few more if only luck is lacking. */
async function playRules(exam: Exam, word: string): Promise<Run[]> {
  const waiting = [...RULES, ...RULES.slice(0, SPARE_GAMES)];
  const runs = await exam.play(waiting.splice(0, FIRST_GAMES), word);
  const areAllPlayed = (): boolean => runs.every(isPlayed);
  // `shapes` needs these games anyway, and their calls help to clear the program.
  if (areAllPlayed() && agreesSoFar(exam)) await exam.play(SHAPES, word);
  while (areAllPlayed()) {
    const agrees = agreesSoFar(exam);
    const isEnough = agrees ? meetEveryRule(exam.retraced) : runs.length >= RULES.length;
    if (isEnough || waiting.length === 0) break;
    runs.push(...await exam.play(waiting.splice(0, MORE_GAMES), word));
  }
  return runs;
}

function agreesSoFar(exam: Exam): boolean {
  const hasFairSteps = exam.hasPassed("GenerateDirection") && exam.hasPassed("MoveWarrior");
  const agreeing = exam.retraced.filter(agreesWithRules);
  return hasFairSteps && agreeing.length === exam.runs.filter(isPlayed).length;
}

export async function checkExit(exam: Exam, { word }: Opening): Promise<Finding> {
  if (!exam.scope.asksToStart) return skip("--answers has no {start}.");
  const obeys = pass("The answer Exit plays no game.");
  const [own, other] = word === "start" ? SPELLINGS : SPELLINGS.toReversed();
  const run = await exam.playOne(FIRST, own!.exit);
  if (run.kind === "timeout") return livesOn(run, exam);
  if (!isRealGame(run)) return obeys;

  // A program that plays on any answer but one may know only the other spelling.
  const onOtherExit = await exam.playOne(FIRST, other!.exit);
  if (onOtherExit.kind === "timeout") return livesOn(onOtherExit, exam);
  if (!isRealGame(onOtherExit)) {
    const onOtherStart = await exam.playOne(FIRST, other!.start);
    if (onOtherStart.kind === "timeout") return leftOpen(onOtherStart, exam);
    if (isRealGame(onOtherStart)) return obeys;
  }
  return fail(
    `It played a game although the answer was "${own!.exit}", where it should end.`,
    misreadAnswer("exit", exam) ?? "",
    titled("Its last lines:", run.lastLines, "last"),
  );
}

/** It has played whole games in the same time, so more time would not help. */
function livesOn(run: Run & { kind: "timeout" }, exam: Exam): Finding {
  if (run.wasBusy) return leftOpen(run, exam);
  const cause = exam.clues.startsThread ? HAS_THREAD : "";
  return skipAsSlow("After Exit it played no game, but it did not end.", cause);
}

/** A greeting with numbers in it, and the board as it was read, can look like results. */
function isRealGame(run: Run): boolean {
  return isPlayed(run) && run.results.moves > 0 &&
    (obstaclesHit(run).length > 0 || run.resultFile !== undefined);
}
