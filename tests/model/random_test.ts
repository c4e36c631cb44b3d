import assert from "node:assert/strict";
import { Random } from "../../lib/model/random.ts";

Deno.test("Random.below() passes over the words that would favour low results", () => {
  const random = new Random(0);
  // 2^32 - 6 is the first word of the last, incomplete run of ten.
  const words = [-1, -6, -7];
  random.nextWord = () => words.shift()!;
  assert.deepEqual([random.below(10), words], [9, []]);
});
