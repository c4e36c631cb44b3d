import { type Bucket, percentile, totalOf } from "../simulation/distribution.ts";

/** The values from `from` to `to`, both included. The end of a tail is infinite. */
export interface Bin {
  from: number;
  to: number;
  rate: number;
}

const MAX_BINS = 8;

/**
 * Bins of one round width for most of the values. Each tail shares one bin, or a few very
 * long games would squeeze everything else into the first.
 */
export function histogramOf(buckets: Bucket[]): Bin[] {
  const [min, max] = [buckets[0]!.value, buckets.at(-1)!.value];
  const [low, high] = [percentile(buckets, 2), percentile(buckets, 90)];
  const total = totalOf(buckets);
  for (let width = 1;; width = nextRound(width)) {
    const first = Math.floor(low / width) * width;
    const count = Math.floor((high - first) / width) + 1;
    const end = first + count * width;
    if (count + Number(min < first) + Number(max >= end) > MAX_BINS) continue;

    const ranges = Array.from({ length: count }, (_, i) => first + i * width)
      .map((from) => ({ from, to: from + width - 1 }));
    if (min < first) ranges.unshift({ from: -Infinity, to: first - 1 });
    if (max >= end) ranges.push({ from: end, to: Infinity });
    return ranges.map(({ from, to }) => ({
      from,
      to,
      rate: totalOf(buckets.filter(({ value }) => value >= from && value <= to)) / total,
    }));
  }
}

/** The next of 1, 2, 3, 4, 5, 10, 15, 20, 30, 40, 50, 100, 150 and so on. */
function nextRound(width: number): number {
  const unit = 10 ** (String(width).length - 1);
  return [1.5, 2, 3, 4, 5, 10].map((factor) => factor * unit)
    .find((next) => next > width && Number.isInteger(next))!;
}
