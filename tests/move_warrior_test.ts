import assert from "node:assert/strict";
import { moveWarrior, Position } from "../lib/mod.ts";
import { drawnBoard } from "./support/boards.ts";

/**
 * Tries every direction from every square of a board whose squares are letters. Each entry of
 * `landings` is the letters reached by directions 0 to 7, with `.` for a move that is ignored.
 */
function checkLandings(drawing: string, landings: Record<string, string>) {
  const board = drawnBoard(drawing);
  board.forEach((row, x) =>
    row.forEach((letter, y) => {
      const reached = [0, 1, 2, 3, 4, 5, 6, 7].map((direction) => {
        const position = new Position(x, y);
        if (moveWarrior(direction, board, position)) return board[position.x]![position.y];
        assert.deepEqual(position, new Position(x, y));
        return ".";
      });
      assert.equal(reached.join(""), landings[letter], `from ${letter}`);
    })
  );
  assert.deepEqual(board, drawnBoard(drawing));
}

Deno.test("moveWarrior() goes all eight ways from each corner, edge and the middle", () => {
  checkLandings("a b c / d e f / g h i", {
    a: ".d.b.e..",
    b: ".eac.f.d",
    c: ".fb....e",
    d: "ag.ebh..",
    e: "bhdfciag",
    f: "cie...bh",
    g: "d..he...",
    h: "e.gif.d.",
    i: "f.h...e.",
  });
});

Deno.test("moveWarrior() keeps to a 2x2 board", () => {
  checkLandings("a b / c d", { a: ".c.b.d..", b: ".da....c", c: "a..db...", d: "b.c...a." });
});

Deno.test("moveWarrior() keeps to a wide board and to a tall one", () => {
  checkLandings("a b c / d e f", {
    a: ".d.b.e..",
    b: ".eac.f.d",
    c: ".fb....e",
    d: "a..eb...",
    e: "b.dfc.a.",
    f: "c.e...b.",
  });
  checkLandings("a b / c d / e f", {
    a: ".c.b.d..",
    b: ".da....c",
    c: "ae.dbf..",
    d: "bfc...ae",
    e: "c..fd...",
    f: "d.e...c.",
  });
});

Deno.test("moveWarrior() lands on an obstacle and leaves it there", () => {
  const board = drawnBoard("# 0 / # #");
  const position = new Position(0, 0);
  assert.equal(moveWarrior(3, board, position), true);
  assert.deepEqual([position, board], [new Position(0, 1), drawnBoard("# 0 / # #")]);
});

Deno.test("moveWarrior() refuses a direction outside 0 to 7", () => {
  for (const direction of [-1, 8, 1.5, NaN]) {
    assert.throws(
      () => moveWarrior(direction, drawnBoard("# # / # #"), new Position(0, 0)),
      RangeError,
    );
  }
});

Deno.test("moveWarrior() refuses a position that is not two integers", () => {
  for (const [x, y] of [["1", "1"], [0, "0"], [0.5, 0], [NaN, 0], [0, undefined]] as number[][]) {
    const position = new Position(x!, y!);
    assert.throws(
      () => moveWarrior(5, drawnBoard("# # / # #"), position),
      /RangeError.*two integers/,
    );
    assert.deepEqual(position, new Position(x!, y!));
  }
});
