import { Game, type GameResult, type Move } from "./game.ts";
import type { Level } from "./model/board.ts";
import type { DirectionSource } from "./model/directions.ts";

/**
 * Plays a level from Start to Exit, and leaves the level as it was.
 *
 * @param onMove Called after each valid move.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseBoard } from "./mod.ts";
 *
 * const level = parseBoard("2 3\n0 0\n0 2\n# -4 #\n# # #\n");
 * const alwaysRight = () => 3;
 * const { moves, score } = playGame(level, alwaysRight);
 * assert.deepEqual({ moves, score }, { moves: 2, score: -3 });
 * ```
 */
export function playGame(
  level: Level,
  directions: DirectionSource,
  onMove?: (move: Move) => void,
): GameResult {
  const game = new Game(level, directions);
  while (!game.isOver) {
    game.step();
    onMove?.(game.lastMove());
  }
  return { moves: game.moves, score: game.score, board: game.board };
}
