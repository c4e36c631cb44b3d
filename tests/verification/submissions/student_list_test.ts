import assert from "node:assert/strict";
import { basename } from "node:path";
import { placesAt } from "../../../lib/verification/submissions/student_list.ts";
import { fileTest } from "../../support/scratch.ts";

/** As a release wrote it. */
const LIST = '{"folder":"z_É","name":"z:É","id":"7","isLate":true}\n' +
  '{"folder":"a","name":"a"}\n';

fileTest("placesAt() gives the listed students in order, and what the marker added", (scratch) => {
  scratch.write("students.jsonl", LIST);
  for (const name of ["a/A.java", "z_É/A.java", "new.zip", "Thumbs.db", ".git/a"]) {
    scratch.write(`sources/${name}`, "");
  }
  const found = placesAt(scratch.path("sources"));
  assert.deepEqual(found.map(({ path, student }) => [basename(path), student]), [
    ["z_É", { name: "z:É", id: "7", isLate: true }],
    ["a", { name: "a", id: "", isLate: false }],
    ["new.zip", undefined],
  ]);
  assert.equal(placesAt(scratch.path("sources/Z_E\u0301"))[0]!.student!.id, "7");
  scratch.write("earlier/a/A.java", "");
  assert.equal(placesAt(scratch.path("earlier/a"))[0]!.student, undefined);
});

fileTest("placesAt() names a list that is damaged", (scratch) => {
  scratch.write("students.jsonl", LIST.slice(0, -9));
  scratch.write("sources/a/A.java", "");
  assert.throws(() => placesAt(scratch.path("sources")), /students\.jsonl is damaged/);
});
