// What the six files in `cases/` share, to compare what a method's calls gave.

import type { Board } from "../../../model/board.ts";
import type { Call, CallResult } from "./spec.ts";

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Whether every call came back, and with the same result. */
export function isConstant<Some extends CallResult>(
  all: Some[],
  resultOf: (result: Some) => unknown = ({ value }) => value,
): boolean {
  return all.length > 1 &&
    all.every((result) => !result.trouble && isSame(resultOf(result), resultOf(all[0]!)));
}

export function transposed(board: Board): Board {
  return board[0]!.map((_, column) => board.map((row) => row[column]!));
}

/** For a method that is given a board to show or to write. */
export function withBoardTransposed<SomeCall extends Call>(call: SomeCall): SomeCall[] {
  return [{ ...call, level: { ...call.level, board: transposed(call.level.board) } }];
}
