import assert from "node:assert/strict";
import { generateDirection, seededDirections } from "../lib/mod.ts";
import { draws } from "./support/boards.ts";

/** Pearson's statistic for `count` draws that should fall evenly on `kinds` values. */
function chiSquare(draw: () => number, kinds: number, count: number) {
  const seen = new Array(kinds).fill(0);
  for (let i = 0; i < count; i++) seen[draw()]++;
  assert.equal(Object.keys(seen).length, kinds, "a draw was out of range");
  const expected = count / kinds;
  return seen.reduce((sum, found) => sum + (found - expected) ** 2 / expected, 0);
}

Deno.test("generateDirection() is uniform over 0 to 7 without a source", () => {
  // This source has no seed, so the bound is one that chance passes once in 10^17 runs.
  assert.ok(chiSquare(generateDirection, 8, 80_000) < 100);
});

Deno.test("generateDirection() is uniform from a seed, singly and in pairs", () => {
  const source = seededDirections(1);
  const draw = () => generateDirection(source);
  // The 99.9th percentiles for 7 and 63 degrees of freedom.
  assert.ok(chiSquare(draw, 8, 80_000) < 24.3);
  assert.ok(chiSquare(() => draw() * 8 + draw(), 64, 80_000) < 103.4);
});

Deno.test("generateDirection() is uniform over the first draws of consecutive seeds", () => {
  let seed = 0;
  assert.ok(chiSquare(() => generateDirection(seededDirections(seed++)), 8, 80_000) < 24.3);
});

Deno.test("generateDirection() takes the source's draws in order, until it throws", () => {
  const source = draws(7, 0, 3);
  assert.deepEqual([1, 2, 3].map(() => generateDirection(source)), [7, 0, 3]);
  assert.throws(() => generateDirection(source), /out of draws/);
});
