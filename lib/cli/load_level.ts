import { readBoard, readBoardFromFile } from "../read_board_from_file.ts";
import { type Source, STANDARD_INPUT } from "../disk/read_text.ts";
import type { Level } from "../model/board.ts";
import { Position } from "../model/position.ts";
import { SAMPLE_LEVEL } from "../model/sample_level.ts";
import { note } from "../terminal/output.ts";

/** The level that a BOARD argument names: a file, standard input for `-`, or else the sample. */
export function loadLevel(board: string | undefined): Level {
  if (board === undefined) {
    note("No board was given, so this is the built-in 5x5 sample.");
    return SAMPLE_LEVEL;
  }
  const source = sourceOf(board);
  return source === STANDARD_INPUT ? readBoard(source).level : readLevel(source);
}

export function sourceOf(board: string): Source {
  return board === "-" ? STANDARD_INPUT : board;
}

export function readLevel(fileName: string): Level {
  const start = new Position(0, 0);
  const exit = new Position(0, 0);
  return { board: readBoardFromFile(fileName, start, exit), start, exit };
}
