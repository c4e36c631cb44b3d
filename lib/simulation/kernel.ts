// The only copy of the rules besides `Game`, written for speed. A test checks that they agree.

import { Random } from "../model/random.ts";
import * as packed from "./packed_level.ts";

/** On a board this narrow, walls come too often for the processor to predict an `if` on them. */
const NARROW = 12;
const DRAWS_BETWEEN_CHECKS = 2 ** 14;

export interface Kernel {
  /** Plays the game of a seed. Returns `false` if it was stopped, and must not be called again. */
  play(seed: number): boolean;
  /** The last game played. One object serves them all. */
  outcome: { moves: number; score: number };
  /** For each place, how many finished games landed on its obstacle. */
  hits: Uint32Array;
}

/**
 * The helpers are arrow functions that follow the constants they use. Only then does V8 compile
 * the arrays' addresses and lengths into the code. Each `| 0` saves a check for overflow.
 *
 * @param isStopped Is asked now and then in a long game, and told its moves so far.
 */
export function createKernel(
  level: packed.PackedLevel,
  isStopped: (moves: number) => boolean,
): Kernel {
  const { EXIT_BIT, LOSS_BITS, OPEN, WALL, ZERO_LOSS } = packed;
  const { grid: firstGrid, steps, start, outside } = level;
  const grid = firstGrid.slice();
  const hits = new Uint32Array(grid.length);
  /** The obstacles that this game has hit, and at last the Exit. */
  const landings = new Int32Array(grid.length);
  const game = { ignoredDraws: 0, landings: 0 };
  const outcome = { moves: 0, score: 0 };
  const random = new Random(0);

  /** Lands on an obstacle or the Exit, and returns where that leaves the warrior. */
  const land = (at: number, square: number): number => {
    landings[game.landings++] = at;
    if (square & EXIT_BIT) return outside;
    grid[at] = OPEN;
    return square === ZERO_LOSS ? start : at;
  };

  /** Takes the direction in the low three bits, and returns where that leaves the warrior. */
  const drawInOpen = (at: number, bits: number): number => {
    const to = (at + steps[bits & 7]!) | 0;
    const square = grid[to]!;
    if (square === OPEN) return to;
    if (square !== WALL) return land(to, square);
    game.ignoredDraws++;
    return at;
  };

  /** The same, with no branch on a wall. */
  const drawNearWalls = (at: number, bits: number): number => {
    const step = steps[bits & 7]!;
    const square = grid[(at + step) | 0]!;
    if (square > OPEN) return land((at + step) | 0, square);
    // The square is now OPEN, which is 0, or WALL, which is -1 and has every bit set.
    game.ignoredDraws -= square;
    return (at + (step & ~square)) | 0;
  };

  const draw = level.shorterSide > NARROW ? drawInOpen : drawNearWalls;

  /** Scores a game, counts its hits, and puts its obstacles back for the next. */
  const finish = (): void => {
    let loss = 0;
    for (let i = 0; i < game.landings; i++) {
      const at = landings[i]!;
      grid[at] = firstGrid[at]!;
      loss += firstGrid[at]! & LOSS_BITS;
      hits[at]!++;
    }
    outcome.score = outcome.moves - loss;
    game.landings = 0;
  };

  /**
   * Draws until the Exit or the next check, and returns where that leaves the warrior. A long game
   * calls it many times, so V8 compiles it whole, and its counts stay small integers.
   */
  const walk = (from: number): number => {
    // Without `| 0`, V8 keeps this number in an object, and the loop takes twice as long.
    let at = from | 0;
    let { s0, s1, s2, s3 } = random;
    let draws = 0;
    for (; at !== outside && draws < DRAWS_BETWEEN_CHECKS; draws += 10) {
      // `Random.nextWord`, on local variables.
      const times5 = Math.imul(s1, 5);
      const word = Math.imul((times5 << 7) | (times5 >>> 25), 9);
      const shifted = s1 << 9;
      s2 ^= s0;
      s3 ^= s1;
      s1 ^= s2;
      s0 ^= s3;
      s2 ^= shifted;
      s3 = (s3 << 11) | (s3 >>> 21);

      at = draw(at, word);
      at = draw(at, word >> 3);
      at = draw(at, word >> 6);
      at = draw(at, word >> 9);
      at = draw(at, word >> 12);
      at = draw(at, word >> 15);
      at = draw(at, word >> 18);
      at = draw(at, word >> 21);
      at = draw(at, word >> 24);
      at = draw(at, word >> 27);
    }
    random.s0 = s0;
    random.s1 = s1;
    random.s2 = s2;
    random.s3 = s3;
    outcome.moves += draws - game.ignoredDraws;
    game.ignoredDraws = 0;
    return at;
  };

  const play = (seed: number): boolean => {
    random.restart(seed);
    outcome.moves = 0;
    for (let at = walk(start); at !== outside; at = walk(at)) {
      if (isStopped(outcome.moves)) return false;
    }
    finish();
    return true;
  };

  return { play, outcome, hits };
}
