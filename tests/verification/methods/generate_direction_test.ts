import assert from "node:assert/strict";
import {
  DRAWS,
  ENOUGH_DRAWS,
  GENERATE_DIRECTION,
  TOLERANCE,
} from "../../../lib/verification/methods/cases/generate_direction.ts";
import { mark } from "../../../lib/verification/methods/method_points.ts";
import { pretendCaller } from "./pretend_caller.ts";

Deno.test("chance fails a fair GenerateDirection less than once in a million", () => {
  // The binomial chances of each count of one direction, from their logarithms.
  let [logChance, uneven] = [DRAWS * Math.log(7 / 8), 0];
  for (let count = 0; count <= DRAWS; count++) {
    if (Math.abs(count - DRAWS / 8) > TOLERANCE * DRAWS / 8) uneven += Math.exp(logChance);
    logChance += Math.log((DRAWS - count) / (count + 1) / 7);
  }
  const missing = (7 / 8) ** ENOUGH_DRAWS;
  const chance = 8 * (uneven + missing);
  assert.ok(chance > 0 && chance < 1e-6, `${chance}`);
});

Deno.test("a fair GenerateDirection passes with each of 50 seeds, even if it is slow", async () => {
  for (let seed = 0; seed < 50; seed++) {
    const run = await pretendCaller({}, seed)(GENERATE_DIRECTION, "never");
    assert.ok(run.kind === "called");
    assert.deepEqual(mark(GENERATE_DIRECTION, run.results).lost, []);
    // A slow one gives only its first draws, which are too few to be called uneven.
    const inTime = run.results.slice(0, ENOUGH_DRAWS);
    assert.deepEqual(mark(GENERATE_DIRECTION, inTime).lost, []);
  }
});
