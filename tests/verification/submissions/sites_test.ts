import assert from "node:assert/strict";
import { ownerOf, timeOf } from "../../../lib/verification/submissions/sites.ts";

Deno.test("ownerOf() reads the names of each course site", () => {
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
    "HW_user_poging_2026-01-02-03-04-05_a_1_2_b.zip": "HW_user",
    "101-7001 - Student 1 - Oct 2, 2026 926 PM": "Student 1_101-7001",
    "101-7001 - Student - One - 2 okt. 2026 2126 - a_1_2_b.zip": "Student - One_101-7001",
    ". b_2_assignsubmission_file": ". b_2",
    "._b_2_assignsubmission_file": undefined,
    "._student_12_345_Main.java": undefined,
    "Main.java": undefined,
    "homework_3.zip": undefined,
  };
  for (const [name, student] of Object.entries(names)) {
    assert.equal(ownerOf(name)?.student, student);
  }
});

Deno.test("timeOf() puts Brightspace's dates in order, and knows no other language", () => {
  const times = [
    "Sep 30, 2026 1105 PM",
    "Oct 2, 2026 1205 AM",
    "Oct 2, 2026 926 AM",
    "Oct 2, 2026 1200 PM",
    "Oct 2, 2026 105 PM",
    "Oct 10, 2026 100 AM",
  ]
    .map(timeOf);
  assert.ok(times.slice(1).every((time, i) => time > times[i]!), `${times}`);
  assert.deepEqual(["Okt 2, 2026 926 PM", "2 okt. 2026 2126"].map(timeOf), [NaN, NaN]);
});
