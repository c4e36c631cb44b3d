// The checks that rest on the odds. Their bounds are wide enough not to accuse a correct program.

import { counted, grouped } from "../../terminal/text.ts";
import {
  type Bounds,
  DRAWS_PER_MOVE,
  PENALTY_WALK_MOVES,
  ZERO_WALK,
  ZERO_WALKS_TOTAL,
} from "../bounds.ts";
import {
  boardOf,
  type Exam,
  fail,
  type Finding,
  isPlayed,
  movesIn,
  pass,
  type PlayedGame,
  type Run,
} from "../exam.ts";
import { PENALTY_WALK, REPEATED, ZERO_WALKS } from "../trials.ts";
import { finalBoard } from "./board.ts";

const OVER_A_SECOND_MS = 1100;

/** @param games Games of one board. */
export async function checkRandom(
  exam: Exam,
  games: PlayedGame[],
): Promise<Finding & { repeats: boolean }> {
  const outcomeOf = (game: PlayedGame): string => `${game.results.moves} ${finalBoard(game)}`;
  const outcomes = new Set(games.map(outcomeOf));
  if (outcomes.size === games.length) return { ...pass("Its games differ."), repeats: false };

  if (outcomes.size === 1) {
    await exam.player.pause(OVER_A_SECOND_MS);
    const [late] = await exam.play([REPEATED]);
    if (isPlayed(late!) && outcomes.has(outcomeOf(late))) {
      const message = `It played the same game of ${counted(late.results.moves, "move")} ` +
        `${games.length + 1} times, where each should be drawn anew. Is the seed fixed, as in ` +
        "new Random(42)?";
      return { ...fail(message, boardOf(REPEATED)), repeats: true };
    }
  }
  return { ...pass("Its games differ, but not always within the same second."), repeats: true };
}

export interface Allowances {
  /** The games on 2x2 show ignored draws being counted, which lengthens these too. */
  countsIgnored: boolean;
  /** Games may share a seed, so their total says no more than each does. */
  repeats: boolean;
}

export async function checkWalk(
  exam: Exam,
  { countsIgnored, repeats }: Allowances,
): Promise<Finding> {
  const isWithin = (moves: number, { min, max }: Bounds): boolean =>
    moves >= min && moves <= max * (countsIgnored ? DRAWS_PER_MOVE : 1);
  const boundsOf = (run: Run): Bounds =>
    run.trial === PENALTY_WALK ? PENALTY_WALK_MOVES : ZERO_WALK;
  const isOdd = (run: Run): boolean =>
    !isPlayed(run) || !isWithin(run.results.moves, boundsOf(run));
  const runs = await exam.play([...ZERO_WALKS, PENALTY_WALK], isOdd);

  const odd = runs.filter(isPlayed).find(isOdd);
  if (odd) return wrongLength([odd], boundsOf(odd));
  const unfinished = runs.find(isOdd);
  if (unfinished) {
    const wasSilent = unfinished.silentMs > exam.player.timeoutMs / 2;
    const usual = grouped(boundsOf(unfinished).mean);
    return exam.unfinished(
      unfinished,
      wasSilent && exam.isQuickEnoughFor(ZERO_WALK.max),
      `Its other games are quick, and this one should take about ${usual} moves. Are all eight ` +
        "directions drawn, is each 0 cleared, and is a size of two digits read?",
    );
  }
  const walks = runs.slice(0, ZERO_WALKS.length);
  if (!repeats && !isWithin(movesIn(walks), ZERO_WALKS_TOTAL)) {
    return wrongLength(walks, ZERO_WALKS_TOTAL);
  }
  return pass("Its games are as long as the rules make them.");
}

function wrongLength(runs: Run[], { mean, min, max }: Bounds): Finding {
  const { trial } = runs[0]!;
  const moves = movesIn(runs);
  const isPenalties = trial === PENALTY_WALK;
  let cause =
    "Are all eight directions equally likely, as with nextInt(8), and does each step the " +
    "right way? Does a 0 send the warrior to this board's Start?";
  if (isPenalties) cause = "Does a penalty send the warrior back to Start? Only a 0 should.";
  else if (moves < mean / 8) {
    cause = "Does a 0 send the warrior back to Start, and is Start kept apart from the position " +
      "that moves? Or does the warrior wrap round at an edge?";
  }
  const games = counted(runs.length, "game");
  return fail(
    `On a 16x16 board full of ${isPenalties ? "penalties" : "zeros"}, ${games} took ` +
      `${counted(moves, "move")}, where the rules give about ${grouped(mean)}, and from ` +
      `${grouped(min)} to ${grouped(max)}. ${cause}`,
    boardOf(trial),
  );
}
