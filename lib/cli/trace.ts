import type { Game, Move } from "../game.ts";
import { traceLine } from "./trace_line.ts";
import { STATUS } from "../terminal/failure.ts";
import { print } from "../terminal/output.ts";

/** A write for each line would take most of the time. */
const BATCH_LENGTH = 2 ** 14;

/** Prints a line for each move. If the reader goes away, as `head` does, it returns a status. */
export function trace(game: Game, asJson: boolean): number | void {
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
      // Given directions can run out part way, and the moves up to there still count.
      isRead = print(batch);
    }
    if (!isRead && !game.isOver) return STATUS.done;
  }
}
