import type { Level } from "../model/board.ts";
import { Failure } from "../terminal/failure.ts";
import { pause } from "../terminal/pause.ts";
import { packLevel } from "./packed_level.ts";
import { mergeTally, type Tally } from "./tally.ts";
import { COUNTER, type Job, startWorker } from "./worker.ts";

/** The shared counters are 32-bit, and this leaves them room for the last claims. */
export const MAX_GAMES = 1e9;
export const MAX_WORKERS = 256;

export interface Plan {
  seed: number;
  games: number;
  workers: number;
}

/** Many games running on workers, which leaves this thread free to hear Ctrl-C. */
export class Simulation {
  /** The games that finished. It rejects with a `Failure` if any worker fails. */
  readonly result: Promise<Tally>;
  readonly #counters = new Int32Array(new SharedArrayBuffer(4 * COUNTER.length));

  constructor(
    level: Level,
    { seed, games, workers }: Plan,
    start = startWorker,
    cores = navigator.hardwareConcurrency,
  ) {
    const job: Job = { level: packLevel(level), seed, games, counters: this.#counters };
    // Each worker has its own copy of the board, and more than the cores would only take memory.
    this.result = this.#run(job, Math.min(workers, games, cores), start);
  }

  get finishedGames(): number {
    return Atomics.load(this.#counters, COUNTER.finished);
  }

  /** Tells every worker to drop the game that it is in and report the rest. */
  stop(): void {
    Atomics.store(this.#counters, COUNTER.stop, 1);
  }

  async #run(job: Job, count: number, start: () => Worker): Promise<Tally> {
    const workers: Worker[] = [];
    const reports: Promise<Tally>[] = [];
    try {
      // Starting a worker blocks for some milliseconds, so each gets to work at once, Ctrl-C is
      // heard in between, and none is started for a run that is already over.
      do {
        const worker = start();
        workers.push(worker);
        const report = tallyFrom(worker, job);
        report.catch(() => this.stop());
        reports.push(report);
        await pause(0);
      } while (workers.length < count && this.#hasGamesLeft(job));
      return (await Promise.all(reports)).reduce(mergeTally);
    } finally {
      this.stop();
      for (const worker of workers) worker.terminate();
    }
  }

  #hasGamesLeft({ games }: Job): boolean {
    return !Atomics.load(this.#counters, COUNTER.stop) &&
      Atomics.load(this.#counters, COUNTER.claimed) < games;
  }
}

function tallyFrom(worker: Worker, job: Job): Promise<Tally> {
  return new Promise((resolve, reject) => {
    const fail = (why: string): void => reject(new Failure(`a worker failed: ${why}`));
    worker.onmessage = ({ data }: MessageEvent<Tally | string>): void =>
      typeof data === "string" ? fail(data) : resolve(data);
    worker.onmessageerror = (): void => fail("its report could not be read");
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      fail(event.message);
    };
    worker.postMessage(job);
  });
}
