export const STATUS = {
  done: 0,
  trouble: 1,
  usage: 2,
  hungUp: 129,
  interrupted: 130,
  quit: 131,
  terminated: 143,
} as const;

/** Ends a command with one line and status 1. */
export class Failure extends Error {}

/** Ends a command with one line, a hint to read the help, and status 2. */
export class UsageError extends Error {}
