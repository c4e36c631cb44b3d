import { formatLevel } from "../formats/plain_format.ts";
import { sizeOf } from "../model/board.ts";
import { SMALL_GAME_MAX } from "./bounds.ts";
import type { Results } from "./transcript.ts";
import type { Trial } from "./trials.ts";

/** What became of one start of a program. */
export interface Run {
  trial: Trial;
  /** What was typed for `{start}`. */
  word: string;
  /** The results of a whole game, or how the program fell short of them. */
  results: Results | "timeout" | { shortfall: string };
  lastLines: string[];
  /** Its labelled draws. */
  log: string;
  resultFile: string | undefined;
  /** The names of the other files that it wrote. */
  otherFiles: string[];
  totalMs: number;
  /** From the last answer to the results. */
  playMs: number;
  /** From its last output to its end. */
  silentMs: number;
}

export interface PlayedGame extends Run {
  results: Results;
}

/** Runs a solution. It stands between the judging and the processes, so each is tested alone. */
export interface Player {
  timeoutMs: number;
  /** How many runs may go side by side. */
  lanes: number;
  /** Gives nothing if `signal` cut the run short. */
  play(trial: Trial, word: string, signal: AbortSignal): Promise<Run | undefined>;
  pause(ms: number): Promise<void>;
}

export interface Finding {
  status: "pass" | "fail" | "skipped";
  message: string;
  /** Lines to show as they are: a board, or what the program printed. */
  exhibit: string[];
}

export function pass(message: string): Finding {
  return { status: "pass", message, exhibit: [] };
}

export function skip(message: string): Finding {
  return { status: "skipped", message, exhibit: [] };
}

export function fail(message: string, ...exhibit: string[][]): Finding {
  return { status: "fail", message, exhibit: exhibit.flat() };
}

export function titled(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [title, ...lines.map((line) => `  ${line}`)];
}

/** The board of a trial, or how to make it. */
export function boardOf({ level, recipe }: Trial): string[] {
  return recipe
    ? titled("To make the board:", [recipe])
    : titled("The board file:", formatLevel(level).trimEnd().split("\n"));
}

export function sizeName({ level }: Trial): string {
  const { rows, columns } = sizeOf(level.board);
  return `${rows}x${columns}`;
}

export function isPlayed(run: Run): run is PlayedGame {
  return typeof run.results === "object" && "moves" in run.results;
}

export function movesIn(runs: Run[]): number {
  return runs.filter(isPlayed).reduce((total, { results }) => total + results.moves, 0);
}

/** What starting to print, and a busy machine, may add to the time of any game. */
const OVERHEAD_MS = 100;

/** The runs of one solution. */
export class Exam {
  readonly player: Player;
  /** The answer that starts a game. */
  word = "start";
  runs = 0;
  readonly #games: PlayedGame[] = [];

  constructor(player: Player) {
    this.player = player;
  }

  /** Plays trials side by side, and gives their runs in order. It stops at one that `isEnough`. */
  async play(
    trials: (Trial & { word?: string })[],
    isEnough: (run: Run) => boolean = (run) => !isPlayed(run),
  ): Promise<Run[]> {
    const stop = new AbortController();
    const runs: (Run | undefined)[] = [];
    const queue = trials.entries();
    const lane = async (): Promise<void> => {
      for (const [index, trial] of queue) {
        if (stop.signal.aborted) return;
        this.runs++;
        const run = runs[index] = await this.player.play(
          trial,
          trial.word ?? this.word,
          stop.signal,
        );
        if (run && isPlayed(run)) this.#games.push(run);
        if (run && isEnough(run)) stop.abort();
      }
    };
    // Every lane is waited for, so that no process outlives an error in another.
    const lanes = await Promise.allSettled(Array.from({ length: this.player.lanes }, lane));
    for (const ended of lanes) if (ended.status === "rejected") throw ended.reason;
    return runs.filter((run) => run !== undefined);
  }

  /** Whether the games so far show that one of that many moves would end well within the time. */
  isQuickEnoughFor(moves: number): boolean {
    return this.#games.some(({ results, playMs, totalMs }) => {
      // The program's own clock is the finer, and ours keeps it honest.
      const ms = Math.max((results.milliseconds ?? playMs) + 1, playMs - OVERHEAD_MS);
      return 2 * totalMs + ms / results.moves * moves < this.player.timeoutMs;
    });
  }

  /** The finding on the first of these runs on small boards that gave no results, if any did. */
  cutShort(runs: Run[], cause: string): Finding | undefined {
    const run = runs.find((run) => !isPlayed(run));
    return run && this.unfinished(run, this.isQuickEnoughFor(SMALL_GAME_MAX), cause);
  }

  /** The finding on a run that gave no results. A timeout is a fault only if `isOverdue`. */
  unfinished(run: Run, isOverdue: boolean, cause: string): Finding {
    const where = `On a ${sizeName(run.trial)} board`;
    const exhibit = [titled("Its last lines:", run.lastLines), boardOf(run.trial)];
    const { results } = run;
    if (typeof results === "object" && "shortfall" in results) {
      return fail(`${where} it ${results.shortfall}. ${cause}`, ...exhibit);
    }
    const late = `${where} it gave no results in ${this.player.timeoutMs / 1000} s`;
    return isOverdue
      ? fail(`${late}. ${cause} If it is only slow, raise --timeout.`, ...exhibit)
      : skip(`${late}, but it may be only slow: raise --timeout.`);
  }
}
