// A seed's board is a promise: keep the draws, their order and the defaults as they are.

import { CLEAR, type Level, OBSTACLES, type Size, ZERO } from "./board.ts";
import { Position } from "./position.ts";
import { Random } from "./random.ts";

export interface Recipe extends Size {
  /** How many in all, zeros included. */
  obstacles: number;
  zeros: number;
}

/** Each zero restarts the walk, so more than a few make a large board take very long. */
export const DEFAULTS = { squaresPerObstacle: 5, obstaclesPerZero: 10, maxZeros: 10 } as const;

/** Start is always clear, and the Exit may hold anything but a zero. */
export function roomIn({ rows, columns }: Size): { obstacles: number; zeros: number } {
  return { obstacles: rows * columns - 1, zeros: rows * columns - 2 };
}

/** Fills in the counts that were not asked for. */
export function recipeFor(size: Size, obstacles?: number, zeros?: number): Recipe {
  obstacles ??= Math.max(
    Math.ceil(size.rows * size.columns / DEFAULTS.squaresPerObstacle),
    zeros ?? 0,
  );
  zeros ??= Math.min(Math.ceil(obstacles / DEFAULTS.obstaclesPerZero), DEFAULTS.maxZeros);
  return { ...size, obstacles, zeros };
}

/** The level of a seed, for a recipe whose counts are within `roomIn` its size. */
export function generateLevel({ rows, columns, obstacles, zeros }: Recipe, seed: number): Level {
  const random = new Random(seed);
  const board = Array.from({ length: rows }, () => new Array<string>(columns).fill(CLEAR));
  // The squares not yet taken, numbered row by row.
  const free = new Uint32Array(rows * columns).map((_, index) => index);
  let freeCount = free.length;

  function take(): Position {
    const pick = random.below(freeCount);
    const index = free[pick]!;
    free[pick] = free[--freeCount]!;
    return new Position(Math.floor(index / columns), index % columns);
  }

  function put({ x, y }: Position, square: string): void {
    board[x]![y] = square;
  }

  const start = take();
  const exit = take();
  for (let i = 0; i < zeros; i++) put(take(), ZERO);
  free[freeCount++] = exit.x * columns + exit.y;
  for (let i = zeros; i < obstacles; i++) put(take(), OBSTACLES[1 + random.below(10)]!);
  return { board, start, exit };
}
