import type { Game, Move } from "../game.ts";
import { CLEAR, ZERO } from "../model/board.ts";
import { isSamePlace, placeOf, Position } from "../model/position.ts";
import type { Span } from "./spans.ts";

/** All that a frame of `--watch` shows. */
export interface Scene {
  readonly game: Game;
  /** The last moves, newest first. */
  readonly recent: Move[];
  readonly speed: number;
  readonly mode: "playing" | "paused" | "skipping";
}

export const FRAME_SQUARE_WIDTH = 4;
/** The trail by age, where age 0 is the warrior's own square. */
const TRAIL = ["", "▓", "▓", "▒", "▒", "░", "░"];
export const RECENT_MOVES = TRAIL.length;

/** Returns a function that draws one square. Shapes differ, so colour is not needed. */
export function squareDrawer({ game, recent }: Scene): (row: number, column: number) => Span[] {
  const { board, warrior, level: { start, exit, board: firstBoard } } = game;
  return (row, column) => {
    const square = board[row]![column]!;
    const here = new Position(row, column);
    if (isSamePlace(here, warrior)) return [[" "], warriorSpan(game, recent[0])];
    if (isSamePlace(here, start)) return [["  S ", "start"]];
    if (isSamePlace(here, exit)) {
      return [[square === CLEAR ? "  E " : `E${square}`.padStart(FRAME_SQUARE_WIDTH), "exit"]];
    }
    if (square !== CLEAR) return [[`${square.padStart(3)} `, square === ZERO ? "zero" : "penalty"]];

    const age = recent.findIndex((move) => isSamePlace(here, placeOf(move)));
    const landedOn = recent[age]?.square;
    if (landedOn === CLEAR) return [[`  ${TRAIL[age]} `, "trail"]];
    if (landedOn !== undefined) return [["  * ", landedOn === ZERO ? "zero" : "penalty"]];
    return [[firstBoard[row]![column] === CLEAR ? "  · " : "  × ", "faint"]];
  };
}

function warriorSpan(game: Game, lastMove: Move | undefined): Span {
  if (game.isOver) return ["\\@/", "arrived"];
  if (lastMove === undefined || lastMove.square === CLEAR) return ["[@]", "warrior"];
  return lastMove.square === ZERO ? [">@<", "returned"] : ["*@*", "hurt"];
}
