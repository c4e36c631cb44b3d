import assert from "node:assert/strict";
import { counted, grouped, printable } from "../../lib/terminal/text.ts";

Deno.test("printable() escapes what would drive the terminal, and keeps other text", () => {
  assert.equal(printable("a\x1b[2J\n\x9b\u202e"), "a\\u001b[2J\\u000a\\u009b\\u202e");
  assert.equal(printable("café 盤 C:\\x"), "café 盤 C:\\x");
});

Deno.test("grouped() separates thousands, and never shows a negative zero", () => {
  assert.deepEqual(
    [grouped(999), grouped(-1234567), grouped(1234.56789, 4), grouped(-0.001, 2)],
    ["999", "-1,234,567", "1,234.5679", "0.00"],
  );
});

Deno.test("counted() agrees its noun with the number", () => {
  assert.deepEqual([0, 1, 1200].map((n) => counted(n, "move")), [
    "0 moves",
    "1 move",
    "1,200 moves",
  ]);
});
