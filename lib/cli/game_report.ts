import { displayBoard, displayResults } from "../display_results.ts";
import type { Game, Move } from "../game.ts";
import { type Level, ZERO } from "../model/board.ts";
import { DIRECTIONS } from "../model/directions.ts";
import { isSamePlace, placeOf } from "../model/position.ts";
import { jsonLine, jsonPlace } from "../terminal/json.ts";
import { counted, place } from "../terminal/text.ts";

/** The exercise's results, or where the game stands if it stopped before the Exit. */
export function gameText(
  { isOver, score, moves, board, warrior }: Game,
  elapsedMs: number,
): string {
  if (isOver) return displayResults(score, moves, elapsedMs, board);
  return `The warrior stands at ${place(warrior.x, warrior.y)} after ` +
    `${counted(moves, "valid move")}. The score so far is ${counted(score, "point")}.\n\n` +
    displayBoard(board);
}

/** The same as JSON, where `stoppedAt` marks a game that did not end. */
export function gameJson(game: Game, elapsedMs: number, seed: number | null): string {
  return jsonLine({
    seed,
    start: jsonPlace(game.level.start),
    exit: jsonPlace(game.level.exit),
    moves: game.moves,
    score: game.score,
    elapsedMs,
    board: game.board,
    stoppedAt: game.isOver ? undefined : jsonPlace(game.warrior),
  });
}

/** One move as a line of `--trace`. */
export function traceLine(move: Move, level: Level): string {
  const { direction, row, column, square, score } = move;
  const step = `${String(move.move).padStart(6)}  ${DIRECTIONS[direction]!.name.padEnd(10)}`;
  const landing = `${place(row, column).padEnd(12)} ${square.padStart(3)}`;
  return `${step}  ${landing}  score ${score}${eventOf(move, level)}\n`;
}

function eventOf(move: Move, { start, exit }: Level): string {
  if (move.square === ZERO) return `  back to Start ${place(start.x, start.y)}`;
  return isSamePlace(placeOf(move), exit) ? "  Exit" : "";
}
