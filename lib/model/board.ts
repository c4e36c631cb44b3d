import { checkIndexes, Position } from "./position.ts";

/** Rows of squares. A square is `"#"` when clear, else an obstacle from `"0"` to `"-10"`. */
export type Board = string[][];

/** All that a board file holds. */
export interface Level {
  /** The squares. */
  board: Board;
  /** Where the warrior begins, and where a `0` sends it. */
  start: Position;
  /** Where the game ends. */
  exit: Position;
}

export interface Size {
  rows: number;
  columns: number;
}

export const MIN_SIDE = 2;
export const MAX_SIDE = 2000;

export const CLEAR = "#";
/** The obstacle that sends the warrior back to Start. */
export const ZERO = "0";
/** Every obstacle, at the index of the points that it costs. */
export const OBSTACLES: readonly string[] = [ZERO, ..."-1 -2 -3 -4 -5 -6 -7 -8 -9 -10".split(" ")];

export function sizeOf(board: Board): Size {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

export function squareAt(board: Board, { x, y }: Position): string {
  const square = board[x]?.[y];
  if (square === undefined) throw offBoardError(board, x, y);
  return square;
}

/** Throws for a level, made by hand, whose game could never end. */
export function checkPlayable({ board, start, exit }: Level): void {
  for (const place of [start, exit]) {
    checkIndexes(place.x, place.y);
    squareAt(board, place);
  }
  const empty = board.findIndex((row) => !row?.length);
  if (empty !== -1) throw new RangeError(`Cannot play a board whose row ${empty} is empty`);
  if (board.length === 1 && board[0]!.length === 1) {
    throw new RangeError("Cannot play a 1x1 board: the warrior has nowhere to move");
  }
}

function offBoardError(board: Board, x: number, y: number): RangeError {
  const { rows, columns } = sizeOf(board);
  return new RangeError(`Cannot read square (${x}, ${y}): the board is ${rows}x${columns}`);
}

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
