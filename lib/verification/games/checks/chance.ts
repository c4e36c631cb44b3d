// The checks that depend on chance. Their bounds are so wide that a correct program passes.

import { counted, grouped } from "../../../terminal/text.ts";
import { fail, type Finding, pass } from "../../finding.ts";
import { hasFailed } from "../../verdict.ts";
import { isPlayed, type PlayedGame, type Run } from "../play/player.ts";
import {
  type Bounds,
  DRAWS_PER_MOVE,
  PENALTY_WALK_MOVES,
  ZERO_WALK,
  ZERO_WALKS_TOTAL,
} from "../bounds.ts";
import { boardLines, type Exam, movesIn } from "../exam.ts";
import { vouchFor } from "../following/agreement.ts";
import { PENALTY_WALKS, REPEATED, ZERO_WALKS } from "../game_cases.ts";
import { firstUnfinished, unfinished } from "../unfinished.ts";
import { checkBoard, finalBoard } from "./board.ts";
import type { Opening } from "./dialogue.ts";
import { checkScore } from "./score.ts";

/** What earlier checks have found that changes the length of games. */
interface Habits {
  /** Whether games that start in the same second are the same. */
  sharesSeeds: boolean;
  /** Whether it counts a direction that leads off the board as a move. */
  countsIgnored: boolean;
}

const OVER_A_SECOND_MS = 1100;

export async function checkRandom(
  exam: Exam,
  { games, isCleared, tooSlow, word }: Opening,
): Promise<{ random: Finding; sharesSeeds: boolean }> {
  const repeated = games.filter(({ gameCase }) => gameCase === REPEATED);
  const outcomes = new Set(repeated.map(outcomeOf));
  // One pair of equal games proves nothing: chance gives that twice in 1,000 verdicts.
  const sharesSeeds = !isCleared && outcomes.size < repeated.length - 1;
  if (tooSlow || !sharesSeeds) return { random: tooSlow ?? pass("Its games differ."), sharesSeeds };
  const fixed = outcomes.size === 1 ? await fixedSeedIn(repeated, exam, word) : undefined;
  const random = fixed ?? pass("Its games differ, but not always within the same second.");
  return { random, sharesSeeds };
}

/** A seed from the clock's seconds gives another game a second later. */
async function fixedSeedIn(
  same: PlayedGame[],
  exam: Exam,
  word: string,
): Promise<Finding | undefined> {
  await exam.player.pause(OVER_A_SECOND_MS);
  const late = await exam.playOne(REPEATED, word);
  if (!isPlayed(late)) return firstUnfinished([late], exam);
  if (outcomeOf(late) !== outcomeOf(same[0]!)) return undefined;
  return fail(
    `It played the same game of ${counted(late.results.moves, "move")} ${same.length + 1} ` +
      "times, but each game should be new.",
    "Is the seed fixed, as in new Random(42)?",
    boardLines(REPEATED),
  );
}

function outcomeOf(game: PlayedGame): string {
  return `${game.results.moves} ${finalBoard(game)}`;
}

export async function checkWalk(
  exam: Exam,
  { isCleared, word }: Opening,
  { sharesSeeds, countsIgnored }: Habits,
): Promise<Finding> {
  // The calls cannot fail a program, but they tell which penalties need a game that can.
  const penaltyWalks = PENALTY_WALKS.filter(({ penalty }) => !vouchFor(penalty, exam.retraced));
  // Short games cannot show a limit on the moves, so even a cleared program plays a long one.
  const zeroWalks = isCleared ? ZERO_WALKS.slice(0, 1) : ZERO_WALKS;
  const growth = countsIgnored ? DRAWS_PER_MOVE : 1;
  const isUnusual = (run: Run): boolean =>
    !isPlayed(run) || !isWithin(run.results.moves, boundsOf(run), growth);
  const runs = await exam.play([...zeroWalks, ...penaltyWalks], word, isUnusual);

  const unusual = runs.filter(isPlayed).find(isUnusual);
  if (unusual) return wrongLength([unusual], boundsOf(unusual));
  const cutOff = runs.find(isUnusual);
  if (cutOff) return unfinishedWalk(cutOff, exam);
  const walks = runs.slice(0, zeroWalks.length);
  // If games share a seed, their total says no more than each game does.
  if (!isCleared && !sharesSeeds && !isWithin(movesIn(walks), ZERO_WALKS_TOTAL, growth)) {
    return wrongLength(walks, ZERO_WALKS_TOTAL);
  }
  const onPenalties = runs.slice(zeroWalks.length).filter(isPlayed);
  const wrong = [checkBoard(onPenalties), checkScore(onPenalties)].find(hasFailed);
  return wrong ?? pass("Its games are as long as the rules make them.");
}

function boundsOf({ gameCase }: Run): Bounds {
  return ZERO_WALKS.includes(gameCase) ? ZERO_WALK : PENALTY_WALK_MOVES;
}

function isWithin(moves: number, { min, max }: Bounds, growth = 1): boolean {
  return moves >= min && moves <= max * growth;
}

function unfinishedWalk(run: Run, exam: Exam): Promise<Finding> {
  const { mean } = boundsOf(run);
  const wasSilent = run.silentMs > exam.player.timeoutMs / 2;
  const cause = `Its other games are quick, and this one should take about ${grouped(mean)} moves.`;
  return unfinished(run, exam, wasSilent && exam.isQuickEnoughFor(ZERO_WALK.max), cause);
}

function wrongLength(runs: Run[], { mean, min, max }: Bounds): Finding {
  const { gameCase } = runs[0]!;
  const moves = movesIn(runs);
  const obstacles = PENALTY_WALKS.find((one) => one === gameCase)?.penalty ?? "zeros";
  const games = counted(runs.length, "game");
  return fail(
    `On a 16x16 board full of ${obstacles}, ${games} took ` +
      `${counted(moves, "move")}, where the rules give about ${grouped(mean)}, and from ` +
      `${grouped(min)} to ${grouped(max)}.`,
    "",
    boardLines(gameCase),
  );
}
