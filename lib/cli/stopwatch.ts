/** It runs from the moment it is made. */
export class Stopwatch {
  private startedAt = performance.now();
  private stoppedAt: number | undefined;

  /** In whole milliseconds. */
  get elapsedMs(): number {
    return Math.round((this.stoppedAt ?? performance.now()) - this.startedAt);
  }

  restart(): void {
    this.startedAt = performance.now();
  }

  stop(): void {
    this.stoppedAt = performance.now();
  }
}
