import assert from "node:assert/strict";
import { oddsOf } from "../../lib/odds/odds.ts";
import { addGame, emptyTally } from "../../lib/simulation/tally.ts";
import { SMALL_LEVEL } from "../support/boards.ts";

Deno.test("oddsOf() charts the scores, and does not count 0 as below zero", () => {
  const tally = emptyTally(new Uint32Array(30));
  [-1, 0, 0, 1].forEach((score, number) => addGame(tally, number, 50, score));
  const { belowZeroRate, scoreBins } = oddsOf(tally, SMALL_LEVEL, 1);
  assert.equal(belowZeroRate, 0.25);
  assert.deepEqual(scoreBins, [
    { from: -1, to: -1, rate: 0.25 },
    { from: 0, to: 0, rate: 0.5 },
    { from: 1, to: 1, rate: 0.25 },
  ]);
});
