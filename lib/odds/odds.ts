import { CLEAR, type Level } from "../model/board.ts";
import { bucketsOf, summarize, type Summary, totalOf } from "../simulation/distribution.ts";
import { gameSeeds } from "../simulation/game_seeds.ts";
import { packedIndex } from "../simulation/packed_level.ts";
import type { NumberedGame, Tally } from "../simulation/tally.ts";
import { type Bin, histogramOf } from "./histogram.ts";

export interface SeededGame {
  seed: number;
  score: number;
  moves: number;
}

export interface ObstacleOdds {
  row: number;
  column: number;
  value: number;
  hitRate: number;
}

/** What a run found out about a board. */
export interface Odds {
  games: number;
  moves: Summary;
  score: Summary;
  belowZeroRate: number;
  scoreBins: Bin[];
  best: SeededGame;
  worst: SeededGame;
  obstacles: ObstacleOdds[];
}

/** The tally must hold at least one game. */
export function oddsOf(tally: Tally, { board }: Level, runSeed: number): Odds {
  const seedOf = gameSeeds(runSeed);
  const seeded = ({ number, score, moves }: NumberedGame): SeededGame => ({
    seed: seedOf(number),
    score,
    moves,
  });
  const obstacles: ObstacleOdds[] = [];
  board.forEach((squares, row) =>
    squares.forEach((square, column) => {
      if (square === CLEAR) return;
      const hitRate = tally.hits[packedIndex(squares.length, row, column)]! / tally.games;
      obstacles.push({ row, column, value: Number(square), hitRate });
    })
  );
  const scores = bucketsOf(tally.score);
  return {
    games: tally.games,
    moves: summarize(tally.moves),
    score: summarize(tally.score),
    belowZeroRate: totalOf(scores.filter(({ value }) => value < 0)) / tally.games,
    scoreBins: histogramOf(scores),
    best: seeded(tally.best),
    worst: seeded(tally.worst),
    obstacles,
  };
}
