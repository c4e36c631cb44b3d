import assert from "node:assert/strict";
import { type Move, playGame, seededDirections } from "../lib/mod.ts";
import { drawnBoard, draws, levelOf, randomLevel } from "./support/boards.ts";

const [UP, DOWN, LEFT, RIGHT, DOWN_RIGHT] = [0, 1, 2, 3, 5];

Deno.test("playGame() gives no move and no point for a draw off the board", () => {
  const result = playGame(levelOf("# # / # #", [0, 0], [1, 1]), draws(UP, LEFT, DOWN_RIGHT));
  assert.deepEqual(result, { moves: 1, score: 1, board: drawnBoard("# # / # #") });
});

Deno.test("playGame() charges a penalty once, and gives a point for Start", () => {
  const level = levelOf("# -6 # / # -2 #", [0, 0], [0, 2]);
  const result = playGame(level, draws(RIGHT, LEFT, RIGHT, RIGHT));
  assert.deepEqual(result, { moves: 4, score: -3, board: drawnBoard("# # # / # -2 #") });
});

Deno.test("playGame() scores and clears an Exit that holds a penalty", () => {
  const result = playGame(levelOf("# # / -9 # / # #", [0, 0], [1, 0]), draws(DOWN));
  assert.deepEqual(result, { moves: 1, score: -9, board: drawnBoard("# # / # # / # #") });
});

Deno.test("playGame() returns from a 0 beside Start once, for no move and no point", () => {
  const moves: Move[] = [];
  const level = levelOf("# 0 # / # # #", [0, 0], [0, 2]);
  playGame(level, draws(RIGHT, RIGHT, RIGHT), (move) => moves.push(move));
  assert.deepEqual(moves, [
    { move: 1, direction: RIGHT, row: 0, column: 1, square: "0", score: 0 },
    { move: 2, direction: RIGHT, row: 0, column: 1, square: "#", score: 1 },
    { move: 3, direction: RIGHT, row: 0, column: 2, square: "#", score: 2 },
  ]);
});

Deno.test("playGame() passes on the error of a source that runs out", () => {
  assert.throws(() => playGame(levelOf("# # / # #", [0, 0], [1, 1]), draws(RIGHT)), /out of/);
});

Deno.test("playGame() refuses a level whose Start or Exit is off the board", () => {
  assert.throws(() => playGame(levelOf("# # / # #", [-1, 0], [1, 1]), draws()), RangeError);
  assert.throws(() => playGame(levelOf("# # / # #", [0, 0], [2, 2]), draws()), RangeError);
});

Deno.test("playGame() keeps the rules' invariants on random boards", () => {
  for (let seed = 0; seed < 300; seed++) {
    const level = randomLevel(seed);
    const expectedBoard = structuredClone(level.board);
    const moves: Move[] = [];
    const result = playGame(level, seededDirections(seed), (move) => moves.push(move));

    let { x, y } = level.start;
    for (const { row, column, square, move } of moves) {
      assert.equal(square, expectedBoard[row]?.[column], "a move left the board or misread it");
      assert.equal(Math.max(Math.abs(row - x), Math.abs(column - y)), 1);
      assert.equal(row === level.exit.x && column === level.exit.y, move === result.moves);
      expectedBoard[row]![column] = "#";
      ({ x, y } = square === "0" ? level.start : { x: row, y: column });
    }
    const hits = moves.filter((move) => move.square !== "#").map((move) => Number(move.square));
    assert.equal(result.moves, moves.length);
    assert.equal(result.score, result.moves - hits.length + hits.reduce((a, b) => a + b, 0));
    assert.deepEqual(result.board, expectedBoard);
    assert.deepEqual(level, randomLevel(seed));
  }
});

Deno.test("playGame() refuses a level whose game could never end", () => {
  const text = "1" as unknown as number;
  const levels = [
    levelOf("# # / # #", [0, 0], [text, text]),
    levelOf("#", [0, 0], [0, 0]),
    { ...levelOf("#", [0, 0], [2, 0]), board: [["#", "#"], [], ["#", "#"]] },
  ];
  for (const level of levels) assert.throws(() => playGame(level, draws()), RangeError);
  assert.equal(playGame(levelOf("# #", [0, 0], [0, 1]), draws(RIGHT)).moves, 1);
});
