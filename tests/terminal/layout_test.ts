import assert from "node:assert/strict";
import { wrap } from "../../lib/terminal/layout.ts";

Deno.test("wrap() fills each line, and never breaks a word or a place", () => {
  assert.deepEqual(wrap("go to (1, 0), then somewhere", 9), [
    "go to",
    "(1, 0),",
    "then",
    "somewhere",
  ]);
});
