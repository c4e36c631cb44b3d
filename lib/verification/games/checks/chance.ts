// The checks that depend on chance. Their bounds are so wide that a correct program passes.

import { counted, grouped } from "../../../terminal/text.ts";
import { fail, type Finding, pass } from "../../finding.ts";
import { isPlayed, type PlayedGame, type Run, type Trial } from "../play/player.ts";
import {
  type Bounds,
  DRAWS_PER_MOVE,
  PENALTY_WALK_MOVES,
  ZERO_WALK,
  ZERO_WALKS_TOTAL,
} from "../bounds.ts";
import { boardLines, type Exam, movesIn } from "../exam.ts";
import { PENALTY_WALK, REPEATED, ZERO_WALKS } from "../trials.ts";
import { unfinished } from "../unfinished.ts";
import { finalBoard } from "./board.ts";

const OVER_A_SECOND_MS = 1100;
/** A walk that is never sent back takes less than this share of the moves. */
const SHORT_SHARE = 1 / 8;
const PENALTY_RETURNS = "Does a penalty send the warrior back to Start? Only a 0 should.";
const NO_RETURN = "Does a 0 send the warrior back to Start, and is Start kept apart from the " +
  "position that moves?";
const WRAPS = "Or does it leave at one edge and come back at the other?";
const WRONG_RETURN = "Does a 0 send the warrior to this board's Start?";
const UNEVEN = "Are all eight directions equally likely, and does each step the right way?";
const BEGINS_IN_CORNER = "Does the warrior begin at (0, 0)? Copy Start to it once that is read.";

export async function checkRandom(exam: Exam): Promise<Finding> {
  const games = exam.games.filter(({ trial }) => trial === REPEATED);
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
  // A program that counts ignored draws has failed `edges`, and its games here are longer too.
  const countsIgnored = exam.failed("edges");
  const isWithin = (moves: number, { min, max }: Bounds): boolean =>
    moves >= min && moves <= max * (countsIgnored ? DRAWS_PER_MOVE : 1);
  const boundsOf = (run: Run): Bounds =>
    run.trial === PENALTY_WALK ? PENALTY_WALK_MOVES : ZERO_WALK;
  const isUnusual = (run: Run): boolean =>
    !isPlayed(run) || !isWithin(run.results.moves, boundsOf(run));
  const runs = await exam.play([...ZERO_WALKS, PENALTY_WALK], isUnusual);

  const unusual = runs.filter(isPlayed).find(isUnusual);
  if (unusual) return wrongLength([unusual], boundsOf(unusual), exam);
  const cutOff = runs.find(isUnusual);
  if (cutOff) {
    const wasSilent = cutOff.silentMs > exam.player.timeoutMs / 2;
    const usual = grouped(boundsOf(cutOff).mean);
    const cause = `Its other games are quick, and this one should take about ${usual} moves.`;
    return unfinished(cutOff, exam, wasSilent && exam.isQuickEnoughFor(ZERO_WALK.max), cause);
  }
  const walks = runs.slice(0, ZERO_WALKS.length);
  // If games share a seed, their total says no more than each game does.
  if (!exam.sharesSeeds && !isWithin(movesIn(walks), ZERO_WALKS_TOTAL)) {
    return wrongLength(walks, ZERO_WALKS_TOTAL, exam);
  }
  return pass("Its games are as long as the rules make them.");
}

function wrongLength(runs: Run[], { mean, min, max }: Bounds, exam: Exam): Finding {
  const { trial } = runs[0]!;
  const moves = movesIn(runs);
  const obstacles = trial === PENALTY_WALK ? "penalties" : "zeros";
  const games = counted(runs.length, "game");
  return fail(
    `On a 16x16 board full of ${obstacles}, ${games} took ` +
      `${counted(moves, "move")}, where the rules give about ${grouped(mean)}, and from ` +
      `${grouped(min)} to ${grouped(max)}.`,
    causesOf(trial, moves / mean, exam).join(" "),
    boardLines(trial),
  );
}

/** @param share Its moves, as a share of those that the rules give. */
function causesOf(trial: Trial, share: number, { scope }: Exam): string[] {
  if (trial === PENALTY_WALK) return [PENALTY_RETURNS];
  const { x, y } = trial.level.exit;
  if (share === 0 && x === 0 && y === 0) return [BEGINS_IN_CORNER];
  if (share < SHORT_SHARE) return scope.hasRightMethods ? [NO_RETURN] : [NO_RETURN, WRAPS];
  return scope.hasRightMethods ? [WRONG_RETURN] : [WRONG_RETURN, UNEVEN];
}
