import { calculateWarriorScore } from "./calculate_warrior_score.ts";
import { generateDirection } from "./generate_direction.ts";
import { type Board, checkPlayable, CLEAR, type Level, squareAt, ZERO } from "./model/board.ts";
import type { DirectionSource } from "./model/directions.ts";
import { copyPlace, isSamePlace, Position } from "./model/position.ts";
import { moveWarrior } from "./move_warrior.ts";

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

/** How a game ended. */
export interface GameResult {
  /** The number of valid moves. */
  moves: number;
  /** The final score. */
  score: number;
  /** The board with the obstacles that were hit cleared. */
  board: Board;
}

/** A game in progress, on its own copy of the board. The caller decides when each move is made. */
export class Game {
  readonly level: Level;
  board: Board;
  readonly warrior: Position;
  moves = 0;
  score = 0;
  isOver = false;
  /** The last move that landed on an obstacle. */
  lastHit: Move | undefined;
  #lastDirection = 0;
  readonly #directions: DirectionSource;

  constructor(level: Level, directions: DirectionSource) {
    checkPlayable(level);
    this.level = level;
    this.board = Array.from(level.board, (row) => [...row]);
    this.warrior = new Position(level.start.x, level.start.y);
    this.#directions = directions;
  }

  /** Makes `count` valid moves, or fewer if the Exit comes first. */
  step(count = 1): void {
    const { board, warrior, level } = this;
    const lastMove = this.moves + count;
    while (!this.isOver && this.moves < lastMove) {
      const direction = generateDirection(this.#directions);
      if (!moveWarrior(direction, board, warrior)) continue;

      this.moves++;
      this.#lastDirection = direction;
      this.score = calculateWarriorScore(this.score, warrior, board);
      this.isOver = isSamePlace(warrior, level.exit);
      const square = squareAt(board, warrior);
      if (square !== CLEAR) this.#hit(square);
    }
  }

  /** Ends the game at once, with the result that it would have had. */
  skipTo({ moves, score, board }: GameResult): void {
    this.moves = moves;
    this.score = score;
    this.board = board;
    this.isOver = true;
    copyPlace(this.level.exit, this.warrior);
  }

  /** The record of the last step. It is made only when asked for, since most games never ask. */
  lastMove(): Move {
    return this.lastHit?.move === this.moves ? this.lastHit : this.#landingOn(CLEAR);
  }

  #hit(obstacle: string): void {
    const { board, warrior, level } = this;
    this.lastHit = this.#landingOn(obstacle);
    board[warrior.x]![warrior.y] = CLEAR;
    if (obstacle === ZERO) copyPlace(level.start, warrior);
  }

  #landingOn(square: string): Move {
    const { moves: move, warrior: { x: row, y: column }, score } = this;
    return { move, direction: this.#lastDirection, row, column, square, score };
  }
}
