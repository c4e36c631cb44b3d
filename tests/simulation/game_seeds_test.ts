import assert from "node:assert/strict";
import { gameSeeds } from "../../lib/simulation/game_seeds.ts";

Deno.test("gameSeeds() gives runs with neighbouring seeds no game in common", () => {
  const firsts = new Float64Array(100_000).map((_, i) => gameSeeds(7 + i)(0)).sort();
  assert.ok(firsts.every((first, i) => i === 0 || first - firsts[i - 1]! > 1e9));
  assert.equal(gameSeeds(7)(1e9), gameSeeds(7)(0) + 1e9);
});

Deno.test("gameSeeds() starts again after the last seed", () => {
  const seedOf = gameSeeds(8488966770451618);
  assert.deepEqual([0, 1, 2, 3].map(seedOf), [2 ** 53 - 2, 2 ** 53 - 1, 0, 1]);
});
