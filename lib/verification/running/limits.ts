export const MAX_TIMEOUT_SECONDS = 3600;

/** What every run is given. */
export interface Limits {
  timeoutMs: number;
  /** Ctrl-C. */
  signal: AbortSignal;
  /** Is told of each start of the solution. */
  onRun(): void;
}
