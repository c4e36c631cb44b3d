import type { Level } from "../model/board.ts";
import { type Odds, oddsOf } from "../odds/odds.ts";
import {
  MAX_GAMES,
  MAX_WORKERS,
  type Plan,
  Simulation,
  WorkerError,
} from "../simulation/simulation.ts";
import type { Tally } from "../simulation/tally.ts";
import { progressBar } from "../odds/charts.ts";
import { jsonLine } from "../terminal/json.ts";
import { oddsReport } from "../odds/odds_report.ts";
import { counted, grouped } from "../terminal/text.ts";
import type { Arguments, Syntax } from "../cli/arguments.ts";
import { Failure, STATUS } from "../terminal/failure.ts";
import { loadLevel } from "../cli/load_level.ts";
import { note, PIPED_SIZE, print, terminalSize } from "../terminal/output.ts";
import { ProgressLine } from "../terminal/progress.ts";
import { Stopwatch } from "../cli/stopwatch.ts";

export const SYNTAX: Syntax = {
  options: ["games", "seed", "workers"],
  switches: ["json"],
  maxBoards: 1,
};

const DEFAULT_GAMES = 100_000;
const PROGRESS_MS = 125;

/** Plays many games and reports a board's odds. */
export async function run(args: Arguments): Promise<number> {
  const plan: Plan = {
    seed: args.seed(),
    games: args.integer("games", 1, MAX_GAMES) ?? DEFAULT_GAMES,
    workers: args.integer("workers", 1, MAX_WORKERS) ??
      Math.min(navigator.hardwareConcurrency, MAX_WORKERS),
  };
  const [board] = args.boards;
  const level = loadLevel(board);
  const stopwatch = new Stopwatch();
  const tally = await simulate(level, plan, stopwatch);
  const { elapsedMs } = stopwatch;
  const partial = tally.games < plan.games;
  const odds = tally.games > 0 ? oddsOf(tally, level, plan.seed) : undefined;

  if (!odds) note("Stopped before any game finished.");
  else note(`Played ${counted(odds.games, "game")} in ${grouped(elapsedMs / 1000, 2)} s.`);
  if (args.has("json")) print(oddsJson(odds, plan.seed, partial, elapsedMs));
  else if (odds) {
    const { replayCommand } = await import("../odds/replay_command.ts");
    const window = Deno.stdout.isTerminal() ? terminalSize() : PIPED_SIZE;
    print(oddsReport(odds, level, window, (seed) => replayCommand(board, seed)));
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
