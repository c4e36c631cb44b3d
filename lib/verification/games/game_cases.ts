// The boards that a solution is played on. Each Exit holds a penalty, so that a final board shows
// that its game is over.

import { CLEAR } from "../../model/board.ts";
import { generateLevel } from "../../model/generate_level.ts";
import { isSamePlace, Position } from "../../model/position.ts";
import { drawnLevel } from "../boards.ts";
import type { GameCase } from "./play/player.ts";

function drawn(lines: string): GameCase {
  return { level: drawnLevel(lines), wantsFile: true };
}

function fullOfZeros(seed: number): GameCase {
  return {
    level: generateLevel({ rows: 16, columns: 16, obstacles: 255, zeros: 254 }, seed),
    wantsFile: false,
    recipe: `generate --rows 16 --columns 16 --obstacles 255 --zeros 254 --seed ${seed}`,
  };
}

/** Its game is so short that even a program that pauses at each move gets through it. */
export const FIRST = drawn("2 2 / 0 0 / 1 1 / # -10 / # -3");

/** `board.dat` has a board of another size, so a final board shows which of the two was read. */
export const OTHER_NAME: GameCase = {
  ...FIRST,
  decoy: drawnLevel("3 3 / 0 0 / 1 1 / # -1 -2 / -4 -5 -6 / -7 -8 -9"),
};

/** Played several times: its games are so varied that two the same have come from one seed. */
export const REPEATED = drawn(
  "4 4 / 0 1 / 3 2 / -4 # 0 -9 / 0 -10 -2 -6 / -7 -1 0 -3 / -8 0 -5 -2",
);

/**
 * Full of obstacles, so that the final board shows each square that was reached. Start and Exit
 * are off the diagonal, so that a row taken for a column shows too.
 */
const FULL_BOARDS: GameCase[] = [
  drawn("4 4 / 3 0 / 3 1 / -6 -2 0 -1 / -9 0 -5 -8 / -10 0 -3 -7 / # -4 -2 -6"),
  drawn("4 4 / 1 3 / 0 3 / -1 -8 -3 -10 / -5 -7 0 # / -2 0 -9 -4 / -6 -10 -1 -3"),
  drawn("4 4 / 0 2 / 1 3 / -3 0 # -10 / -8 -6 -1 -7 / 0 -4 -5 -2 / -9 -1 0 -8"),
  drawn("4 4 / 3 1 / 2 0 / -5 -9 -4 0 / -2 -10 -8 -3 / -1 -6 0 -7 / 0 # -10 -4"),
];

/** The games that most checks look at. A program whose calls clear it plays only the first few. */
export const RULES: GameCase[] = [0, 2].flatMap((from) => [
  ...FULL_BOARDS.slice(from, from + 2),
  REPEATED,
  REPEATED,
]);

export const SHAPES: GameCase[] = [
  drawn("3 6 / 0 1 / 2 5 / -2 # -7 0 -4 -1 / -10 -5 -3 -8 -6 -9 / 0 -1 -4 -2 -10 -3"),
  drawn("6 3 / 1 0 / 5 2 / -2 -10 0 / # -5 -1 / -7 -3 -4 / 0 -8 -2 / -4 -6 -10 / -1 -9 -3"),
];

/**
 * On 2x2 five draws in eight leave the board. Each Start meets each Exit in turn, which evens out
 * a first draw that is always the same, as from Java's `Random` with the clock for a seed.
 */
export const EDGES: GameCase[] = [0, 1, 2, 3].flatMap(() => {
  const corners = [0, 1].flatMap((row) => [0, 1].map((column) => new Position(row, column)));
  return corners.flatMap((start) =>
    corners.filter((exit) => !isSamePlace(start, exit)).map((exit) => {
      const board = [["-1", "-2"], ["-3", "-4"]];
      board[start.x]![start.y] = CLEAR;
      return { level: { board, start, exit }, wantsFile: false };
    })
  );
}).slice(0, 40);

/**
 * Full of zeros, so that one game is some 250 walks and its length varies little. These seeds put
 * Start in each corner in turn, and the Exit opposite.
 */
export const ZERO_WALKS: GameCase[] = [119694, 35652, 16560, 31604].map(fullOfZeros);

/** One for each penalty, and full of it. As long as those only if it sends the warrior back. */
export const PENALTY_WALKS: (GameCase & { penalty: string })[] = Array.from(
  { length: 10 },
  (_, i) => {
    const penalty = `${-1 - i}`;
    const { level } = ZERO_WALKS[0]!;
    const board = level.board.map((row) => row.map((square) => square === CLEAR ? CLEAR : penalty));
    return { level: { ...level, board }, wantsFile: false, penalty };
  },
);
