import { CLEAR, type Level, sizeOf } from "../model/board.ts";
import { DIRECTIONS } from "../model/directions.ts";

// A square is one byte. An obstacle's is what landing on it loses against a clear square: its
// penalty, and the point that is not earned.
export const WALL = -1;
export const OPEN = 0;
export const ZERO_LOSS = 1;
export const LOSS_BITS = 15;
export const EXIT_BIT = 16;

/** A level as one run of bytes inside a border of walls. A place is an index into `grid`. */
export interface PackedLevel {
  /** In shared memory, so that no worker needs it sent. */
  grid: Int8Array;
  /** What each direction adds to a place. */
  steps: Int32Array;
  start: number;
  /** A place below the board with walls all around, from which every draw is ignored. */
  outside: number;
  /** The number of rows or of columns, whichever is smaller. */
  shorterSide: number;
}

export function packLevel({ board, start, exit }: Level): PackedLevel {
  const { rows, columns } = sizeOf(board);
  const width = columns + 2;
  const grid = new Int8Array(new SharedArrayBuffer((rows + 4) * width)).fill(WALL);
  board.forEach((squares, row) =>
    squares.forEach((square, column) => {
      grid[packedIndex(columns, row, column)] = square === CLEAR
        ? OPEN
        : ZERO_LOSS - Number(square);
    })
  );
  grid[packedIndex(columns, exit.x, exit.y)]! |= EXIT_BIT;
  return {
    grid,
    steps: Int32Array.from(DIRECTIONS, ({ rowStep, columnStep }) => rowStep * width + columnStep),
    start: packedIndex(columns, start.x, start.y),
    outside: packedIndex(columns, rows + 1, 0),
    shorterSide: Math.min(rows, columns),
  };
}

/** The place of a square, on a board of that many columns. */
export function packedIndex(columns: number, row: number, column: number): number {
  return (row + 1) * (columns + 2) + column + 1;
}
