import type { Game } from "../game.ts";
import { grouped } from "../terminal/text.ts";
import type { Stopwatch } from "./stopwatch.ts";

/** How a game ended: at its Exit, or because the user left it, with that exit status. */
export type Ending = "played" | { status: number };

/** Takes a game to its Exit: at full speed, traced or watched. */
export type Pace = (game: Game, stopwatch: Stopwatch) => Ending | Promise<Ending>;

/** About a millisecond of play, so that checking the clock costs almost nothing. */
const MOVES_BETWEEN_CHECKS = 2 ** 16;
/** Up to here the six functions are quick enough that nobody waits. */
export const MOVES_BEFORE_KERNEL = 2 ** 21;

/**
 * Plays at full speed. A very long game that has a seed is played again from it by the kernel.
 * Nothing listens for Ctrl-C, so it ends the process at once.
 */
export async function playToExit(game: Game, seed: number | undefined): Promise<Ending> {
  game.step(MOVES_BETWEEN_CHECKS);
  if (game.isOver) return "played";

  const { ProgressLine } = await import("../terminal/progress.ts");
  const progress = new ProgressLine();
  // The kernel starts over, and the count must not go back.
  const show = (moves: number): void =>
    progress.update(() =>
      `${grouped(Math.max(moves, game.moves))} moves so far. Ctrl-C stops the game.`
    );
  try {
    while (!game.isOver) {
      if (seed !== undefined && game.moves >= MOVES_BEFORE_KERNEL) {
        const { playInKernel } = await import("../simulation/play_in_kernel.ts");
        game.skipTo(playInKernel(game.level, seed, show));
      } else {
        game.step(MOVES_BETWEEN_CHECKS);
        show(game.moves);
      }
    }
    return "played";
  } finally {
    progress.clear();
  }
}
