// How many moves a correct program makes on our boards. `deno task bounds` derives these
// from the game's own engine, and says how often chance alone breaks each.

export interface Bounds {
  mean: number;
  min: number;
  max: number;
}

/** All the games on 2x2 together. */
export const EDGES_TOTAL: Bounds = { mean: 120, min: 0, max: 195 };
/** One game on the board of zeros. */
export const ZERO_WALK: Bounds = { mean: 35346, min: 22460, max: 55620 };
/** The four together. */
export const ZERO_WALKS_TOTAL: Bounds = { mean: 141383, min: 116620, max: 172460 };
/** One game on a board of penalties. */
export const PENALTY_WALK_MOVES: Bounds = { mean: 1474, min: 0, max: 16880 };
/** One game on any of the small boards. */
export const SMALL_GAME_MAX = 741;
/** On the board of zeros: what its games grow by if ignored draws are counted. */
export const DRAWS_PER_MOVE = 1.14;
