import { fail, type Finding, pass, skip, skipAsSlow, titled } from "../../finding.ts";
import { mayHaveWantedAnswer } from "../../java/crash.ts";
import { isPlayed, type Run } from "../play/player.ts";
import type { Exam } from "../exam.ts";
import { agreesWithRules, meetEveryRule } from "../following/agreement.ts";
import { comparesWithSigns, whyNoGame } from "../no_game.ts";
import { FIRST, RULES } from "../game_cases.ts";
import { firstUnfinished } from "../unfinished.ts";
import { obstaclesHit } from "./board.ts";

const SPELLINGS = [{ start: "start", exit: "exit" }, { start: "Start", exit: "Exit" }];
const FIRST_GAMES = 4;
const MORE_GAMES = 2;
const SPARE_GAMES = 4;
const RETURN_ON_EXIT = "Compare the answer with equalsIgnoreCase, and return if it is Exit.";
const HAS_THREAD = "It starts a Timer or a thread, and Java lives on while that does. Stop it " +
  "before main ends.";

/** Finds the spelling of Start that the program takes, and plays the games that most checks use. */
export async function checkRuns(exam: Exam): Promise<Finding> {
  const tries = await exam.play(
    SPELLINGS.map(({ start }) => ({ ...FIRST, word: start })),
    isPlayed,
  );
  const first = tries.find(isPlayed);
  if (!first) return whyNoGame(furthestOf(tries), exam);
  exam.word = first.word;
  const runs = await playRules(exam);
  const unfinished = firstUnfinished(runs, exam);
  if (unfinished?.status === "fail") return unfinished;
  exam.tooSlow = unfinished;
  exam.games = [first, ...runs.filter(isPlayed)];
  return pass("It takes the answers, and prints its moves, score and board.");
}

/** A program may end at once on one spelling of Start, and go wrong only on the other. */
function furthestOf(tries: Run[]): Run {
  const stepsIn = ({ calls = [], crash }: Run): number =>
    calls.length + Number(!!crash && !mayHaveWantedAnswer(crash));
  return tries.reduce((best, next) => stepsIn(next) > stepsIn(best) ? next : best);
}

/** Stops early if the calls clear the program, and plays a few more if only luck is lacking. */
async function playRules(exam: Exam): Promise<Run[]> {
  const runs: Run[] = [];
  const waiting = [...RULES, ...RULES.slice(0, SPARE_GAMES)];
  let count = exam.retraced.length > 0 ? FIRST_GAMES : RULES.length;
  while (count > 0) {
    runs.push(...await exam.play(waiting.splice(0, count)));
    if (!runs.every(isPlayed)) break;
    const agrees = agreesSoFar(exam);
    exam.isCleared = agrees && meetEveryRule(exam.retraced);
    if (exam.isCleared) break;
    count = agrees ? Math.min(MORE_GAMES, waiting.length) : RULES.length - runs.length;
  }
  return runs;
}

function agreesSoFar(exam: Exam): boolean {
  const hasFairSteps = exam.hasPassed("GenerateDirection") && exam.hasPassed("MoveWarrior");
  const agreeing = exam.retraced.filter(agreesWithRules);
  return hasFairSteps && agreeing.length === exam.runs.filter(isPlayed).length;
}

export async function checkExit(exam: Exam): Promise<Finding> {
  if (!exam.scope.asksToStart) return skip("--answers has no {start}.");
  const answer = async (word: string): Promise<Run> => (await exam.play([{ ...FIRST, word }]))[0]!;
  const [own, other] = exam.word === "start" ? SPELLINGS : SPELLINGS.toReversed();
  const run = await answer(own!.exit);
  if (run.kind === "timeout") {
    return skipAsSlow("After Exit it played no game, but it did not end.", whyItLives(exam));
  }
  // A program that plays on any answer but one may know only the other spelling.
  const isObeyed = !isRealGame(run) ||
    endsWithNoGame(await answer(other!.exit)) && isRealGame(await answer(other!.start));
  if (isObeyed) return pass("The answer Exit plays no game.");
  return fail(
    `It played a game although the answer was "${own!.exit}", where it should end.`,
    comparesWithSigns(exam) ?? RETURN_ON_EXIT,
    titled("Its last lines:", run.lastLines, "last"),
  );
}

/** It has played whole games in the same time, so more time would not help. */
function whyItLives({ clues }: Exam): string {
  return clues.startsThread ? HAS_THREAD : "";
}

function endsWithNoGame(run: Run): boolean {
  return run.kind !== "timeout" && !isRealGame(run);
}

/** A greeting with numbers in it, and the board as it was read, can look like results. */
function isRealGame(run: Run): boolean {
  return isPlayed(run) && run.results.moves > 0 &&
    (obstaclesHit(run).length > 0 || run.resultFile !== undefined);
}
