// In moves a second.

export const MAX_SPEED = 1_000_000;
/** What `+` and `-` step through: 1, 2, 5, 10, 20, 50 and so on. */
export const SPEEDS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
