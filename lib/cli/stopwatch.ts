/** It runs from the moment it is made. */
export class Stopwatch {
  #startedAt = performance.now();
  #stoppedAt: number | undefined;

  /** In whole milliseconds. */
  get elapsedMs(): number {
    return Math.round((this.#stoppedAt ?? performance.now()) - this.#startedAt);
  }

  restart(): void {
    this.#startedAt = performance.now();
  }

  stop(): void {
    this.#stoppedAt = performance.now();
  }
}
