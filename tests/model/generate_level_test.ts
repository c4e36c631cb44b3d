import assert from "node:assert/strict";
import { formatLevel, isPlain } from "../../lib/formats/plain_format.ts";
import { parseBoard } from "../../lib/mod.ts";
import { generateLevel, recipeFor, roomIn } from "../../lib/model/generate_level.ts";
import { Random } from "../../lib/model/random.ts";

Deno.test("generateLevel() keeps the board of a seed", () => {
  assert.equal(
    formatLevel(generateLevel(recipeFor({ rows: 8, columns: 8 }), 1)),
    `8 8
7 4
3 2
-4 # # # -5 # # #
# # # # # -8 # #
-2 -1 # # # # # #
# -7 # # # # -7 #
# # -1 # # # # -10
# # 0 # -9 # # #
# # -2 # # # # #
# # 0 # # # # #
`,
  );
});

Deno.test("generateLevel() makes a plain, valid board with the counts asked for", () => {
  const random = new Random(1);
  for (let seed = 0; seed < 1000; seed++) {
    const size = { rows: 2 + random.below(5), columns: 2 + random.below(5) };
    const room = roomIn(size);
    const obstacles = random.below(room.obstacles + 1);
    const zeros = random.below(Math.min(obstacles, room.zeros) + 1);
    const text = formatLevel(generateLevel({ ...size, obstacles, zeros }, seed));
    const level = parseBoard(text);
    assert.ok(isPlain(text, level));
    assert.equal(level.board.flat().filter((square) => square !== "#").length, obstacles);
    assert.equal(level.board.flat().filter((square) => square === "0").length, zeros);
  }
});

Deno.test("recipeFor() rounds its defaults up, caps the zeros, and grows to hold them", () => {
  const counts = (side: number, obstacles?: number, zeros?: number) => {
    const recipe = recipeFor({ rows: side, columns: side }, obstacles, zeros);
    return [recipe.obstacles, recipe.zeros];
  };
  assert.deepEqual(counts(8), [13, 2]);
  assert.deepEqual(counts(2), [1, 1]);
  assert.deepEqual(counts(100), [2000, 10]);
  assert.deepEqual(counts(8, 0), [0, 0]);
  assert.deepEqual(counts(8, 31), [31, 4]);
  assert.deepEqual(counts(8, undefined, 0), [13, 0]);
  assert.deepEqual(counts(8, undefined, 30), [30, 30]);
});
