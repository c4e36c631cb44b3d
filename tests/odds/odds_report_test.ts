import assert from "node:assert/strict";
import type { Level } from "../../lib/mod.ts";
import { generateLevel, recipeFor } from "../../lib/model/generate_level.ts";
import { progressBar } from "../../lib/odds/charts.ts";
import { marginOfMean } from "../../lib/odds/margin.ts";
import type { Odds } from "../../lib/odds/odds.ts";
import { oddsReport } from "../../lib/odds/odds_report.ts";
import { percent } from "../../lib/terminal/text.ts";
import { SMALL_LEVEL } from "../support/boards.ts";

const ODDS: Odds = {
  games: 10_000,
  moves: { mean: 12.345, sd: 10, min: 2, median: 9, p95: 30, max: 1200 },
  score: { mean: -1.5, sd: 20, min: -14, median: -2, p95: 15, max: 1180 },
  belowZeroRate: 0.6,
  scoreBins: [
    { from: -Infinity, to: -1, rate: 0.6 },
    { from: 0, to: 9, rate: 0.3 },
    { from: 10, to: Infinity, rate: 0.1 },
  ],
  best: { seed: 7, score: 1180, moves: 1200 },
  worst: { seed: 8, score: -14, moves: 4 },
  obstacles: [
    { row: 0, column: 1, value: -4, hitRate: 0.75 },
    { row: 0, column: 2, value: 0, hitRate: 0.001 },
    { row: 1, column: 0, value: -10, hitRate: 0.5 },
    { row: 1, column: 2, value: -1, hitRate: 1 },
  ],
};

function report(level: Level, columns: number, rows = 24) {
  return oddsReport("my.dat", ODDS, level, { rows, columns }, (seed) => `play --seed ${seed}`);
}

Deno.test("oddsReport() shows every figure, with the hit rates on the board", () => {
  assert.equal(
    report(SMALL_LEVEL, 80),
    `my.dat, 2x3
10,000 games          Moves  Score    How often each obstacle is hit
Mean                  12.35  -1.50       S  75%  <1%
  give or take (95%)  ±0.20  ±0.39     50%    ·    E
Spread (std. dev.)    10.00  20.00
Minimum                   2    -14
Median                    9     -2
95th percentile          30     15
Maximum               1,200  1,180

Scores: 60.0% of games end below zero
  -1 or less  60.0% ${"█".repeat(59)}
      0 to 9  30.0% ${"█".repeat(29)}▌
  10 or more  10.0% ${"█".repeat(9)}▉
To replay, run the same command with these arguments.
Best game: 1,180 points in 1,200 moves.
  play --seed 7
Worst game: -14 points in 4 moves.
  play --seed 8
`,
  );
});

Deno.test("oddsReport() lists the most and least hit where the board does not fit", () => {
  const large = generateLevel(recipeFor({ rows: 20, columns: 20 }), 1);
  assert.match(
    report(large, 80),
    /Most hit.*-1 at \(1, 2\) +100\.0%.*-4 at.*Least hit.*-10 at.* 0 at \(0, 2\) +0\.1%/s,
  );
  assert.match(report(large, 140, 50), /How often each obstacle/);
});

Deno.test("oddsReport() keeps its table, map and chart to the window's width", () => {
  for (let columns = 40; columns <= 120; columns++) {
    const [drawn] = report(SMALL_LEVEL, columns).split("To replay");
    assert.ok(drawn!.split("\n").every((line) => line.length <= columns));
  }
});

Deno.test("marginOfMean() follows Student's t", () => {
  for (
    const [games, t] of [[2, 12.706], [3, 4.303], [4, 3.182], [7, 2.447], [11, 2.228], [
      1e9,
      1.96,
    ]] as const
  ) {
    assert.ok(Math.abs(marginOfMean(Math.sqrt(games), games) - t) < 0.0006, `${games}`);
  }
});

Deno.test("percent() keeps never and always for when they are so", () => {
  assert.deepEqual([0, 0.001, 0.999, 1].map((rate) => percent(rate)), [
    "0%",
    "<1%",
    ">99%",
    "100%",
  ]);
});

Deno.test("progressBar() gives the share done and the time left", () => {
  assert.equal(
    progressBar(25, 100, 2000, 74),
    "[██      ] 25%  about 6 s left. Ctrl-C reports the games so far.",
  );
  assert.match(progressBar(1, 100, 60_000, 30), /1% {2}about 99 min left/);
  assert.match(progressBar(1, 100, 360_000, 30), /1% {2}about 10 h left/);
  assert.match(progressBar(1, 100, 3_600_000, 30), /1% {2}about 4 days left/);
  assert.match(progressBar(0, 100, 2000, 80), /0% {2}no game has finished/);
});

Deno.test("oddsReport() gives the mean as many decimals as its margin has meaning for", () => {
  const means = [1000, 10, 0.1].map((sd) => {
    const odds = { ...ODDS, moves: { ...ODDS.moves, sd } };
    return /Mean +(\S+)/.exec(
      oddsReport("", odds, SMALL_LEVEL, { rows: 24, columns: 80 }, String),
    )![1];
  });
  assert.deepEqual(means, ["12", "12.35", "12.3450"]);
});
