import assert from "node:assert/strict";
import { WriteBoardToFile, writeBoardToFile } from "../lib/mod.ts";
import { drawnBoard } from "./support/boards.ts";
import { onPretendDisk } from "./support/pretend_disk.ts";
import { fileTest } from "./support/scratch.ts";

const BOARD = drawnBoard("# -10 0 / -3 # #");
const TEXT = "# -10 0\n-3 # #\n";

Deno.test("WriteBoardToFile() writes a new file, or replaces an old one, and returns true", () => {
  const files = onPretendDisk({ "old.dat": TEXT.repeat(9) }, () => {
    for (const name of ["old.dat", "new.dat"]) assert.equal(WriteBoardToFile(name, BOARD), true);
  });
  assert.deepEqual(files, { "old.dat": TEXT, "new.dat": TEXT });
});

Deno.test("WriteBoardToFile() returns false if the folder is missing", () => {
  const files = onPretendDisk({}, () => assert.equal(WriteBoardToFile("no/out", BOARD), false));
  assert.deepEqual(files, {});
});

fileTest("writeBoardToFile() writes single-spaced rows and nothing else", (scratch) => {
  assert.equal(writeBoardToFile(scratch.path("out"), BOARD, assert.ifError), true);
  assert.equal(scratch.read("out"), TEXT);
  assert.deepEqual(scratch.names(), ["out"]);
});

fileTest("writeBoardToFile() replaces a longer file and keeps its permissions", (scratch) => {
  const file = scratch.write("out", TEXT.repeat(9));
  Deno.chmodSync(file, 0o660);
  assert.equal(writeBoardToFile(file, BOARD), true);
  assert.equal(scratch.read("out"), TEXT);
  assert.equal(Deno.statSync(file).mode! & 0o777, 0o660);
}, ["unix"]);

fileTest("writeBoardToFile() returns false and hands over the cause", (scratch) => {
  const causes: Error[] = [];
  assert.equal(writeBoardToFile(scratch.path("no/out"), BOARD, (e) => causes.push(e)), false);
  assert.deepEqual(causes.map((cause) => cause.name), ["NotFound"]);
  assert.equal(writeBoardToFile(scratch.folder, BOARD), false);
  assert.deepEqual(scratch.names(), []);
});

fileTest("writeBoardToFile() keeps the old file when the disk fills part way", (scratch) => {
  const file = scratch.write("out", "old");
  const write = Deno.writeTextFileSync;
  Deno.writeTextFileSync = (path, text, options) => {
    write(path, text.slice(0, 3), options);
    throw new Error("No space left on device");
  };
  try {
    assert.equal(writeBoardToFile(file, BOARD), false);
  } finally {
    Deno.writeTextFileSync = write;
  }
  assert.equal(scratch.read("out"), "old");
  assert.deepEqual(scratch.names(), ["out"]);
});

fileTest("writeBoardToFile() follows links, whether or not their file exists", (scratch) => {
  Deno.mkdirSync(scratch.path("sub"));
  Deno.symlinkSync("../real", scratch.path("sub/second"));
  Deno.symlinkSync(scratch.path("sub/second"), scratch.path("first"));
  assert.equal(writeBoardToFile(scratch.path("first"), [["0"]]), true);
  assert.equal(scratch.read("real"), "0\n");
  assert.equal(writeBoardToFile(scratch.path("first"), BOARD), true);
  assert.equal(scratch.read("real"), TEXT);
  assert.ok(Deno.lstatSync(scratch.path("first")).isSymlink);
}, ["unix"]);

fileTest("writeBoardToFile() writes into a named pipe and leaves it a pipe", async (scratch) => {
  const pipe = scratch.path("pipe");
  new Deno.Command("mkfifo", { args: [pipe] }).outputSync();
  const reader = new Deno.Command("cat", { args: [pipe], stdout: "piped" }).spawn();
  assert.equal(writeBoardToFile(pipe, BOARD), true);
  assert.equal(new TextDecoder().decode((await reader.output()).stdout), TEXT);
  assert.ok(Deno.statSync(pipe).isFifo);
}, ["unix", "run"]);

fileTest("writeBoardToFile() leaves a read-only file as it is", (scratch) => {
  const file = scratch.write("out", "old");
  // The administrator may write any file, so the system's refusal is acted out.
  const open = Deno.openSync;
  Deno.openSync = (path, options) => {
    if (path === file && options?.write) throw new Deno.errors.PermissionDenied();
    return open(path, options);
  };
  try {
    assert.equal(writeBoardToFile(file, BOARD), false);
  } finally {
    Deno.openSync = open;
  }
  assert.deepEqual([scratch.read("out"), scratch.names()], ["old", ["out"]]);
});

fileTest(
  "writeBoardToFile() takes a backslash in a link's name, and a name of any length",
  (scratch) => {
    Deno.symlinkSync("real", scratch.path("a\\b"));
    const long = "n".repeat(255);
    for (const name of ["a\\b", long]) {
      assert.ok(
        writeBoardToFile(scratch.path(name), BOARD, assert.ifError),
      );
    }
    assert.deepEqual([scratch.names(), scratch.read("real")], [["a\\b", long, "real"], TEXT]);
  },
  ["unix"],
);

fileTest("writeBoardToFile() replaces a file that only claims to be a link", (scratch) => {
  const file = scratch.write("out", "old");
  // Windows says so of every reparse point.
  const lstat = Deno.lstatSync;
  Deno.lstatSync = (path) => ({ ...lstat(path), isSymlink: true });
  try {
    writeBoardToFile(file, BOARD, assert.ifError);
  } finally {
    Deno.lstatSync = lstat;
  }
  assert.equal(scratch.read("out"), TEXT);
});
