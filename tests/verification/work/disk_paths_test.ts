import assert from "node:assert/strict";
import { diskPath, pathsSideBySide } from "../../../lib/verification/work/disk_paths.ts";

Deno.test("diskPath() changes only what the system cannot hold", () => {
  const everywhere = ["R&D #1 + $x.txt", `-${"n".repeat(250)}.txt`, "a/".repeat(99) + "b", "~"];
  const notOnWindows = {
    "C:/aux/Con.java": "C_/_aux/_Con.java",
    "a /b./x*?.java": "a_/b_/x__.java",
    "nul.tar.gz": "_nul.tar.gz",
    "..\\up": ".._up",
  };
  const nowhere = {
    "/../a/./b": "_/_/a/b",
    "a\x1b[2J\u202e.txt": "a_[2J_.txt",
    "e\u0301.txt": "é.txt",
    [`${"é".repeat(300)}.java`]: `${"é".repeat(125)}.java`,
    [`${"a/".repeat(999)}bc`]: `${"a/".repeat(299)}bc`,
  };
  for (const isWindows of [true, false]) {
    for (const path of everywhere) assert.equal(diskPath(path, isWindows), path);
    for (const [path, held] of Object.entries(notOnWindows)) {
      assert.equal(diskPath(path, isWindows), isWindows ? held : path);
    }
    for (const [path, held] of Object.entries(nowhere)) {
      assert.equal(diskPath(path, isWindows), held);
    }
  }
});

Deno.test("pathsSideBySide() gives paths that fit in one folder on every system", () => {
  const paths = {
    "Data/a": "Data/a",
    "data/b": "Data/b",
    "DATA/A": "copy-2/DATA/A",
    "data": "copy-3/data",
    "p.zip": "p.zip",
    "p.zip/T.java": "p_zip/T.java",
  };
  assert.deepEqual(pathsSideBySide(Object.keys(paths)), Object.values(paths));
});
