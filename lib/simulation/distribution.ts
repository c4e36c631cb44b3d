/** Below this magnitude every integer has a bucket of its own. */
const EXACT = 2 ** 16;
/** Beyond it each bucket is 0.1% wider than the last, and stands for its middle value. */
const LOG_GROWTH = Math.log(1.001);
const SIDE = EXACT + Math.ceil(Math.log(2 ** 53 / EXACT) / LOG_GROWTH) + 1;

/**
 * Any number of integers in fixed memory. It is plain data, to pass between threads, and all of it
 * is exact, so the order in which values are added and merged never shows.
 */
export interface Distribution {
  counts: Uint32Array;
  min: number;
  max: number;
  /** These cover only the values past `EXACT`: the counts give the rest. */
  wideSum: bigint;
  wideSumOfSquares: bigint;
}

export interface Summary {
  mean: number;
  /** The sample standard deviation, or 0 for one value. */
  sd: number;
  min: number;
  median: number;
  p95: number;
  max: number;
}

export interface Bucket {
  value: number;
  count: number;
}

export function emptyDistribution(): Distribution {
  const counts = new Uint32Array(2 * SIDE + 1);
  return { counts, min: Infinity, max: -Infinity, wideSum: 0n, wideSumOfSquares: 0n };
}

export function addValue(distribution: Distribution, value: number): void {
  if (value < distribution.min) distribution.min = value;
  if (value > distribution.max) distribution.max = value;
  distribution.counts[bucketOf(value)]!++;
  if (Math.abs(value) >= EXACT) {
    distribution.wideSum += BigInt(value);
    distribution.wideSumOfSquares += BigInt(value) ** 2n;
  }
}

export function mergeDistribution(into: Distribution, from: Distribution): void {
  for (const index of usedIndexes(from)) into.counts[index]! += from.counts[index]!;
  into.min = Math.min(into.min, from.min);
  into.max = Math.max(into.max, from.max);
  into.wideSum += from.wideSum;
  into.wideSumOfSquares += from.wideSumOfSquares;
}

/** The buckets that hold anything, lowest first. */
export function bucketsOf(distribution: Distribution): Bucket[] {
  const { counts, min, max } = distribution;
  return usedIndexes(distribution).map((index) => ({
    value: Math.min(Math.max(middleOf(index), min), max),
    count: counts[index]!,
  }));
}

/** By nearest rank: the least value that at least `percent` in 100 are at or below. */
export function percentile(buckets: Bucket[], percent: number): number {
  let rank = Math.ceil(totalOf(buckets) * percent / 100);
  return buckets.find(({ count }) => (rank -= count) <= 0)!.value;
}

export function totalOf(buckets: Bucket[]): number {
  return buckets.reduce((total, { count }) => total + count, 0);
}

/** The distribution must not be empty. */
export function summarize(distribution: Distribution): Summary {
  const buckets = bucketsOf(distribution);
  let { wideSum: sum, wideSumOfSquares: sumOfSquares } = distribution;
  for (const { value, count } of buckets) {
    if (Math.abs(value) >= EXACT) continue;
    sum += BigInt(value) * BigInt(count);
    sumOfSquares += BigInt(value * value) * BigInt(count);
  }
  const total = totalOf(buckets);
  const spread = Number(BigInt(total) * sumOfSquares - sum * sum);
  return {
    mean: Number(sum) / total,
    sd: total > 1 ? Math.sqrt(spread / total / (total - 1)) : 0,
    min: distribution.min,
    median: percentile(buckets, 50),
    p95: percentile(buckets, 95),
    max: distribution.max,
  };
}

function usedIndexes({ counts, min, max }: Distribution): number[] {
  const indexes: number[] = [];
  if (min > max) return indexes;
  for (let index = bucketOf(min), last = bucketOf(max); index <= last; index++) {
    if (counts[index]! > 0) indexes.push(index);
  }
  return indexes;
}

function bucketOf(value: number): number {
  const magnitude = Math.abs(value);
  if (magnitude < EXACT) return SIDE + value;
  return SIDE + Math.sign(value) * (EXACT + Math.floor(Math.log(magnitude / EXACT) / LOG_GROWTH));
}

function middleOf(index: number): number {
  const offset = index - SIDE;
  if (Math.abs(offset) < EXACT) return offset;
  return Math.sign(offset) *
    Math.round(EXACT * Math.exp((Math.abs(offset) - EXACT + 0.5) * LOG_GROWTH));
}
