import { type Board, CLEAR, type Level, squareAt, ZERO } from "./board.ts";
import { calculateWarriorScore } from "./calculate_warrior_score.ts";
import type { DirectionSource } from "./directions.ts";
import { generateDirection } from "./generate_direction.ts";
import { moveWarrior } from "./move_warrior.ts";
import { Position } from "./position.ts";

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
  private readonly directions: DirectionSource;

  constructor(level: Level, directions: DirectionSource) {
    // These throw for a place off the board, where a level made by hand would never end.
    squareAt(level.board, level.start);
    squareAt(level.board, level.exit);
    this.level = level;
    this.board = level.board.map((row) => row.slice());
    this.warrior = new Position(level.start.x, level.start.y);
    this.directions = directions;
  }

  /** Makes one valid move, ignoring any draws before it that would leave the board. */
  step(): Move {
    const { board, warrior, level } = this;
    let direction: number;
    do {
      direction = generateDirection(this.directions);
    } while (!moveWarrior(direction, board, warrior));

    this.moves++;
    this.score = calculateWarriorScore(this.score, warrior, board);

    const { x: row, y: column } = warrior;
    const square = squareAt(board, warrior);
    if (square !== CLEAR) {
      board[row]![column] = CLEAR;
      if (square === ZERO) {
        warrior.setX(level.start.x);
        warrior.setY(level.start.y);
      }
    }
    this.isOver = row === level.exit.x && column === level.exit.y;
    return { move: this.moves, direction, row, column, square, score: this.score };
  }

  /** Steps `count` times, or until the Exit. */
  advance(count: number): void {
    for (let i = 0; i < count && !this.isOver; i++) this.step();
  }
}
