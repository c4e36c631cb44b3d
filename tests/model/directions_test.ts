import assert from "node:assert/strict";
import { seededDirections } from "../../lib/mod.ts";

Deno.test("seededDirections() gives the directions that the manual's Java program prints", () => {
  const first = (seed: number) => Array.from({ length: 20 }, seededDirections(seed)).join(" ");
  assert.equal(first(0), "1 3 2 5 2 1 7 7 2 0 6 4 7 5 3 4 2 4 6 1");
  assert.equal(first(42), "2 5 3 0 6 3 4 0 0 7 0 6 2 7 7 4 5 7 4 7");
  assert.equal(first(2 ** 53 - 1), "2 1 3 5 3 1 1 6 3 0 7 4 7 0 6 4 0 0 6 1");
});

Deno.test("seededDirections() keeps to that program deep into the sequence", () => {
  const later = Array.from({ length: 1020 }, seededDirections(42)).slice(1000);
  assert.equal(later.join(" "), "1 0 1 2 7 0 6 6 2 4 6 4 0 6 6 7 0 3 1 3");
});

Deno.test("seededDirections() refuses a seed outside 0 to 2^53 - 1", () => {
  for (const seed of [-1, 0.5, 2 ** 53, NaN, Infinity]) {
    assert.throws(() => seededDirections(seed), RangeError);
  }
});
