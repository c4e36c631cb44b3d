import type { DirectionSource } from "./directions.ts";
import { Random } from "./random.ts";

/** A 32-bit word holds ten 3-bit directions, which are taken low bits first. */
const DRAWS_PER_WORD = 10;

/**
 * The endless directions of a seed, the same on every platform and in every release.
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
