import assert from "node:assert/strict";
import { BoardError, parseBoard } from "../../lib/mod.ts";
import { type Level, OBSTACLES } from "../../lib/model/board.ts";
import { Position } from "../../lib/model/position.ts";
import { Random } from "../../lib/model/random.ts";

/** A board drawn as text, with `/` between rows. */
export function drawnBoard(drawing: string) {
  return drawing.split("/").map((row) => row.trim().split(/ +/));
}

export function levelOf(drawing: string, start: [number, number], exit: [number, number]): Level {
  return { board: drawnBoard(drawing), start: new Position(...start), exit: new Position(...exit) };
}

/** The error that a faulty board's text must give. */
export function refusal(text: string) {
  try {
    parseBoard(text);
  } catch (error) {
    assert.ok(error instanceof BoardError);
    return error;
  }
  assert.fail("the board was accepted");
}

/** A source that gives these draws and then throws. */
export function draws(...directions: number[]) {
  return () => {
    if (directions.length === 0) throw new Error("out of draws");
    return directions.shift()!;
  };
}

/** A small board of any shape and density. Many are as thin as `minSide` allows. */
export function randomLevel(seed: number, minSide = 2): Level {
  const random = new Random(seed);
  const side = () => random.below(6) === 0 ? minSide : minSide + random.below(9);
  const [rows, columns, percent] = [side(), side(), random.below(101)];
  const square = () => random.below(100) < percent ? OBSTACLES[random.below(11)]! : "#";
  const board = Array.from({ length: rows }, () => Array.from({ length: columns }, square));
  const place = () => new Position(random.below(rows), random.below(columns));
  const start = place();
  let exit = place();
  while (exit.x === start.x && exit.y === start.y) exit = place();
  board[start.x]![start.y] = "#";
  if (board[exit.x]![exit.y] === "0") board[exit.x]![exit.y] = "-1";
  return { board, start, exit };
}

export const SMALL_TEXT = "2 3\n0 0\n1 2\n# -4 0\n-10 # -1\n";
export const SMALL_LEVEL = levelOf("# -4 0 / -10 # -1", [0, 0], [1, 2]);

/** A board whose game outlasts any test: each of its 90,000 zeros sends the warrior back. */
export function endlessBoardText() {
  const board = Array.from({ length: 300 }, () => new Array(300).fill("0"));
  board[0]![0] = board[299]![299] = "#";
  return `300 300\n0 0\n299 299\n${board.map((row) => row.join(" ")).join("\n")}\n`;
}
