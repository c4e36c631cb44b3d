import type { Level } from "../../../model/board.ts";
import type { Crash } from "../../java/crash.ts";
import type { Refusal } from "../../refusal.ts";
import type { Pool } from "../../running/pool.ts";
import type { Followed } from "../following/main_calls.ts";
import type { ShownResults } from "./transcript.ts";

/** A board to play, and what to do with it. */
export interface GameCase {
  level: Level;
  /** Whether the result file will be looked at, and so must be waited for. */
  wantsFile: boolean;
  /** If it has one, this is what `board.dat` holds, and the board to play has another name. */
  decoy?: Level;
  /** For a board too large to show, the arguments of `generate` that make it. */
  recipe?: string;
}

/** A run gives the results of a whole game, runs out of time, or ends without them. */
export type RunEnding =
  | { kind: "played"; results: ShownResults }
  /** If the machine `wasBusy`, the program may have done no wrong. */
  | { kind: "timeout"; wasBusy?: boolean }
  | { kind: "no results"; missing: string[]; stoppedWith?: string };

/** What happened in one start of a program. */
export type Run = RunEnding & Partial<Followed> & {
  gameCase: GameCase;
  /** What was typed for `{start}`. */
  word: string;
  /** The exception that it printed, if it gave no results. */
  crash?: Crash;
  /** What it printed last. Beside a crash, only the last line before the exception. */
  lastLines: string[];
  /** Whether it asked for Start first, and was given the path. */
  hasOtherOrder?: boolean;
  /** What it asked at first, in order. */
  questions: string[];
  /** Its labelled draws. */
  log: string;
  refusals?: Refusal[];
  resultFile: string | undefined;
  /** The names of the other files that it wrote. */
  otherFiles: string[];
  totalMs: number;
  /** From the last answer to the results. */
  playMs: number;
  /** From its last output to its end. */
  silentMs: number;
};

export type PlayedGame = Run & { kind: "played" };

/** Runs a solution. It stands between the judging and the processes, so each is tested alone. */
export interface Player {
  timeoutMs: number;
  /** The one whose slots its runs take. */
  pool: Pool;
  /** Gives nothing if `signal` stopped the run. */
  play(gameCase: GameCase, word: string, signal: AbortSignal): Promise<Run | undefined>;
  pause(ms: number): Promise<void>;
}

export function isPlayed(run: Run): run is PlayedGame {
  return run.kind === "played";
}
