import { grouped } from "../../../terminal/text.ts";
import { fail, type Finding, pass, skip } from "../../finding.ts";
import { isPlayed, type PlayedGame, type Run } from "../play/player.ts";
import { EDGES_TOTAL } from "../bounds.ts";
import { boardLines, type Exam, movesIn } from "../exam.ts";
import { EDGES } from "../game_cases.ts";
import { firstUnfinished } from "../unfinished.ts";
import { beforeAndAfter, obstaclesHit, rightScore } from "./board.ts";
import type { Opening } from "./dialogue.ts";

/** Most correct programs pass on these first games, and skip the rest. */
const EARLY = { games: 24, moves: 88 };
const NOT_COUNTED = "A direction that leads off the board does not count as a move.";
const CAUSE = "A direction that leads off the board should change nothing.";

export async function checkEdges(
  exam: Exam,
  { isCleared, word }: Opening,
  sharesSeeds: boolean,
): Promise<Finding> {
  if (isCleared) return pass(NOT_COUNTED);
  if (sharesSeeds) return skip("Its games share a seed, so their lengths cannot be judged.");
  const decidesIt = (run: Run): boolean => !isPlayed(run) || isOvercounted(run);
  const runs = await exam.play(EDGES.slice(0, EARLY.games), word, decidesIt);
  if (movesIn(runs) > EARLY.moves && !runs.some(decidesIt)) {
    runs.push(...await exam.play(EDGES.slice(EARLY.games), word, decidesIt));
  }

  const overcounted = runs.filter(isPlayed).find(isOvercounted);
  if (overcounted) {
    return fail(
      "It cleared only the Exit, so its first valid move ended the game, but it counted " +
        `${overcounted.results.moves} moves.`,
      CAUSE,
      ...beforeAndAfter(overcounted),
    );
  }
  const unfinished = await firstUnfinished(runs, exam);
  if (unfinished) return unfinished;
  const total = movesIn(runs);
  if (total <= EDGES_TOTAL.max) return pass(NOT_COUNTED);
  const [seen, mean, max] = [total, EDGES_TOTAL.mean, EDGES_TOTAL.max]
    .map((moves) => grouped(moves / EDGES.length, 1));
  return fail(
    `On a 2x2 board its ${EDGES.length} games took ${seen} moves on average, where the rules ` +
      `give ${mean} and at most ${max}.`,
    CAUSE,
    boardLines(EDGES[2]!),
  );
}

/**
 * Obstacles surround Start, so a game that hit only one took one move. The score must agree, which
 * shows that the board was read correctly.
 */
function isOvercounted(game: PlayedGame): boolean {
  const { moves, score } = game.results;
  return moves > 1 && obstaclesHit(game).length === 1 && score === rightScore(game);
}
