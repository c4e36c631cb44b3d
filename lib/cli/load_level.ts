import { type Source, STANDARD_INPUT } from "../disk/read_text.ts";
import { type Level, SAMPLE_LEVEL } from "../model/board.ts";
import { readBoard } from "../read_board_from_file.ts";
import { note } from "../terminal/output.ts";

export const BOARD_HELP =
  `BOARD is a board file, or - for standard input. Without one, the built-in 5x5
sample is used.`;

/** The level that a BOARD argument names: a file, standard input for `-`, or else the sample. */
export function loadLevel(board: string | undefined): Level {
  if (board === undefined) {
    note("No board was given, so this is the built-in 5x5 sample.");
    return SAMPLE_LEVEL;
  }
  return readBoard(sourceOf(board)).level;
}

export function sourceOf(board: string): Source {
  return board === "-" ? STANDARD_INPUT : board;
}
