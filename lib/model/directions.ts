import { Random } from "./random.ts";

/** A source of directions returns the next draw, 0 to 7. One that runs out throws. */
export type DirectionSource = () => number;

export interface Direction {
  name: string;
  rowStep: number;
  columnStep: number;
}

/** The eight directions, each at the index that the exercise gives it. */
export const DIRECTIONS: readonly Direction[] = [
  { name: "up", rowStep: -1, columnStep: 0 },
  { name: "down", rowStep: 1, columnStep: 0 },
  { name: "left", rowStep: 0, columnStep: -1 },
  { name: "right", rowStep: 0, columnStep: 1 },
  { name: "up-right", rowStep: -1, columnStep: 1 },
  { name: "down-right", rowStep: 1, columnStep: 1 },
  { name: "up-left", rowStep: -1, columnStep: -1 },
  { name: "down-left", rowStep: 1, columnStep: -1 },
];

/** A 32-bit word holds ten 3-bit directions, which are taken low bits first. */
const DRAWS_PER_WORD = 10;

/**
 * The directions of a seed, the same on every platform and in every release.
 *
 * @param seed An integer from 0 to 2^53 - 1. Anything else is a `RangeError`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const first = Array.from({ length: 20 }, seededDirections(7));
 * const again = Array.from({ length: 20 }, seededDirections(7));
 * assert.deepEqual(again, first);
 * ```
 */
export function seededDirections(seed: number): DirectionSource {
  const random = new Random(seed);
  let word = 0;
  let drawsLeft = 0;
  return (): number => {
    if (drawsLeft === 0) {
      word = random.nextWord();
      drawsLeft = DRAWS_PER_WORD;
    }
    const direction = word & 7;
    word >>= 3;
    drawsLeft--;
    return direction;
  };
}
