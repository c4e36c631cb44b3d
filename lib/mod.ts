/**
 * Obstacle Warrior as a library: the exercise's six functions, in camelCase and under their Java
 * names, and what it takes to play a whole game.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseBoard, playGame, seededDirections } from "./mod.ts";
 *
 * const level = parseBoard("2 2\n0 0\n1 1\n# #\n# #\n");
 * const { moves, score } = playGame(level, seededDirections(1));
 * assert.equal(score, moves);
 * ```
 *
 * @module
 */

export {
  readBoardFromFile,
  readBoardFromFile as ReadBoardFromFile,
} from "./read_board_from_file.ts";
export { writeBoardToFile, writeBoardToFile as WriteBoardToFile } from "./write_board_to_file.ts";
export { generateDirection, generateDirection as GenerateDirection } from "./generate_direction.ts";
export { moveWarrior, moveWarrior as MoveWarrior } from "./move_warrior.ts";
export {
  calculateWarriorScore,
  calculateWarriorScore as CalculateWarriorScore,
} from "./calculate_warrior_score.ts";
export { displayResults, displayResults as DisplayResults } from "./display_results.ts";

export { Position } from "./model/position.ts";
export { parseBoard } from "./formats/parse_board.ts";
export { BoardError, type Problem } from "./formats/problems.ts";
export { seededDirections } from "./model/directions.ts";
export { playGame } from "./play_game.ts";
export type { Board, Level } from "./model/board.ts";
export type { DirectionSource } from "./model/directions.ts";
export type { GameResult, Move } from "./game.ts";
