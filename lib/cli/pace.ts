import type { Game } from "../game.ts";
import type { Stopwatch } from "./stopwatch.ts";

/** How a game was left: played to its Exit, or dropped by the user with that exit status. */
export type Ending = "played" | { status: number };

/** Takes a game to its Exit: at full speed, traced or watched. */
export type Pace = (game: Game, stopwatch: Stopwatch) => Ending | Promise<Ending>;
