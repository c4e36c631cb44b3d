// The checks that rest on the odds. Their bounds are wide enough not to accuse a correct program.

import { counted, grouped } from "../../terminal/text.ts";
import {
  type Bounds,
  DRAWS_PER_MOVE,
  EDGES_TOTAL,
  PENALTY_WALK_MOVES,
  SMALL_GAME_MAX,
  ZERO_WALK,
  ZERO_WALKS_TOTAL,
} from "../bounds.ts";
import {
  boardOf,
  type Exam,
  fail,
  type Finding,
  isPlayed,
  pass,
  type PlayedGame,
  type Run,
} from "../exam.ts";
import { EDGES, PENALTY_WALK, REPEATED, ZERO_WALKS } from "../trials.ts";
import { finalBoard } from "./board.ts";

const OVER_A_SECOND_MS = 1100;
/** Most correct programs pass on these first games, and one in 7,000 that counts every draw. */
const EARLY = { games: 24, moves: 88 };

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

export async function checkEdges(exam: Exam): Promise<Finding> {
  const runs: Run[] = await exam.play(EDGES.slice(0, EARLY.games));
  const isClear = movesIn(runs) <= EARLY.moves;
  const isCutShort = runs.some((run) => !isPlayed(run));
  if (!isClear && !isCutShort) runs.push(...await exam.play(EDGES.slice(EARLY.games)));
  const unfinished = runs.find((run) => !isPlayed(run));
  if (unfinished) {
    const cause = "Can Start and Exit be in any corner, and is a draw off the board ignored?";
    return exam.unfinished(unfinished, exam.isQuickEnoughFor(SMALL_GAME_MAX), cause);
  }
  const total = movesIn(runs);
  if (total <= EDGES_TOTAL.max) return pass("A draw off the board is no move.");
  const average = (moves: number): string => grouped(moves / EDGES.length, 1);
  return fail(
    `On a 2x2 board its ${EDGES.length} games took ${average(total)} moves on average, where the ` +
      `rules give ${average(EDGES_TOTAL.mean)} and at most ${
        average(EDGES_TOTAL.max)
      }. Is a draw ` +
      "off the board counted and scored? When MoveWarrior returns false, nothing should change.",
    boardOf(EDGES[2]!),
  );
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
    return exam.unfinished(
      unfinished,
      wasSilent && exam.isQuickEnoughFor(ZERO_WALK.max),
      `Its other games are quick, and this one should take about ${
        grouped(boundsOf(unfinished).mean)
      } ` +
        "moves. Are all eight directions drawn, is each 0 cleared, and is a size of two digits read?",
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
  return fail(
    `On a 16x16 board full of ${isPenalties ? "penalties" : "zeros"}, ${
      counted(runs.length, "game")
    } ` +
      `took ${counted(moves, "move")}, where the rules give about ${grouped(mean)}, and from ` +
      `${grouped(min)} to ${grouped(max)}. ${cause}`,
    boardOf(trial),
  );
}

function movesIn(runs: Run[]): number {
  return runs.filter(isPlayed).reduce((total, { results }) => total + results.moves, 0);
}
