import {
  addValue,
  type Distribution,
  emptyDistribution,
  mergeDistribution,
} from "./distribution.ts";

/** A game by its number in the run, from 0. */
export interface NumberedGame {
  number: number;
  score: number;
  moves: number;
}

/** What is kept of many games. It is plain data, to pass between threads. */
export interface Tally {
  games: number;
  moves: Distribution;
  score: Distribution;
  best: NumberedGame;
  worst: NumberedGame;
  /** For each place of the packed level, how many games hit its obstacle. */
  hits: Uint32Array;
}

export function emptyTally(hits: Uint32Array): Tally {
  return {
    games: 0,
    moves: emptyDistribution(),
    score: emptyDistribution(),
    best: { number: 0, score: -Infinity, moves: 0 },
    worst: { number: 0, score: Infinity, moves: 0 },
    hits,
  };
}

/** Games must come in rising order of number, so that a tie stays with the lowest. */
export function addGame(tally: Tally, number: number, moves: number, score: number): void {
  tally.games++;
  addValue(tally.moves, moves);
  addValue(tally.score, score);
  if (score > tally.best.score) tally.best = { number, score, moves };
  if (score < tally.worst.score) tally.worst = { number, score, moves };
}

export function mergeTally(into: Tally, from: Tally): Tally {
  into.games += from.games;
  mergeDistribution(into.moves, from.moves);
  mergeDistribution(into.score, from.score);
  into.best = furthest(into.best, from.best, 1);
  into.worst = furthest(into.worst, from.worst, -1);
  for (let place = 0; place < from.hits.length; place++) into.hits[place]! += from.hits[place]!;
  return into;
}

/** The game whose score is further in the direction of `sign`; in a tie, the earlier. */
function furthest(a: NumberedGame, b: NumberedGame, sign: 1 | -1): NumberedGame {
  if (a.score === b.score) return a.number <= b.number ? a : b;
  return a.score * sign > b.score * sign ? a : b;
}
