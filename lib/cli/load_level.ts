import { readBoardFromFile } from "../files/read_board_from_file.ts";
import type { Level } from "../game/board.ts";
import { Position } from "../game/position.ts";

export function readLevel(fileName: string): Level {
  const start = new Position(0, 0);
  const exit = new Position(0, 0);
  return { board: readBoardFromFile(fileName, start, exit), start, exit };
}
