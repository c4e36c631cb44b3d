/** Student's t for 2 to 6 games, where the formula below is not exact enough. */
const FEW_GAMES = [12.706, 4.303, 3.182, 2.776, 2.571];
/** The same in powers of one over the degrees of freedom. It is near 1.96 for many games. */
const SERIES = [1.96, 2.372, 2.823, 2.556, 1.59];

/** Half the mean's 95% interval. */
export function marginOfMean(sd: number, games: number): number {
  const t = FEW_GAMES[games - 2] ??
    SERIES.reduce((sum, term, power) => sum + term / (games - 1) ** power, 0);
  return t * sd / Math.sqrt(games);
}
