import assert from "node:assert/strict";
import { handedInAt } from "../../../lib/verification/submissions/class_download.ts";
import { isEnough } from "../../../lib/verification/java/sources.ts";
import { gather } from "../../../lib/verification/submissions/gather.ts";
import { fileTest, type Scratch } from "../../support/scratch.ts";
import { zipOf } from "../../support/zip.ts";

function download(scratch: Scratch, ...names: string[]) {
  const zip = zipOf(Object.fromEntries(names.map((name) => [name, ""])));
  const { isClass, submissions, notMarked } = handedInAt(scratch.write("all.zip", zip));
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

const moodle = (name: string, file = "src/Main.java") => `${name}_assignsubmission_file/${file}`;

fileTest(
  "a Moodle student keeps their paths, and a row even with a hidden name or file",
  (scratch) => {
    const names = [moodle(". a_1"), moodle("b_2", ".Main.java"), moodle("c_3"), ".DS_Store"];
    const rows = [[". a_1", "src/Main.java"], ["b_2", ".Main.java"], ["c_3", "src/Main.java"]];
    assert.deepEqual(download(scratch, ...names), { isClass: true, rows, notMarked: [] });
    for (const name of names) scratch.write(`class/${name}`, "");
    const { submissions } = handedInAt(scratch.path("class"));
    assert.deepEqual(submissions.map(({ name }) => name), [". a_1", "b_2", "c_3"]);
  },
);

fileTest("a class is found inside its only folder, whatever that is called", (scratch) => {
  for (const folder of ["submissions", "a/b", "hw_3_2026_all"]) {
    const names = [moodle("a_1"), moodle("b_2")].map((name) => `${folder}/${name}`);
    assert.deepEqual(download(scratch, `__MACOSX/${names[0]}`, ...names).rows, [
      ["a_1", "src/Main.java"],
      ["b_2", "src/Main.java"],
    ]);
  }
});

fileTest("on Brightspace the latest counts, unless the dates cannot be read", (scratch) => {
  const { rows, notMarked } = download(
    scratch,
    "1-7 - A - Oct 2, 2026 926 PM/new.zip",
    "1-7 - A - Sep 30, 2026 1105 AM/old.zip",
    "2-7 - B - 2 okt. 2026 - Main.java",
    "2-7 - B - 3 okt. 2026 - Main.java",
    "index.html",
  );
  assert.deepEqual(rows, [["A_1-7", "new.zip"], [
    "B_2-7",
    "2 okt. 2026/Main.java",
    "3 okt. 2026/Main.java",
  ]]);
  assert.deepEqual(notMarked, []);
});

fileTest("a student has the site's ID, and is late if it says so", (scratch) => {
  const idsIn = (...names: string[]) => {
    const zip = zipOf(Object.fromEntries(names.map((name) => [name, ""])));
    const { submissions } = handedInAt(scratch.write("all.zip", zip));
    return submissions.map(({ id, isLate }) => `${id}${isLate ? " late" : ""}`);
  };
  assert.deepEqual(idsIn("a_1_9_a.zip", "b_LATE_2_9_a.zip", "LATE_anon_x3_9_a.zip"), [
    "1",
    "x3 late",
    "2 late",
  ]);
  const blackboard = (user: string) => `HW_3_${user}_attempt_2026-01-02-00-00-00_a.zip`;
  assert.deepEqual(idsIn(blackboard("a_b"), blackboard("b")), ["a_b", "b"]);
});

fileTest("a student's folder that cannot be listed costs only that student", (scratch) => {
  for (
    const name of [moodle("a_1"), moodle("b_2", "bad/Main.java"), moodle("c_3", "many/Main.java")]
  ) {
    scratch.write(name, "");
  }
  const readDir = Deno.readDirSync;
  Deno.readDirSync = (path) => {
    if (/bad.$/.test(`${path}`)) throw new Deno.errors.NotFound();
    const many = Array.from({ length: 100_001 }, (_, i) => ({ name: `${i}` }) as Deno.DirEntry);
    return /many.$/.test(`${path}`) ? many.values() : readDir(path);
  };
  try {
    const errors = handedInAt(scratch.folder).submissions.map((one) => gather(one, isEnough).error);
    assert.match(errors.join("|"), /^\|.*bad\/ cannot be read.*\|.*over 100,000 files/);
  } finally {
    Deno.readDirSync = readDir;
  }
});
