import { readBoard, readBoardFromFile } from "../files/read_board_from_file.ts";
import { type Source, STANDARD_INPUT } from "../files/read_text.ts";
import type { Level } from "../game/board.ts";
import { Position } from "../game/position.ts";
import { SAMPLE_LEVEL } from "../game/sample_level.ts";
import { note } from "./output.ts";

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
