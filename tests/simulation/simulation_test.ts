import assert from "node:assert/strict";
import { parseBoard } from "../../lib/mod.ts";
import { SAMPLE_LEVEL } from "../../lib/model/board.ts";
import { oddsOf } from "../../lib/odds/odds.ts";
import { packLevel } from "../../lib/simulation/packed_level.ts";
import { Simulation } from "../../lib/simulation/simulation.ts";
import { Failure } from "../../lib/terminal/failure.ts";
import { COUNTER, startWorker, work } from "../../lib/simulation/worker.ts";
import { isGranted } from "../support/scratch.ts";
import { EXACT_ODDS } from "./exact_odds.ts";

for (const exact of EXACT_ODDS) {
  Deno.test(`the odds of ${exact.name} are within four standard errors of the exact ones`, () => {
    const [level, seed, games] = [parseBoard(exact.text), 1, 500_000];
    const counters = new Int32Array(new SharedArrayBuffer(4 * COUNTER.length));
    const odds = oddsOf(work({ level: packLevel(level), seed, games, counters }), level, seed);
    const checkNear = (found: number, expected: number, sd: number) =>
      assert.ok(
        Math.abs(found - expected) <= 4 * sd / Math.sqrt(games),
        `${found} for ${expected}`,
      );
    assert.deepEqual([odds.games, counters[COUNTER.finished]], [games, games]);
    checkNear(odds.moves.mean, exact.moves, odds.moves.sd);
    checkNear(odds.score.mean, exact.score, odds.score.sd);
    assert.equal(odds.obstacles.length, exact.hitRates.length);
    exact.hitRates.forEach((rate, i) => {
      checkNear(odds.obstacles[i]!.hitRate, rate, Math.sqrt(rate * (1 - rate)));
    });
  });
}

/** Each takes the place of sending a worker its job. */
const FAILURES: [string, (worker: Worker) => void, RegExp][] = [
  ["throws at its work", (worker) => Worker.prototype.postMessage.call(worker, {}), /TypeError/],
  [
    "cannot load",
    (worker) => worker.onerror!(new ErrorEvent("error", { message: "no module" })),
    /no module/,
  ],
];

for (const [how, sabotage, cause] of FAILURES) {
  const name = `Simulation ends with the cause when one of its workers ${how}`;
  Deno.test(name, { ignore: !isGranted("read") }, async () => {
    let started = 0;
    const { result } = new Simulation(SAMPLE_LEVEL, { seed: 1, games: 1e9, workers: 2 }, () => {
      const worker = startWorker();
      if (++started === 2) worker.postMessage = () => sabotage(worker);
      return worker;
    }, 2);
    await assert.rejects(
      result,
      (error) => error instanceof Failure && cause.test(error.message),
    );
  });
}

Deno.test(
  "Simulation starts no more workers than there are cores",
  { ignore: !isGranted("read") },
  async () => {
    let started = 0;
    const plan = { seed: 1, games: 1e9, workers: 256 };
    const simulation = new Simulation(SAMPLE_LEVEL, plan, () => (started++, startWorker()));
    // One worker starts on each turn of the event loop.
    for (let turn = 0; turn <= navigator.hardwareConcurrency; turn++) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    simulation.stop();
    await simulation.result;
    assert.equal(started, Math.min(256, navigator.hardwareConcurrency));
  },
);
