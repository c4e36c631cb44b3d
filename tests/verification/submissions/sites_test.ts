import assert from "node:assert/strict";
import { timeOf } from "../../../lib/verification/submissions/dates.ts";
import { readNames } from "../../../lib/verification/submissions/sites.ts";

/** The site, and then each name's student and ID. */
function read(...names: string[]) {
  const { site, owners } = readNames(names);
  return [site, ...[...owners.values()].map(({ name, id }) => `${name} is ${id}`)].join(": ");
}

Deno.test("readNames() reads the names of each course site", () => {
  const names = {
    "student_12_345_Main-1.java": "Canvas: student_12 is 12",
    "student_12_3456_IMG_20260918_231011_1.jpg": "Canvas: student_12 is 12",
    "student_LATE_12_345_hw_3_4_src.zip": "Canvas: student_12 is 12",
    "student_12_text.html": "Canvas: student_12 is 12",
    "team_1_5501_9001_Main.java": "Canvas: team_1_5501 is 5501",
    "team_1_2_LATE_5501_9001_Main.java": "Canvas: team_1_2_5501 is 5501",
    "team_1_5501_text.html": "Canvas: team_1_5501 is 5501",
    ".b_102_9002_Main.java": "Canvas: .b_102 is 102",
    "._102_9002_Main.java": "Canvas: ._102 is 102",
    "b_102_9003_warrior_2026-09-18-23-10-11_final.zip": "Canvas: b_102 is 102",
    "LATE_anon_aB3_345_src.zip": "Canvas: anon_aB3 is aB3",
    "Élève 1_77_assignsubmission_file_": "Moodle: Élève 1_77 is 77",
    "Élève 1_77_assignsubmission_file_a_1_2_b.zip": "Moodle: Élève 1_77 is 77",
    "Élève 1_77_assignsubmission_onlinetext": "Moodle: Élève 1_77 is 77",
    "Default group_assignsubmission_file": "Moodle: Default group is ",
    ". b_2_assignsubmission_file": "Moodle: . b_2 is 2",
    "CS_101_202_user_attempt_2026-01-02-03-04-05_src.zip": "Blackboard: CS_101_202_user is user",
    "HW_user_attempt_2026-01-02-03-04-05.txt": "Blackboard: HW_user is user",
    "HW_user_poging_2026-01-02-03-04-05_a_1_2_b.zip": "Blackboard: HW_user is user",
    "101-7001 - A 1 - Oct 2, 2026 926 PM": "Brightspace: A 1_101-7001 is 101-7001",
    "1-7 - A - One - 2 okt. 2026 2126 - a_1_2_b.zip": "Brightspace: A - One_1-7 is 1-7",
    "1-7 - N01 - A-B 1- 12 March, 2026 205 PM - a- 2026.zip": "Brightspace: A-B 1_1-7 is 1-7",
    "1-7 - A1 - Oct 2, 2026 926 PM - a- 2026.zip": "Brightspace: A1_1-7 is 1-7",
  };
  for (const [name, expected] of Object.entries(names)) assert.equal(read(name), expected);
  const nobodys = ["._b_2_assignsubmission_file", "._s_12_345_Main.java", "Main.java", "hw_3.zip"];
  assert.equal(readNames(nobodys).owners.size, 0);
});

Deno.test("readNames() reads every name by the one site that fits the most", () => {
  const stamped = "a_1_9_log_2026-09-18-23-10-11.txt";
  assert.equal(read(stamped, "b_2_9_Main.java"), "Canvas: a_1 is 1: b_2 is 2");
});

Deno.test("timeOf() puts Brightspace's dates in order, and knows no other language", () => {
  const times = [
    "Sep 30, 2026 1105 PM",
    "Oct 2, 2026 1205 AM",
    "Oct 2, 2026 926 AM",
    "Oct 2, 2026 1200 PM",
    "Oct 2, 2026 105 PM",
    "2 October, 2026 926 PM",
    "2 October 2026 2127",
    "Oct 10, 2026 100 AM",
    "1 November, 2026 100 AM",
  ]
    .map(timeOf);
  assert.ok(times.slice(1).every((time, i) => time! > times[i]!), `${times}`);
  assert.equal(times[2], "2026-10-02 09:26:00");
  assert.deepEqual(["Okt 2, 2026 926 PM", "2 okt. 2026 2126"].map(timeOf), [undefined, undefined]);
});

Deno.test("readNames() settles a Canvas name by the others, or says that it is in doubt", () => {
  const ids = (...names: string[]) =>
    [...readNames(names).owners.values()].map(({ id, otherId }) =>
      otherId ? `${id}?${otherId}` : id
    ).join(" ");
  assert.equal(ids("red_2026_5501_9001_a.zip", "blue_2026_5502_9002_b.zip"), "5501 5502");
  assert.equal(ids("team_101_5503_9003_a.zip", "team_101_5503_9004_b.pdf"), "5503 5503");
  assert.equal(ids("team_101_102_LATE_5503_9003_a.zip"), "5503");
  assert.equal(ids("a_101_9001_a.zip", "a_101_9002_2026_b.pdf"), "101 101");
  assert.equal(ids("a_101_8000001_a.zip", "team_101_5503_8000002_b.zip"), "101 5503");
  assert.equal(ids("a_101_8000001_a.zip", "b_102_8000002_2026_b.zip"), "101 102");
  assert.equal(ids("a_101_9001_a.zip", "team_300_5503_9002_b.zip"), "101 5503?300");
  assert.equal(ids("team_300_5503_9002_b.zip"), "300?5503");
});
