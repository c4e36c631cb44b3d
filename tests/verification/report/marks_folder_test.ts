import assert from "node:assert/strict";
import { join } from "node:path";
import { MarksFolder } from "../../../lib/verification/report/marks/marks_folder.ts";
import { fileNameOf, shortNames } from "../../../lib/verification/report/marks/names.ts";
import { workIn } from "../../../lib/verification/work/work.ts";
import { uploadsOf } from "../../support/entries.ts";
import { fileTest } from "../../support/scratch.ts";
import { WRONG } from "./verdicts.ts";

function folderFor(path: string, ...names: string[]) {
  const marks = new MarksFolder(path);
  for (const name of names) marks.keep({ student: { name }, files: [] });
  marks.writeList();
  return marks;
}

fileTest("MarksFolder gives each student a file of their own inside the folder", (scratch) => {
  const names = ["../up", "CON", "José 1", "josé 1", "a:b\\c"];
  const marks = folderFor(scratch.folder, ...names);
  for (const name of names) marks.add(name, WRONG);
  marks.close();
  assert.deepEqual(scratch.names(), [
    "José 1.txt",
    "_._up.txt",
    "_CON.txt",
    "a_b_c.txt",
    "josé 1-2.txt",
    "marks.csv",
    "sources",
    "students.jsonl",
  ]);
  assert.deepEqual([...Deno.readDirSync(scratch.path("sources/_CON"))], []);
  assert.match(scratch.read("José 1.txt"), /^José 1\n\n.*Total: 72 of 80/s);
});

fileTest("MarksFolder copies each file byte for byte, and never outside its folder", (scratch) => {
  const copies = {
    "src.zip/a/b.dat": "src_zip/a/b.dat",
    "../../../b.dat": "_/_/_/b.dat",
    "B.dat": "B.dat",
    "b.DAT": "copy-2/b.DAT",
    "R&D #1 + more.dat": "R&D #1 + more.dat",
    "src_zip": "copy-2/src_zip",
  };
  const bytesOf = (path: string) => Uint8Array.of(0xef, 0xbb, 0xbf, 0xe9, 13, 10, path.length);
  const upload = Object.fromEntries(Object.keys(copies).map((path) => [path, bytesOf(path)]));
  const { files } = workIn(uploadsOf(upload));
  new MarksFolder(scratch.path("marks")).keep({ student: { name: "a" }, files });
  for (const [path, copy] of Object.entries(copies)) {
    assert.deepEqual(Deno.readFileSync(scratch.path(`marks/sources/a/${copy}`)), bytesOf(path));
  }
  assert.deepEqual(scratch.names(), ["marks"]);
});

fileTest("discard() takes back earlier uploads too", (scratch) => {
  const { files } = workIn(uploadsOf({ "a.dat": "new" }, { "a.dat": "old" }));
  const marks = new MarksFolder(scratch.folder);
  marks.keep({ student: { name: "a" }, files });
  assert.deepEqual(scratch.names(), ["earlier", "sources", "students.jsonl"]);
  marks.discard();
  assert.deepEqual(scratch.names(), []);
});

Deno.test("fileNameOf() cuts a long title, and keeps the user", () => {
  const name = `${"Title ".repeat(20)}_user_1`;
  assert.equal(fileNameOf({ name, id: "user_1" }), `${"Title ".repeat(8)}Title_user_1`);
});

fileTest("MarksFolder writes each row at once, and no half row on a full disk", (scratch) => {
  const marks = folderFor(scratch.folder, "a", "b");
  marks.add("a", WRONG);
  const firstRow = scratch.read("marks.csv");
  assert.match(firstRow, /Tests\r\na,10,.*\r\n$/);
  const { writeSync } = Deno.FsFile.prototype;
  Deno.FsFile.prototype.writeSync = function (bytes) {
    writeSync.call(this, bytes.subarray(0, 3));
    throw new Error("No space left on device");
  };
  try {
    assert.throws(() => marks.add("b", WRONG), /cannot write the marks.*no space/);
  } finally {
    Deno.FsFile.prototype.writeSync = writeSync;
    marks.close();
  }
  assert.equal(scratch.read("marks.csv"), firstRow);
});

fileTest("MarksFolder refuses a folder that holds anything, and a file", (scratch) => {
  const sheet = scratch.write("marks/marks.csv", "edited");
  for (const path of [scratch.path("marks"), sheet]) {
    assert.throws(() => new MarksFolder(path), /not an empty folder/);
  }
  assert.equal(scratch.read("marks/marks.csv"), "edited");
});

fileTest("shortNames() drops the marker's folders, and keeps names apart", () => {
  assert.deepEqual(shortNames([join("x", "a"), join("y", "b.zip")]), ["a", "b.zip"]);
  assert.deepEqual(shortNames([join("x", "a", "src"), join("x", "b", "src")]), ["a/src", "b/src"]);
});

fileTest("MarksFolder refuses a folder that another run has only just taken", (scratch) => {
  new MarksFolder(scratch.folder);
  assert.throws(() => new MarksFolder(scratch.folder), /another run/);
  const readDir = Deno.readDirSync;
  Deno.readDirSync = () => [].values();
  try {
    assert.throws(() => new MarksFolder(scratch.folder), /another run/);
  } finally {
    Deno.readDirSync = readDir;
  }
});

const WAYS_TO_TAKE_IT: Record<string, (sheet: string) => void> = {
  "saved in place": (sheet) => Deno.writeTextFileSync(sheet, "comment", { append: true }),
  // The old file is moved away first, because on Windows it may keep its name until it is closed.
  "saved as a new file": (sheet) => {
    Deno.renameSync(sheet, `${sheet}.old`);
    Deno.copyFileSync(`${sheet}.old`, sheet);
    Deno.removeSync(`${sheet}.old`);
  },
};

for (const [way, take] of Object.entries(WAYS_TO_TAKE_IT)) {
  fileTest(`a sheet that is ${way} is kept, and a whole one is written too`, (scratch) => {
    const marks = folderFor(scratch.folder, "a", "b", "c");
    marks.add("a", WRONG);
    take(scratch.path("marks.csv"));
    const saved = scratch.read("marks.csv");
    for (const name of ["b", "c"]) marks.add(name, WRONG);
    marks.close();
    assert.equal(scratch.read("marks.csv"), saved);
    assert.deepEqual(scratch.read("marks-2.csv").match(/\b\w+(?=,.*\r\n)(?<!,.*)/g), [
      "Student",
      "a",
      "b",
      "c",
    ]);
  });
}

fileTest("a sheet that is deleted after its last row is written again", (scratch) => {
  const marks = folderFor(scratch.folder, "a");
  marks.add("a", WRONG);
  const whole = scratch.read("marks.csv");
  Deno.removeSync(scratch.path("marks.csv"));
  marks.close();
  assert.equal(scratch.read("marks-2.csv"), whole);
});

for (const [program, lock] of [["LibreOffice", ".~lock.marks.csv#"], ["Excel", "~$marks.csv"]]) {
  fileTest(`a sheet that is still open in ${program} gets a whole copy`, (scratch) => {
    const marks = folderFor(scratch.folder, "a");
    marks.add("a", WRONG);
    scratch.write(lock!, "");
    marks.close();
    assert.equal(scratch.read("marks-2.csv"), scratch.read("marks.csv"));
  });
}
