import type { Game, Move } from "../game.ts";
import { STATUS } from "../terminal/failure.ts";
import { print } from "../terminal/output.ts";
import { traceLine } from "./game_report.ts";
import type { Ending } from "./pace.ts";

/** A write for each line would take most of the time. */
const BATCH_LENGTH = 2 ** 14;

/** Prints a line for each move. If the reader goes away, as `head` does, the game is dropped. */
export function trace(game: Game, asJson: boolean): Ending {
  const lineFor = asJson
    ? (move: Move): string => `${JSON.stringify(move)}\n`
    : (move: Move): string => traceLine(move, game.level);
  while (!game.isOver) {
    let batch = "";
    let isRead: boolean;
    try {
      while (!game.isOver && batch.length < BATCH_LENGTH) {
        game.step();
        batch += lineFor(game.lastMove());
      }
    } finally {
      // Given directions can run out in the middle, and the moves up to there still count.
      isRead = print(batch);
    }
    if (!isRead && !game.isOver) return { status: STATUS.done };
  }
  return "played";
}
