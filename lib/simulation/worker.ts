import { requireAccess } from "../disk/permission.ts";
import { gameSeeds } from "./game_seeds.ts";
import { createKernel } from "./kernel.ts";
import type { PackedLevel } from "./packed_level.ts";
import { addGame, emptyTally, type Tally } from "./tally.ts";

/** The one message that a worker gets. It answers with a `Tally`, or the text of an error. */
export interface Job {
  level: PackedLevel;
  seed: number;
  games: number;
  /** Shared by every thread, and laid out as `COUNTER` says. */
  counters: Int32Array;
}

export const COUNTER = { claimed: 0, finished: 1, stop: 2, length: 3 } as const;

const WORKER_NAME = "obstacle-warrior simulation";
/** About a millisecond: so claiming a batch costs little, and the workers end together. */
const MOVES_PER_BATCH = 2 ** 18;

/** A worker started from its own module is the kind that survives packing and compiling. */
export function startWorker(): Worker {
  // Deno would ask about each module that the worker loads. An executable has them inside it.
  if (Deno.build.standalone === false && import.meta.filename) {
    requireAccess("read", import.meta.filename);
  }
  return new Worker(import.meta.url, { type: "module", name: WORKER_NAME });
}

/** Claims and plays batches of games until none is left, or the run is stopped. */
export function work({ level, seed, games, counters }: Job): Tally {
  const seedOf = gameSeeds(seed);
  const isStopped = (): boolean => Atomics.load(counters, COUNTER.stop) !== 0;
  const { play, outcome, hits } = createKernel(level, isStopped);
  const tally = emptyTally(hits);

  /** Returns the moves that it made, or `Infinity` if it was stopped. */
  function playBatch(first: number, end: number): number {
    let moves = 0;
    for (let number = first; number < end; number++) {
      if (!play(seedOf(number))) return Infinity;
      addGame(tally, number, outcome.moves, outcome.score);
      moves += outcome.moves;
    }
    Atomics.add(counters, COUNTER.finished, end - first);
    return moves;
  }

  for (let size = 1; !isStopped();) {
    const first = Atomics.add(counters, COUNTER.claimed, size);
    if (first >= games) break;
    const moves = playBatch(first, Math.min(first + size, games));
    // Doubling at most, so that one lucky short game does not claim the whole run.
    size = Math.max(1, Math.min(2 * size, Math.floor(size * MOVES_PER_BATCH / moves)));
  }
  return tally;
}

const scope = globalThis as unknown as Worker & { name?: string };
if (scope.name === WORKER_NAME) {
  scope.onmessage = ({ data }: MessageEvent<Job>): void => {
    try {
      const tally = work(data);
      scope.postMessage(tally, [tally.hits.buffer as ArrayBuffer]);
    } catch (error) {
      // Left uncaught, it would be printed with its stack.
      scope.postMessage(String(error));
    }
  };
}
