/** Half the mean's 95% interval. The series is Student's t, which is near 1.96 for many games. */
export function marginOfMean(sd: number, games: number): number {
  const t = [1.96, 2.372, 2.823, 2.556, 1.59]
    .reduce((sum, term, power) => sum + term / (games - 1) ** power, 0);
  return (games === 2 ? 12.706 : t) * sd / Math.sqrt(games);
}
