import assert from "node:assert/strict";
import { basename } from "node:path";
import { pathsAt } from "../../../lib/verification/report/marks/student_list.ts";
import { fileTest } from "../../support/scratch.ts";

/** As a release wrote it. */
const LIST = '{"folder":"z_É","name":"z:É","id":"7","isLate":true}\n' +
  '{"folder":"a","name":"a"}\n';

fileTest("pathsAt() gives the listed students in order, and what the marker added", (scratch) => {
  scratch.write("students.jsonl", LIST);
  for (const name of ["a/A.java", "z_É/A.java", "new.zip", "Thumbs.db", ".git/a"]) {
    scratch.write(`sources/${name}`, "");
  }
  const found = pathsAt(scratch.path("sources"));
  assert.deepEqual(
    found.map((
      { path, student },
    ) => [basename(path), student && [student.name, student.id, student.isLate]]),
    [
      ["z_É", ["z:É", "7", true]],
      ["a", ["a", "", false]],
      ["new.zip", undefined],
    ],
  );
  assert.equal(pathsAt(scratch.path("sources/Z_E\u0301"))[0]!.student!.id, "7");
  scratch.write("earlier/a/A.java", "");
  assert.equal(pathsAt(scratch.path("earlier/a"))[0]!.student, undefined);
});

fileTest("pathsAt() names a list that is damaged", (scratch) => {
  scratch.write("students.jsonl", LIST.slice(0, -9));
  scratch.write("sources/a/A.java", "");
  assert.throws(() => pathsAt(scratch.path("sources")), /students\.jsonl is damaged/);
});

fileTest("pathsAt() takes Bob beside bob for another student", (scratch) => {
  scratch.write("students.jsonl", '{"folder":"bob","name":"bob","id":"7"}\n');
  for (const name of ["bob", "Bob"]) scratch.write(`sources/${name}/A.java`, "");
  const found = pathsAt(scratch.path("sources")).map((
    { path, student },
  ) => [basename(path), student?.id]);
  // On Windows and macOS they are one folder.
  const count = [...Deno.readDirSync(scratch.path("sources"))].length;
  assert.deepEqual(found, [["bob", "7"], ["Bob", undefined]].slice(0, count));
});

fileTest("pathsAt() refuses a class that was not copied whole", (scratch) => {
  scratch.write("students.jsonl", "");
  scratch.write("sources/a/A.java", "");
  assert.throws(() => pathsAt(scratch.path("sources")), /does not hold the whole class/);
});
