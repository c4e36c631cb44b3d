import assert from "node:assert/strict";
import { handedInAt } from "../../../lib/verification/submissions/handed_in.ts";
import { workIn } from "../../../lib/verification/work/work.ts";
import { fileTest, type Scratch } from "../../support/scratch.ts";
import { zipOf } from "../../support/zip.ts";

function downloadAt(path: string) {
  return handedInAt([{ path }])[0]!.download;
}

function downloadOf(scratch: Scratch, ...names: string[]) {
  const zip = zipOf(Object.fromEntries(names.map((name) => [name, ""])));
  return downloadAt(scratch.write("all.zip", zip));
}

/** A row is a student's name, and then the paths in each upload. */
function download(scratch: Scratch, ...names: string[]) {
  const { submissions = [], notMarked } = downloadOf(scratch, ...names) ?? {};
  const rows = submissions.map(({ name, uploads }) => [
    name,
    ...uploads.map(({ entries }) => entries().map(({ path }) => path).join(" + ")),
  ]);
  return { isClass: rows.length > 0, rows, notMarked };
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
    rows: [["Élève_7", "c.zip"], ["s2_3", "Main.java + B.java"], ["s10_1", "a.pdf"]],
    notMarked: ["key"],
  });
});

fileTest("Blackboard's uploads are given newest first", (scratch) => {
  const attempt = (day: number, file: string) => `HW_s_attempt_2026-01-0${day}-00-00-00_${file}`;
  const { rows } = download(scratch, attempt(1, "old.zip"), attempt(2, "new.zip"));
  assert.deepEqual(rows, [["HW_s", "new.zip", "old.zip"]]);
});

fileTest("one student is a class only if no source lies outside", (scratch) => {
  assert.equal(download(scratch, "s_1_2_src.zip", "notes.txt").isClass, true);
  assert.equal(download(scratch, "backup_1_2_src.zip", "Main.java").isClass, false);
  assert.equal(download(scratch, "photo_1_2_a.png", "photo_3_4_b.png", "src.zip").isClass, false);
});

fileTest("dated backups beside a student's work are not a class", (scratch) => {
  for (const work of ["src/Main.java", "final.zip"]) {
    assert.equal(downloadOf(scratch, work, "a_2026_09_28.zip", "b_2026_10_01.zip"), undefined);
    assert.equal(downloadOf(scratch, work, "a_09_28_2026.zip", "a_10_01_2026.zip"), undefined);
  }
  assert.equal(
    download(scratch, "key/Main.java", "a_101_901_a.zip", "b_102_902_b.zip").rows.length,
    2,
  );
});

fileTest("a student is their ID, under the name of their newest upload", (scratch) => {
  const names = ["1-7 - A - Oct 1, 2026 926 PM/old.zip", "1-7 - B - Oct 2, 2026 926 PM/new.zip"];
  assert.deepEqual(download(scratch, ...names).rows, [["B_1-7", "new.zip", "old.zip"]]);
});

fileTest("one student inside a folder is a class only under a name that is sure", (scratch) => {
  assert.equal(downloadOf(scratch, "work/hw_3_2026_final.zip"), undefined);
  assert.deepEqual(download(scratch, "late/a_101_901_a.zip").rows, [["a_101", "a.zip"]]);
});

const moodle = (name: string, file = "src/Main.java") => `${name}_assignsubmission_file/${file}`;

fileTest(
  "a Moodle student keeps their paths, and a row even with a hidden name or file",
  (scratch) => {
    const names = [moodle(". a_1"), moodle("b_2", ".Main.java"), moodle("c_3"), ".DS_Store"];
    const rows = [[". a_1", "src/Main.java"], ["b_2", ".Main.java"], ["c_3", "src/Main.java"]];
    assert.deepEqual(download(scratch, ...names), { isClass: true, rows, notMarked: [] });
    for (const name of names) scratch.write(`class/${name}`, "");
    const { submissions } = downloadAt(scratch.path("class"))!;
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

fileTest("on Brightspace the newest is first, unless the dates cannot be read", (scratch) => {
  const { rows, notMarked } = download(
    scratch,
    "1-7 - A - Oct 2, 2026 926 PM/new.zip",
    "1-7 - A - Sep 30, 2026 1105 AM/old.zip",
    "2-7 - B - 2 okt. 2026 - Main.java",
    "2-7 - B - 3 okt. 2026 - Main.java",
    "index.html",
  );
  assert.deepEqual(rows, [["A_1-7", "new.zip", "old.zip"], [
    "B_2-7",
    "2 okt. 2026/Main.java + 3 okt. 2026/Main.java",
  ]]);
  assert.deepEqual(notMarked, []);
});

fileTest("a student has the site's ID, and is late if it says so", (scratch) => {
  const idsIn = (...names: string[]) => {
    const { submissions } = downloadOf(scratch, ...names)!;
    return submissions.map(({ id, isLate }) => `${id}${isLate ? " late" : ""}`);
  };
  assert.deepEqual(
    idsIn("a_1_9_a.zip", "b_2_8_b.zip", "b_LATE_2_9_a.zip", "LATE_anon_x3_9_a.zip"),
    [
      "1",
      "x3 late",
      "2 late",
    ],
  );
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
    const errors = downloadAt(scratch.folder)!.submissions.map((one) => workIn(one.uploads).error);
    assert.match(errors.join("|"), /^\|.*bad\/ cannot be read.*\|.*over 100,000 files/);
  } finally {
    Deno.readDirSync = readDir;
  }
});

fileTest("Blackboard's receipt tells the user from the title", (scratch) => {
  const attempt = "HW 3_cs_101_attempt_2026-09-10-08-00-59";
  const zip = zipOf({
    [`${attempt}.txt`]: "Name: Student (One) 1 (cs_101)\r\nAssignment: HW 3 (final)",
    [`${attempt}_Main.java`]: "",
    "HW 3_cs_102_attempt_2026-09-10-08-00-00_Main.java": "",
  });
  const { submissions } = downloadAt(scratch.write("all.zip", zip))!;
  assert.deepEqual(submissions.map(({ id }) => id), ["cs_101", "cs_102"]);
  assert.equal(submissions[0]!.uploads[0]!.submitted, "2026-09-10 08:00");
});
