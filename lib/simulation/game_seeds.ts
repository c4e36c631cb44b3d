const SEED_COUNT = 2 ** 53;
/** An odd number near 2^53 over the golden ratio, whose multiples stay as far apart as any can. */
const STRIDE = 5566755282872655n;

/**
 * Returns a function that gives each game of a run its seed. These seeds follow one another. Two
 * runs whose own seeds are within a million of each other begin more than 10^9 apart.
 */
export function gameSeeds(runSeed: number): (gameNumber: number) => number {
  const first = Number(BigInt(runSeed) * STRIDE % BigInt(SEED_COUNT));
  const untilWrap = SEED_COUNT - first;
  return (gameNumber) => gameNumber < untilWrap ? first + gameNumber : gameNumber - untilWrap;
}
