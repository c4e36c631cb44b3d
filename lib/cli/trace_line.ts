import type { Move } from "../game.ts";
import { type Level, ZERO } from "../model/board.ts";
import { DIRECTIONS } from "../model/directions.ts";
import { isSamePlace, placeOf } from "../model/position.ts";
import { place } from "../terminal/text.ts";

/** One move as a line of `--trace`. */
export function traceLine(move: Move, level: Level): string {
  const { direction, row, column, square, score } = move;
  const step = `${String(move.move).padStart(6)}  ${DIRECTIONS[direction]!.name.padEnd(10)}`;
  const landing = `${place(row, column).padEnd(12)} ${square.padStart(3)}`;
  return `${step}  ${landing}  score ${score}${eventOf(move, level)}\n`;
}

function eventOf(move: Move, { start, exit }: Level): string {
  if (move.square === ZERO) return `  back to Start ${place(start.x, start.y)}`;
  return isSamePlace(placeOf(move), exit) ? "  Exit" : "";
}
