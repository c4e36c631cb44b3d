/** Values between minus this and this are counted in an array, which is quicker than a `Map`. */
const SMALL = 2 ** 16;

/** How often each integer came up. It is plain data, so that it can pass between threads. */
export interface Distribution {
  small: Uint32Array;
  large: Map<number, number>;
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
  return { small: new Uint32Array(2 * SMALL), large: new Map() };
}

export function addValue({ small, large }: Distribution, value: number, count = 1): void {
  if (Math.abs(value) < SMALL) small[SMALL + value]! += count;
  else large.set(value, (large.get(value) ?? 0) + count);
}

export function mergeDistribution(into: Distribution, from: Distribution): void {
  for (const { value, count } of bucketsOf(from)) addValue(into, value, count);
}

/** Each value that came up, lowest first. */
export function bucketsOf({ small, large }: Distribution): Bucket[] {
  const buckets = Array.from(large, ([value, count]) => ({ value, count }));
  for (let index = 0; index < small.length; index++) {
    if (small[index]! > 0) buckets.push({ value: index - SMALL, count: small[index]! });
  }
  return buckets.sort((a, b) => a.value - b.value);
}

/** By nearest rank: the lowest value that at least `percent` in 100 are at or below. */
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
  // These sums can be too large for a number to hold exactly.
  let [sum, sumOfSquares] = [0n, 0n];
  for (const { value, count } of buckets) {
    sum += BigInt(value) * BigInt(count);
    sumOfSquares += BigInt(value) ** 2n * BigInt(count);
  }
  const total = totalOf(buckets);
  const spread = Number(BigInt(total) * sumOfSquares - sum * sum);
  return {
    mean: Number(sum) / total,
    sd: total > 1 ? Math.sqrt(spread / total / (total - 1)) : 0,
    min: buckets[0]!.value,
    median: percentile(buckets, 50),
    p95: percentile(buckets, 95),
    max: buckets.at(-1)!.value,
  };
}
