// The checks that depend on chance. Their bounds are so wide that a correct program passes.

import { counted, grouped } from "../../../terminal/text.ts";
import { fail, type Finding, pass } from "../../finding.ts";
import { isPlayed, type PlayedGame, type Run } from "../play/player.ts";
import {
  type Bounds,
  DRAWS_PER_MOVE,
  PENALTY_WALK_MOVES,
  ZERO_WALK,
  ZERO_WALKS_TOTAL,
} from "../bounds.ts";
import { boardLines, type Exam, movesIn } from "../exam.ts";
import { PENALTY_WALK, REPEATED, ZERO_WALKS } from "../game_cases.ts";
import { unfinished } from "../unfinished.ts";
import { finalBoard } from "./board.ts";

const OVER_A_SECOND_MS = 1100;
/** A program is not given a long game if that would take this many times its time limit. */
const FAR_TOO_LONG = 10;
const KEEPS_RULES = "Its calls keep the rules, move by move.";

export async function checkRandom(exam: Exam): Promise<Finding> {
  if (exam.isCleared) return pass("Its games differ.");
  const games = exam.games.filter(({ gameCase }) => gameCase === REPEATED);
  const outcomeOf = (game: PlayedGame): string => `${game.results.moves} ${finalBoard(game)}`;
  const outcomes = new Set(games.map(outcomeOf));
  // One pair of equal games proves nothing: chance gives that twice in 1,000 verdicts.
  exam.sharesSeeds = outcomes.size < games.length - 1;
  if (!exam.sharesSeeds) return pass("Its games differ.");

  if (outcomes.size === 1) {
    await exam.player.pause(OVER_A_SECOND_MS);
    const [late] = await exam.play([REPEATED]);
    if (isPlayed(late!) && outcomes.has(outcomeOf(late))) {
      return fail(
        `It played the same game of ${counted(late.results.moves, "move")} ${games.length + 1} ` +
          "times, but each game should be new.",
        "Is the seed fixed, as in new Random(42)?",
        boardLines(REPEATED),
      );
    }
  }
  return pass("Its games differ, but not always within the same second.");
}

export async function checkWalk(exam: Exam): Promise<Finding> {
  if (exam.isCleared) return checkLongGame(exam);
  // A program that counts ignored draws has failed `edges`, and its games here are longer too.
  const growth = exam.failed("edges") ? DRAWS_PER_MOVE : 1;
  const boundsOf = (run: Run): Bounds =>
    run.gameCase === PENALTY_WALK ? PENALTY_WALK_MOVES : ZERO_WALK;
  const isUnusual = (run: Run): boolean =>
    !isPlayed(run) || !isWithin(run.results.moves, boundsOf(run), growth);
  const runs = await exam.play([...ZERO_WALKS, PENALTY_WALK], isUnusual);

  const unusual = runs.filter(isPlayed).find(isUnusual);
  if (unusual) return wrongLength([unusual], boundsOf(unusual));
  const cutOff = runs.find(isUnusual);
  if (cutOff) return unfinishedWalk(cutOff, boundsOf(cutOff), exam);
  const walks = runs.slice(0, ZERO_WALKS.length);
  // If games share a seed, their total says no more than each game does.
  if (!exam.sharesSeeds && !isWithin(movesIn(walks), ZERO_WALKS_TOTAL, growth)) {
    return wrongLength(walks, ZERO_WALKS_TOTAL);
  }
  return pass("Its games are as long as the rules make them.");
}

/** Short games cannot show a limit on the moves, or a method that calls itself for each one. */
async function checkLongGame(exam: Exam): Promise<Finding> {
  if (exam.msFor(ZERO_WALK.mean) > FAR_TOO_LONG * exam.player.timeoutMs) return pass(KEEPS_RULES);
  const run = (await exam.play(ZERO_WALKS.slice(0, 1)))[0]!;
  if (!isPlayed(run)) {
    const finding = unfinishedWalk(run, ZERO_WALK, exam);
    return finding.ranOutOfTime ? pass(KEEPS_RULES) : finding;
  }
  return isWithin(run.results.moves, ZERO_WALK) ? pass(KEEPS_RULES) : wrongLength([run], ZERO_WALK);
}

function isWithin(moves: number, { min, max }: Bounds, growth = 1): boolean {
  return moves >= min && moves <= max * growth;
}

function unfinishedWalk(run: Run, { mean }: Bounds, exam: Exam): Finding {
  const wasSilent = run.silentMs > exam.player.timeoutMs / 2;
  const cause = `Its other games are quick, and this one should take about ${grouped(mean)} moves.`;
  return unfinished(run, exam, wasSilent && exam.isQuickEnoughFor(ZERO_WALK.max), cause);
}

function wrongLength(runs: Run[], { mean, min, max }: Bounds): Finding {
  const { gameCase } = runs[0]!;
  const moves = movesIn(runs);
  const obstacles = gameCase === PENALTY_WALK ? "penalties" : "zeros";
  const games = counted(runs.length, "game");
  return fail(
    `On a 16x16 board full of ${obstacles}, ${games} took ` +
      `${counted(moves, "move")}, where the rules give about ${grouped(mean)}, and from ` +
      `${grouped(min)} to ${grouped(max)}.`,
    "",
    boardLines(gameCase),
  );
}
