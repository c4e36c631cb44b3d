import type { Arguments, Syntax } from "../cli/arguments.ts";
import { numberFlag, seedFlag, switchFlag } from "../cli/flags.ts";
import { BOARD_HELP, loadLevel } from "../cli/load_level.ts";
import { Stopwatch } from "../cli/stopwatch.ts";
import type { Level } from "../model/board.ts";
import { progressBar } from "../odds/charts.ts";
import { type Odds, oddsOf } from "../odds/odds.ts";
import { oddsReport } from "../odds/odds_report.ts";
import {
  MAX_GAMES,
  MAX_WORKERS,
  type Plan,
  Simulation,
  WorkerError,
} from "../simulation/simulation.ts";
import type { Tally } from "../simulation/tally.ts";
import { Failure, STATUS } from "../terminal/failure.ts";
import { jsonLine } from "../terminal/json.ts";
import { note, outputSize, print } from "../terminal/output.ts";
import { ProgressLine } from "../terminal/progress.ts";
import { counted, grouped } from "../terminal/text.ts";

const GAMES = numberFlag("games", "how many to play", {
  min: 1,
  max: MAX_GAMES,
  byDefault: 100_000,
});
const SEED = seedFlag("repeat the run of that seed");
const WORKERS = numberFlag("workers", "threads, one a core at most", {
  min: 1,
  max: MAX_WORKERS,
  byDefault: Math.min(navigator.hardwareConcurrency, MAX_WORKERS),
});
const AS_JSON = switchFlag("json", "print one line of JSON");

export const SYNTAX: Syntax = { flags: [GAMES, SEED, WORKERS, AS_JSON], maxPaths: 1 };

export const HELP = `Examples:
  obstacle-warrior simulate my.dat
  obstacle-warrior simulate my.dat --games 10000000 --seed 1 --json

Plays many games and reports a board's odds: its moves, its scores, how often
each obstacle is hit, and the best and the worst game. It writes no file.
Ctrl-C stops it and reports the games that finished.

Usage:
  obstacle-warrior simulate [BOARD] [FLAGS]

${BOARD_HELP}
`;

const PROGRESS_MS = 125;

/** Plays many games and reports a board's odds. */
export async function run(args: Arguments): Promise<number> {
  const plan: Plan = { seed: args.get(SEED), games: args.get(GAMES), workers: args.get(WORKERS) };
  const [board] = args.paths;
  const level = loadLevel(board);
  const stopwatch = new Stopwatch();
  const tally = await simulate(level, plan, stopwatch);
  const { elapsedMs } = stopwatch;
  const partial = tally.games < plan.games;
  const odds = tally.games > 0 ? oddsOf(tally, level, plan.seed) : undefined;

  if (!odds) note("Stopped before any game finished.");
  else note(`Played ${counted(odds.games, "game")} in ${grouped(elapsedMs / 1000, 2)} s.`);
  if (args.get(AS_JSON)) print(oddsJson(odds, plan.seed, partial, elapsedMs));
  else if (odds) {
    const { replayCommand } = await import("../odds/replay_command.ts");
    print(oddsReport(odds, level, outputSize(), (seed) => replayCommand(board, seed)));
    // Last, where it cannot scroll out of sight.
    const count = `${grouped(odds.games)} of ${grouped(plan.games)}`;
    if (partial) print(`Partial results: stopped after ${count} games.\n`);
  }
  return partial ? STATUS.interrupted : STATUS.done;
}

/** Runs to the end, or until Ctrl-C, and shows its progress. */
async function simulate(level: Level, plan: Plan, stopwatch: Stopwatch): Promise<Tally> {
  const simulation = new Simulation(level, plan);
  // Never removed: `deno task` and npx pass Ctrl-C on, and the second must not cost the report.
  Deno.addSignalListener("SIGINT", () => simulation.stop());
  note(`Seed ${plan.seed}.`);
  const progress = new ProgressLine();
  const timer = setInterval(() => {
    const done = simulation.finishedGames;
    progress.update((width) => progressBar(done, plan.games, stopwatch.elapsedMs, width));
  }, PROGRESS_MS);
  try {
    return await simulation.result;
  } catch (error) {
    throw error instanceof WorkerError ? new Failure(`a worker failed: ${error.message}`) : error;
  } finally {
    clearInterval(timer);
    progress.clear();
  }
}

function oddsJson(
  odds: Odds | undefined,
  seed: number,
  partial: boolean,
  elapsedMs: number,
): string {
  const { games = 0, moves = null, score = null, best = null, worst = null, obstacles = [] } =
    odds ?? {};
  return jsonLine({ seed, games, partial, elapsedMs, moves, score, best, worst, obstacles });
}
