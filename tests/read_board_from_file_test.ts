import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { BoardError, Position, ReadBoardFromFile, readBoardFromFile } from "../lib/mod.ts";
import { SAMPLE_LEVEL } from "../lib/model/board.ts";
import { drawnBoard, SMALL_LEVEL, SMALL_TEXT } from "./support/boards.ts";
import { onPretendDisk } from "./support/pretend_disk.ts";
import { fileTest } from "./support/scratch.ts";

function read(path: string) {
  const [start, exit] = [new Position(-1, -1), new Position(-1, -1)];
  return { board: readBoardFromFile(path, start, exit), start, exit };
}

const EXERCISES_BOARD = "4 4\n0 2\n2 2\n0 # # #\n# -3 # -5\n# # # #\n# # -1 #\n";

function checkExercisesCase(file: string) {
  const [start, exit] = [new Position(0, 0), new Position(0, 0)];
  const board = ReadBoardFromFile(file, start, exit);
  assert.deepEqual([start.getX(), start.getY(), exit.getX(), exit.getY()], [0, 2, 2, 2]);
  assert.deepEqual(board, drawnBoard("0 # # # / # -3 # -5 / # # # # / # # -1 #"));
}

Deno.test("ReadBoardFromFile() passes the exercise's test case", () => {
  onPretendDisk({ "Board.dat": EXERCISES_BOARD }, () => checkExercisesCase("Board.dat"));
});

Deno.test("readBoardFromFile() reads a wide board, and names a file that is wrong", () => {
  onPretendDisk({ "good.dat": SMALL_TEXT, "bad.dat": SMALL_TEXT.replace("-4", "4") }, () => {
    assert.deepEqual(read("good.dat"), SMALL_LEVEL);
    assert.throws(() => read("bad.dat"), /BoardError: bad\.dat:4:3: /);
    assert.throws(() => read("/none.dat"), /none\.dat: .*no such file/);
  });
});

fileTest("ReadBoardFromFile() passes the exercise's test case on a real file", (scratch) => {
  checkExercisesCase(scratch.write("Board.dat", EXERCISES_BOARD));
});

fileTest("readBoardFromFile() finds the built-in sample in data/board.dat", () => {
  const file = fileURLToPath(new URL("../data/board.dat", import.meta.url));
  assert.deepEqual(read(file), SAMPLE_LEVEL);
});

fileTest("readBoardFromFile() names the fault and leaves the positions untouched", (scratch) => {
  const file = scratch.write("b.dat", SMALL_TEXT.replace("-10", "?"));
  const [start, exit] = [new Position(7, 7), new Position(8, 8)];
  assert.throws(() => readBoardFromFile(file, start, exit), /BoardError: .*b\.dat:5:1: "\?"/);
  assert.deepEqual([start, exit], [new Position(7, 7), new Position(8, 8)]);
});

fileTest("readBoardFromFile() names a missing file and a folder as such", (scratch) => {
  assert.throws(() => read(scratch.path("none.dat")), /none\.dat: .*no such file/);
  assert.throws(() => read(scratch.folder), /is a folder/);
  assert.throws(() => read(scratch.folder), BoardError);
});

fileTest("readBoardFromFile() gives the system's cause for an unreadable path", (scratch) => {
  Deno.symlinkSync("loop", scratch.path("loop"));
  assert.throws(() => read(scratch.path("loop")), /cannot be read: too many levels of .* links$/);
}, ["unix"]);

fileTest("readBoardFromFile() ignores a wrong byte in a title", (scratch) => {
  Deno.writeFileSync(
    scratch.path("b"),
    Uint8Array.of(0xe9, 10, ...new TextEncoder().encode(SMALL_TEXT)),
  );
  assert.deepEqual(read(scratch.path("b")), SMALL_LEVEL);
});

fileTest("readBoardFromFile() reads a line and a character that straddle two chunks", (scratch) => {
  const text = SMALL_TEXT.replaceAll(" ", "\u3000");
  for (let overlap = 1; overlap < 12; overlap++) {
    const title = `${"t".repeat(2 ** 16 - overlap - 1)}\n`;
    assert.deepEqual(read(scratch.write("b.dat", title + text)), SMALL_LEVEL);
  }
});

fileTest("readBoardFromFile() refuses a file past 64 MiB by its size alone", (scratch) => {
  // The padding is NUL, so reading any of it would give another message.
  Deno.truncateSync(scratch.write("b.dat", SMALL_TEXT), 64 * 2 ** 20 + 1);
  assert.throws(() => read(scratch.path("b.dat")), /limit of 64 MiB/);
  Deno.truncateSync(scratch.path("b.dat"), 64 * 2 ** 20);
  assert.throws(() => read(scratch.path("b.dat")), /not UTF-8/);
});

fileTest("readBoardFromFile() refuses a side past the limit without reading on", (scratch) => {
  const file = scratch.write("b.dat", `3000 3000\n${"# ".repeat(2 ** 16)}\0`);
  assert.throws(() => read(file), /:1:1: .*limit of 2,000/);
});
