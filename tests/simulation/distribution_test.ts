import assert from "node:assert/strict";
import { histogramOf } from "../../lib/odds/histogram.ts";
import {
  addValue,
  bucketsOf,
  emptyDistribution,
  mergeDistribution,
  summarize,
} from "../../lib/simulation/distribution.ts";

function distributionOf(values: number[]) {
  const distribution = emptyDistribution();
  for (const value of values) addValue(distribution, value);
  return distribution;
}

Deno.test("summarize() gives the sample's figures, with quantiles by nearest rank", () => {
  const oneToTwenty = Array.from({ length: 20 }, (_, i) => 20 - i);
  assert.deepEqual(
    summarize(distributionOf(oneToTwenty)),
    { mean: 10.5, sd: Math.sqrt(35), min: 1, median: 10, p95: 19, max: 20 },
  );
  assert.deepEqual(
    summarize(distributionOf([-3])),
    { mean: -3, sd: 0, min: -3, median: -3, p95: -3, max: -3 },
  );
});

Deno.test("summarize() has exact quantiles for small and large values", () => {
  for (const size of [65_535, 65_536, 65_537, 2 ** 40 + 1]) {
    for (const value of [size, -size]) {
      const values = [2 ** 53 - 1, value, 1 - 2 ** 53, value, 2 ** 53 - 1];
      assert.equal(summarize(distributionOf(values)).median, value);
    }
  }
});

Deno.test("summarize() stays right when games pass 2^31 and sums pass 2^53", () => {
  const base = 2 ** 50;
  const values = [...new Array(64).fill(base - 1), ...new Array(64).fill(base + 1), base];
  const { mean, sd, min, max } = summarize(distributionOf(values));
  assert.deepEqual([mean, sd, min, max], [base, 1, base - 1, base + 1]);
});

Deno.test("mergeDistribution() gives what adding every value to one would", () => {
  const parts = [[5, -70_000, 3], [], [2 ** 40, 5, 5, -70_000, -70_000]];
  const merged = emptyDistribution();
  for (const part of parts) mergeDistribution(merged, distributionOf(part));
  assert.deepEqual(merged, distributionOf(parts.flat()));
});

Deno.test("histogramOf() gathers each long tail into one bin", () => {
  const bulk = Array.from({ length: 98 }, (_, i) => i % 49);
  const bins = histogramOf(bucketsOf(distributionOf([-9000, ...bulk, 1e9])));
  assert.deepEqual(bins.map(({ from, to, rate }) => [from, to, rate]), [
    [-Infinity, -1, 0.01],
    [0, 9, 0.2],
    [10, 19, 0.2],
    [20, 29, 0.2],
    [30, 39, 0.2],
    [40, 49, 0.18],
    [50, Infinity, 0.01],
  ]);
});
