import type { Arguments, Syntax } from "../cli/arguments.ts";
import { numberFlag, seedFlag, switchFlag } from "../cli/flags.ts";
import { BOARD_HELP, loadLevel, sourceOf } from "../cli/load_level.ts";
import { replayArguments } from "../cli/replay_arguments.ts";
import { Stopwatch } from "../cli/stopwatch.ts";
import { describeFileError } from "../disk/file_error.ts";
import { sourceName } from "../disk/read_text.ts";
import { expandPaths } from "../disk/wildcards.ts";
import { InputError } from "../formats/problems.ts";
import { type Level, sizeOf } from "../model/board.ts";
import { progressBar } from "../odds/charts.ts";
import { type Odds, oddsOf } from "../odds/odds.ts";
import { oddsJson } from "../odds/odds_json.ts";
import { oddsReport } from "../odds/odds_report.ts";
import { type ComparedBoard, oddsTable } from "../odds/odds_table.ts";
import { MAX_GAMES, MAX_WORKERS, type Plan, Simulation } from "../simulation/simulation.ts";
import { Failure, STATUS } from "../terminal/failure.ts";
import { note, outputSize, print, printDiagnostics } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { interruption } from "../terminal/signals.ts";
import { counted, grouped, printable } from "../terminal/text.ts";

const GAMES = numberFlag("games", "how many to play", {
  min: 1,
  max: MAX_GAMES,
  byDefault: 100_000,
});
const SEED = seedFlag("repeat the run of that seed");
const WORKERS = numberFlag("workers", "threads, at most one for each core", {
  min: 1,
  max: MAX_WORKERS,
  byDefault: Math.min(navigator.hardwareConcurrency, MAX_WORKERS),
});
const AS_JSON = switchFlag("json", "print one line of JSON for each board");

export const SYNTAX: Syntax = { flags: [GAMES, SEED, WORKERS, AS_JSON], maxPaths: Infinity };

export const HELP = `Examples:
  obstacle-warrior simulate my.dat
  obstacle-warrior simulate my.dat --games 1e7 --seed 1 --json
  obstacle-warrior simulate easy.dat medium.dat hard.dat

Plays many games and reports a board's odds: its moves, its scores, how often
each obstacle is hit, and the best and the worst game. Several boards get one
table. It writes no file. Ctrl-C reports the games that finished.

Usage:
  obstacle-warrior simulate [BOARD...] [FLAGS]

${BOARD_HELP}
`;

/** Plays many games on each board and reports their odds. It goes on past a bad board. */
export async function run(args: Arguments): Promise<number> {
  const plan: Plan = { seed: args.get(SEED), games: args.get(GAMES), workers: args.get(WORKERS) };
  const files = args.paths.length > 0 ? expandPaths(args.paths) : [undefined];
  const isSeveral = files.length > 1;
  const compared: ComparedBoard[] = [];
  let interrupt: AbortSignal | undefined;
  let status: number = STATUS.done;
  let partialNote = "";
  // Standard input comes first, because Ctrl-C could not be heard while it waits.
  const piped = args.paths.includes("-") ? await tryLoadLevel("-") : undefined;

  for (const file of files) {
    const level = file === "-" ? piped : await tryLoadLevel(file);
    if (!level) {
      status = STATUS.trouble;
      continue;
    }
    if (!interrupt) {
      // Until now there was nothing to report, so Ctrl-C could simply end the program.
      interrupt = interruption();
      note(`Seed ${plan.seed}.`);
    }
    const name = file === undefined ? "The built-in sample" : sourceName(sourceOf(file));
    const which = isSeveral ? ` of ${name}` : "";
    const { odds, elapsedMs } = await simulate(level, plan, interrupt);
    const partial = (odds?.games ?? 0) < plan.games;
    const seconds = grouped(elapsedMs / 1000, 2);
    if (!odds) note(`Stopped before any game${which} finished.`);
    else if (!isSeveral) note(`Played ${counted(odds.games, "game")} in ${seconds} s.`);

    if (args.get(AS_JSON)) {
      print(oddsJson({ file: file ?? null, seed: plan.seed, partial, elapsedMs }, odds));
    } else if (odds) {
      const { moves, score, belowZeroRate, games } = odds;
      const replay = (seed: number): string => replayArguments(file, seed);
      const row = { name, size: sizeOf(level.board), moves, score, belowZeroRate };
      if (isSeveral) compared.push(row);
      else print(oddsReport(name, odds, level, outputSize(), replay));
      const share = `${grouped(games)} of ${grouped(plan.games)} games${printable(which)}`;
      if (partial) partialNote = `Partial results: stopped after ${share}.\n`;
    }
    if (interrupt.aborted) break;
  }

  if (compared.length > 0) print(oddsTable(compared));
  // Last, where it cannot scroll out of sight.
  print(partialNote);
  return interrupt?.aborted ? interrupt.reason : status;
}

/** Gives nothing if the board is bad. */
async function tryLoadLevel(file: string | undefined): Promise<Level | undefined> {
  try {
    return loadLevel(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await printDiagnostics(error);
  }
}

/** Runs to the end, or until it is interrupted. There are no odds if no game finished. */
async function simulate(
  level: Level,
  plan: Plan,
  interrupt: AbortSignal,
): Promise<{ odds: Odds | undefined; elapsedMs: number }> {
  const stopwatch = new Stopwatch();
  const simulation = new Simulation(level, plan);
  const stop = (): void => simulation.stop();
  interrupt.addEventListener("abort", stop);
  if (interrupt.aborted) stop();
  try {
    const tally = await withProgress(
      simulation.result,
      (width) => progressBar(simulation.finishedGames, plan.games, stopwatch.elapsedMs, width),
    );
    const { elapsedMs } = stopwatch;
    return { odds: tally.games > 0 ? oddsOf(tally, level, plan.seed) : undefined, elapsedMs };
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`cannot start a worker: ${describeFileError(error)}`);
  } finally {
    interrupt.removeEventListener("abort", stop);
  }
}
