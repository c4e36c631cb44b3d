import type { Move } from "../game.ts";
import { type Level, ZERO } from "../model/board.ts";
import { DIRECTIONS } from "../model/directions.ts";
import { place } from "../terminal/text.ts";

/** One move as a line of `--trace`. */
export function traceLine(
  { move, direction, row, column, square, score }: Move,
  { start, exit }: Level,
): string {
  const event = square === ZERO
    ? `  back to Start ${place(start.x, start.y)}`
    : row === exit.x && column === exit.y
    ? "  Exit"
    : "";
  return `${String(move).padStart(6)}  ${DIRECTIONS[direction]!.name.padEnd(10)}  ` +
    `${place(row, column).padEnd(12)} ${square.padStart(3)}  score ${score}${event}\n`;
}
