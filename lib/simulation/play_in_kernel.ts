import type { GameResult } from "../game.ts";
import { CLEAR, type Level } from "../model/board.ts";
import { createKernel } from "./kernel.ts";
import { packedIndex, packLevel } from "./packed_level.ts";

/** What `playGame` gives for a seed, many times faster. `onProgress` is told the moves so far. */
export function playInKernel(
  level: Level,
  seed: number,
  onProgress: (moves: number) => void,
): GameResult {
  const { play, outcome, hits } = createKernel(packLevel(level), (moves) => {
    onProgress(moves);
    return false;
  });
  play(seed);
  const board = level.board.map((squares, row) =>
    squares.map((square, column) => hits[packedIndex(squares.length, row, column)] ? CLEAR : square)
  );
  return { ...outcome, board };
}
