import type { Game } from "../game.ts";
import { ProgressLine } from "../terminal/progress.ts";
import { grouped } from "../terminal/text.ts";
import type { Ending } from "./pace.ts";

/** Enough to make a look at the clock cost nothing, and over in about a millisecond. */
const MOVES_BETWEEN_LOOKS = 2 ** 16;

/** Plays at full speed. Nothing listens for Ctrl-C, so it ends the process at once. */
export function playToExit(game: Game): Ending {
  const progress = new ProgressLine();
  try {
    while (!game.isOver) {
      game.step(MOVES_BETWEEN_LOOKS);
      progress.update(() => `${grouped(game.moves)} moves so far. Ctrl-C stops the game.`);
    }
    return "played";
  } finally {
    progress.clear();
  }
}
