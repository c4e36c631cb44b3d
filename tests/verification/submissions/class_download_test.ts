import assert from "node:assert/strict";
import { JAVA } from "../../../lib/verification/solution.ts";
import { handedInAt, ownerOf } from "../../../lib/verification/submissions/class_download.ts";
import { fileTest, type Scratch } from "../../support/scratch.ts";
import { zipOf } from "../../support/zip.ts";

Deno.test("ownerOf() reads the names of Canvas, Moodle and Blackboard", () => {
  const names = {
    "student_12_345_Main-1.java": "student_12",
    "student_LATE_12_345_hw_3_4_src.zip": "student_12",
    "student_12_text.html": "student_12",
    "LATE_anon_aB3_345_src.zip": "anon_aB3",
    "Élève 1_77_assignsubmission_file_": "Élève 1_77",
    "Élève 1_77_assignsubmission_file_a_1_2_b.zip": "Élève 1_77",
    "Élève 1_77_assignsubmission_onlinetext": "Élève 1_77",
    "HW_1_2_user_attempt_2026-01-02-03-04-05_src.zip": "HW_1_2_user",
    "HW_user_attempt_2026-01-02-03-04-05.txt": "HW_user",
    "Main.java": undefined,
    "homework_3.zip": undefined,
  };
  for (const [name, student] of Object.entries(names)) {
    assert.equal(ownerOf(name)?.student, student);
  }
});

function download(scratch: Scratch, ...names: string[]) {
  const zip = zipOf(Object.fromEntries(names.map((name) => [name, ""])));
  const { isClass, submissions, notMarked } = handedInAt(scratch.write("all.zip", zip), JAVA);
  const rows = submissions.map(({ name, entries }) => [name, ...entries().map(({ path }) => path)]);
  return { isClass, rows, notMarked };
}

fileTest("a class has a row for each student, in order of name, and notes the rest", (scratch) => {
  const names = [
    "s10_1_9_a.pdf",
    "s2_3_9_Main.java",
    "s2_3_8_B.java",
    "Élève_7_9_c.zip",
    "key/A.java",
  ];
  assert.deepEqual(download(scratch, ...names), {
    isClass: true,
    rows: [["Élève_7", "c.zip"], ["s2_3", "Main.java", "B.java"], ["s10_1", "a.pdf"]],
    notMarked: ["key"],
  });
});

fileTest("only the latest attempt on Blackboard counts", (scratch) => {
  const attempt = (day: number, file: string) => `HW_s_attempt_2026-01-0${day}-00-00-00_${file}`;
  const { rows } = download(scratch, attempt(2, "new.zip"), attempt(1, "old.zip"));
  assert.deepEqual(rows, [["HW_s", "new.zip"]]);
});

fileTest("one student is a class only if no source lies outside", (scratch) => {
  assert.equal(download(scratch, "s_1_2_src.zip", "notes.txt").isClass, true);
  assert.equal(download(scratch, "backup_1_2_src.zip", "Main.java").isClass, false);
  assert.equal(download(scratch, "photo_1_2_a.png", "photo_3_4_b.png", "src.zip").isClass, false);
});
