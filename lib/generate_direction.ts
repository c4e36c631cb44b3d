import { DIRECTIONS, type DirectionSource } from "./model/directions.ts";

/**
 * Draws a direction: 0 up, 1 down, 2 left, 3 right, 4 up-right, 5 down-right, 6 up-left or
 * 7 down-left.
 *
 * @param directions The source to take it from. Without one, it is drawn at random.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.ok([0, 1, 2, 3, 4, 5, 6, 7].includes(generateDirection()));
 * assert.equal(generateDirection(() => 3), 3);
 * ```
 */
export function generateDirection(directions?: DirectionSource): number {
  return directions === undefined ? Math.floor(Math.random() * DIRECTIONS.length) : directions();
}
