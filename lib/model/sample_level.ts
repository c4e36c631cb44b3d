import type { Level } from "./board.ts";
import { Position } from "./position.ts";

/** The exercise's example, built in so that it plays from any folder. */
export const SAMPLE_LEVEL: Level = {
  board: [
    ["#", "-5", "#", "#", "#"],
    ["#", "#", "#", "0", "#"],
    ["#", "#", "#", "#", "#"],
    ["#", "-3", "#", "#", "-4"],
    ["-10", "#", "#", "#", "#"],
  ],
  start: new Position(2, 2),
  exit: new Position(4, 3),
};
