// Prints the figures of lib/verification/games/bounds.ts. It takes minutes: deno task bounds

import { type Level, playGame, seededDirections } from "../../../lib/mod.ts";
import { type Bucket, bucketsOf, summarize } from "../../../lib/simulation/distribution.ts";
import { Simulation } from "../../../lib/simulation/simulation.ts";
import * as gameCases from "../../../lib/verification/games/game_cases.ts";

const GAMES = 4_000_000;
let falseAlarms = 0;

async function movesOn(level: Level) {
  const plan = { seed: 1, games: GAMES, workers: navigator.hardwareConcurrency };
  return (await new Simulation(level, plan).result).moves;
}

/** The chance of each total of `count` games, in steps of `step` moves. */
function chancesOfTotal(buckets: Bucket[], count: number, step: number) {
  const one = new Float64Array(Math.round(buckets.at(-1)!.value / step) + 1);
  for (const { value, count } of buckets) one[Math.round(value / step)]! += count / GAMES;
  let total = Float64Array.of(1);
  for (let game = 0; game < count; game++) {
    const next = new Float64Array(total.length + one.length);
    total.forEach((p, i) => one.forEach((q, j) => next[i + j]! += p * q));
    total = next;
  }
  return total;
}

/** Prints bounds that leave `below` and `above` outside, for a figure judged `uses` times. */
function printBounds(
  name: string,
  chances: Float64Array,
  { step = 1, below = 0, above = 0, uses = 1 },
) {
  let [low, high] = [0, 0];
  const min = below ? chances.findIndex((p) => (low += p) > below) : 0;
  const max = chances.findLastIndex((p) => (high += p) > above);
  const mean = Math.round(chances.reduce((sum, p, i) => sum + p * i * step, 0));
  console.log(name, { mean, min: min * step, max: max * step });
  falseAlarms += (below + above) * uses;
}

const edges = bucketsOf(await movesOn(gameCases.EDGES[0]!.level));
printBounds("EDGES_TOTAL", chancesOfTotal(edges, gameCases.EDGES.length, 1), { above: 3e-5 });

// The four boards are mirror images, so one stands for all.
const zeroLevel = gameCases.ZERO_WALKS[0]!.level;
const zeros = bucketsOf(await movesOn(zeroLevel));
const [step, uses] = [20, gameCases.ZERO_WALKS.length];
printBounds("ZERO_WALK", chancesOfTotal(zeros, 1, step), { step, below: 2e-6, above: 2e-6, uses });
printBounds("ZERO_WALKS_TOTAL", chancesOfTotal(zeros, uses, step), {
  step,
  below: 1e-5,
  above: 1e-5,
});

// No penalty changes the walk, so here too one board stands for all.
const penalties = bucketsOf(await movesOn(gameCases.PENALTY_WALKS[0]!.level));
printBounds("PENALTY_WALK_MOVES", chancesOfTotal(penalties, 1, step), {
  step,
  above: 2e-6,
  uses: gameCases.PENALTY_WALKS.length,
});

let longest = 0;
for (const { level } of new Set([...gameCases.RULES, ...gameCases.SHAPES])) {
  longest = Math.max(longest, summarize(await movesOn(level)).max);
}
console.log("SMALL_GAME_MAX", longest);

let [draws, moves] = [0, 0];
for (let seed = 0; seed < 1000; seed++) {
  const source = seededDirections(seed);
  moves += playGame(zeroLevel, () => (draws++, source())).moves;
}
console.log("DRAWS_PER_MOVE", (draws / moves).toFixed(2));

const outcomes = new Map<string, number>();
for (let seed = 0; seed < GAMES; seed++) {
  const { moves, board } = playGame(gameCases.REPEATED.level, seededDirections(seed));
  const outcome = `${moves} ${board}`;
  outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
}
const allSame = (games: number) =>
  [...outcomes.values()].reduce((sum, count) => sum + (count / GAMES) ** games, 0);
// Four games have at most two outcomes if three are the same, or if they make two pairs.
const seemShared = 4 * allSame(3) + 3 * allSame(2) ** 2;
console.log("Repeated games seem to share a seed by chance:", seemShared.toExponential(1));
const repeats = gameCases.RULES.filter((one) => one === gameCases.REPEATED).length;
falseAlarms += allSame(repeats + 1);
console.log(`A correct program fails at most 1 verdict in ${Math.floor(1 / falseAlarms)}.`);
