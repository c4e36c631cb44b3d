import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { typedPath, unquote } from "../../lib/cli/typed_path.ts";
import { fileTest } from "../support/scratch.ts";

Deno.test("unquote() undoes each way that a Unix terminal quotes a dragged file", () => {
  for (const typed of [`"/a b/it's (1)"`, `'/a b/it'\\''s (1)'`, `/a\\ b/it\\'s\\ \\(1\\)`]) {
    assert.equal(unquote(typed, false), "/a b/it's (1)");
  }
});

Deno.test("unquote() keeps backslashes on Windows", () => {
  for (const typed of [`C:\\a b\\c`, `"C:\\a b\\c"`, `& 'C:\\a b\\c'`]) {
    assert.equal(unquote(typed, true), "C:\\a b\\c");
  }
});

fileTest("typedPath() prefers a file that has the quotes in its name", (scratch) => {
  const file = scratch.write("rock 'n' roll.dat", "");
  assert.equal(typedPath(file), file);
});

fileTest(
  "typedPath() takes a file:// address, and keeps a wrong path as it was typed",
  (scratch) => {
    const file = scratch.write("José 1.dat", "");
    assert.equal(typedPath(pathToFileURL(file).href), file);
    assert.equal(typedPath("C:\\no-board.dat"), "C:\\no-board.dat");
    assert.equal(typedPath('"C:\\no board.dat"'), "C:\\no board.dat");
  },
);
