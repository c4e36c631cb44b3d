import * as scoring from "./calculate_warrior_score.ts";
import * as drawing from "./generate_direction.ts";
import { type Board, CLEAR, type Level, squareAt, ZERO } from "./model/board.ts";
import type { DirectionSource } from "./model/directions.ts";
import { Position } from "./model/position.ts";
import * as moving from "./move_warrior.ts";

// V8 checks an import at every call, but compiles a module's own constant into the game loop.
const { generateDirection } = drawing;
const { moveWarrior } = moving;
const { calculateWarriorScore } = scoring;

/** One valid move. */
export interface Move {
  /** Its number, from 1. */
  move: number;
  /** 0 to 7. */
  direction: number;
  /** The row that it landed on, even if a `0` then sent the warrior to Start. */
  row: number;
  /** The column that it landed on. */
  column: number;
  /** What was on that square. */
  square: string;
  /** The running score, this move included. */
  score: number;
}

/** A game in progress, on its own copy of the board. The caller owns the clock and the pace. */
export class Game {
  readonly level: Level;
  readonly board: Board;
  readonly warrior: Position;
  moves = 0;
  score = 0;
  isOver = false;
  /** The last move that landed on an obstacle. */
  lastHit: Move | undefined;
  private lastDirection = 0;
  private readonly directions: DirectionSource;

  constructor(level: Level, directions: DirectionSource) {
    // These throw for a place off the board, where a level made by hand would never end.
    squareAt(level.board, level.start);
    squareAt(level.board, level.exit);
    this.level = level;
    this.board = Array.from(level.board, (row) => [...row]);
    this.warrior = new Position(level.start.x, level.start.y);
    this.directions = directions;
  }

  /** Makes `count` valid moves, or fewer if the Exit comes first. */
  step(count = 1): void {
    const { board, warrior, directions } = this;
    const { x: exitRow, y: exitColumn } = this.level.exit;
    const lastMove = this.isOver ? this.moves : this.moves + count;
    while (this.moves < lastMove) {
      const direction = generateDirection(directions);
      if (!moveWarrior(direction, board, warrior)) continue;

      const isExit = warrior.x === exitRow && warrior.y === exitColumn;
      const scoreBefore = this.score;
      this.score = calculateWarriorScore(scoreBefore, warrior, board);
      this.moves++;
      this.lastDirection = direction;
      // Only a clear square earns a point.
      if (this.score <= scoreBefore) this.clearObstacle();
      if (isExit) {
        this.isOver = true;
        return;
      }
    }
  }

  /** The record of the last step. It is made on request, since most games never ask. */
  lastMove(): Move {
    return this.lastHit?.move === this.moves ? this.lastHit : this.landingOn(CLEAR);
  }

  private clearObstacle(): void {
    const { board, warrior, level: { start } } = this;
    this.lastHit = this.landingOn(squareAt(board, warrior));
    board[warrior.x]![warrior.y] = CLEAR;
    if (this.lastHit.square === ZERO) {
      warrior.setX(start.x);
      warrior.setY(start.y);
    }
  }

  private landingOn(square: string): Move {
    const { moves: move, lastDirection: direction, warrior: { x: row, y: column }, score } = this;
    return { move, direction, row, column, square, score };
  }
}
