import assert from "node:assert/strict";
import { join } from "node:path";
import { MarksFolder, shortNames } from "../../../lib/verification/report/marks_folder.ts";
import { fileTest } from "../../support/scratch.ts";
import { WRONG } from "./verdicts.ts";

fileTest("MarksFolder gives each student a file of their own inside the folder", (scratch) => {
  const marks = new MarksFolder(scratch.folder);
  for (const name of ["../up", "CON", "José 1", "josé 1", "a:b\\c"]) marks.add(name, WRONG);
  marks.finish();
  assert.deepEqual(scratch.names(), [
    "José 1.txt",
    "_CON.txt",
    "___up.txt",
    "a_b_c.txt",
    "josé 1-2.txt",
    "marks.csv",
  ]);
  assert.match(scratch.read("José 1.txt"), /^José 1\n\n.*Total: 72 of 80/s);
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
