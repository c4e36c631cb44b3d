import { CLEAR, type Level, sizeOf, ZERO } from "../model/board.ts";
import { counted, place } from "../terminal/text.ts";

/** A level in one line: its size, Start, Exit and obstacles. */
export function summarizeLevel({ board, start, exit }: Level): string {
  let obstacles = 0;
  let zeros = 0;
  for (const row of board) {
    for (const square of row) {
      if (square !== CLEAR) obstacles++;
      if (square === ZERO) zeros++;
    }
  }
  const { rows, columns } = sizeOf(board);
  return `${rows}x${columns}, Start ${place(start.x, start.y)}, Exit ${place(exit.x, exit.y)}, ` +
    counted(obstacles, "obstacle") + (zeros > 0 ? ` (${counted(zeros, "zero")})` : "");
}
