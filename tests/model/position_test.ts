import assert from "node:assert/strict";
import { Position } from "../../lib/mod.ts";

Deno.test("Position keeps its row and its column apart", () => {
  const position = new Position(1, 2);
  assert.deepEqual([position.getX(), position.getY()], [1, 2]);
  position.setX(7);
  assert.deepEqual([position.getX(), position.getY()], [7, 2]);
  position.setY(9);
  assert.deepEqual([position.getX(), position.getY()], [7, 9]);
});
