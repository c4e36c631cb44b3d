import assert from "node:assert/strict";
import { join } from "node:path";
import { fail, type Finding, pass, skip, skipAsLate } from "../../../lib/verification/finding.ts";
import { withoutGames } from "../../../lib/verification/games/check_table.ts";
import { allSixOpen } from "../../../lib/verification/methods/six_methods.ts";
import { verdictJson } from "../../../lib/verification/report/json.ts";
import { MarksFolder, shortNames } from "../../../lib/verification/report/marks_folder.ts";
import { noteOn } from "../../../lib/verification/report/note.ts";
import { marksSheet } from "../../../lib/verification/report/sheet.ts";
import { failureReport, fullReport, summaryRow } from "../../../lib/verification/report/text.ts";
import type { MethodFinding, Verdict } from "../../../lib/verification/verdict.ts";
import { fileTest } from "../../support/scratch.ts";

const SOURCES = { leftOut: [], otherVersions: [], hasOurPosition: false };
const LOOK = { width: 999, hasColor: false };

/** A verdict that passes, but for `MoveWarrior` and `walk` if they are given. */
function verdictWith(move: Partial<MethodFinding> = {}, walk: Finding = pass("Fine.")): Verdict {
  const methods = allSixOpen(pass("Fine.")).map((one) => ({
    ...one,
    status: "pass" as const,
    points: one.maxPoints,
    ...one.name === "MoveWarrior" ? move : {},
  }));
  const checks = [{ name: "runs", ...pass("Fine.") }, { name: "walk", ...walk }];
  return { methods, checks, sources: SOURCES };
}

const WRONG = verdictWith({ ...fail("It stayed.", "Move it."), points: 12 });
const OPEN = verdictWith({ ...skipAsLate("It was slow."), points: null });
const UNOPENED: Verdict = {
  methods: allSixOpen(skip("Not called.")),
  checks: withoutGames(fail("The zip is damaged.", ""), { replay: false, asksToStart: true }),
};

Deno.test("fullReport() gives the methods, then the games, then the total", () => {
  const report = fullReport(
    { ...WRONG, sources: { ...SOURCES, leftOut: ["MainTest.java"] } },
    LOOK,
  );
  assert.match(
    report,
    /FAIL {2}MoveWarrior +12 of 20\n +It stayed\. Move it\.\n.*pass {2}runs.*left out: MainTest\.java.*\nFailed.*Total: 72 of 80 .*10 points each.*marker\.\n$/s,
  );
  assert.doesNotMatch(report, /--replay/);
  assert.match(fullReport(OPEN, LOOK), /skip {2}MoveWarrior +open\n.*total out of 80 is open/s);
});

Deno.test("fullReport() puts what is skipped for one reason on one line", () => {
  assert.deepEqual(fullReport(UNOPENED, LOOK).match(/^skip.*/gm), [
    "skip  all six: Not called.",
    "skip  exit, board, score, columns, result-file, shapes, random, edges, walk: Skipped because runs failed.",
  ]);
});

Deno.test("a class's report shows each total, and a skip for a timeout", () => {
  assert.equal(summaryRow("a", 2, WRONG, LOOK), "FAIL  a   72 of 80  MoveWarrior failed\n");
  assert.match(summaryRow("a", 2, OPEN, LOOK), /^pass {2}a +open /);
  const reportWith = (walk: Finding) => failureReport("a", verdictWith({}, walk), LOOK);
  assert.match(reportWith(skipAsLate("No results.")), /^\na\nskip {2}walk .*--timeout/);
  assert.equal(reportWith(skip("Not needed.")), "");
  assert.match(failureReport("a", OPEN, LOOK), /skip {2}MoveWarrior/);
});

Deno.test("verdictJson() gives each method's points, and null where they are open", () => {
  const [wrong, open, failedGame] = [WRONG, OPEN, verdictWith({}, fail("Long.", ""))]
    .map((verdict) => JSON.parse(verdictJson("a", verdict, 8)));
  assert.deepEqual(wrong.methods[3], {
    name: "MoveWarrior",
    status: "fail",
    message: "It stayed. Move it.",
    points: 12,
    maxPoints: 20,
  });
  assert.deepEqual([wrong.ok, wrong.points, wrong.maxPoints], [false, 72, 80]);
  assert.deepEqual([open.methods[3].points, open.points, open.maxPoints], [null, null, 80]);
  assert.deepEqual([failedGame.ok, failedGame.points], [false, 80]);
});

Deno.test("verdictJson() names the sources that were left out, under runs", () => {
  const { checks } = JSON.parse(
    verdictJson("a", { ...WRONG, sources: { ...SOURCES, leftOut: ["MainTest.java"] } }, 8),
  );
  assert.match(checks[0].message, /left out: MainTest\.java/);
});

Deno.test("marksSheet() says when a failed method had calls left", () => {
  const verdict = verdictWith({ ...fail("It stayed.", ""), points: 12, isLate: true });
  assert.match(marksSheet([{ name: "a", verdict }]), /,72,,MoveWarrior: time ran out/);
});

Deno.test("noteOn() names real work under half, and no stub, test or unused class", () => {
  const lowWith = (points: number, work?: MethodFinding["work"]) =>
    verdictWith({ ...fail("It stayed.", ""), points, work });
  assert.match(noteOn(lowWith(9)), /^MoveWarrior: real work/);
  assert.deepEqual([noteOn(lowWith(10)), noteOn(lowWith(0, "stub"))], ["", ""]);
  const missing = lowWith(0, "missing");
  assert.match(noteOn(missing), /^MoveWarrior: not written, but the game plays/);
  assert.equal(noteOn({ ...missing, checks: UNOPENED.checks }), "");
  const sources = {
    leftOut: ["MainTest.java", "Old.java"],
    otherVersions: [],
    hasOurPosition: true,
  };
  assert.equal(noteOn({ ...WRONG, sources }), "");
  assert.equal(
    noteOn({ ...WRONG, sources: { ...sources, otherVersions: ["Old.java"] } }),
    "Another version was left out: Old.java.",
  );
});

Deno.test("marksSheet() has a row for each student, with open points empty and explained", () => {
  const verdicts = [verdictWith({}, fail("Long.", "")), OPEN, UNOPENED];
  const sheet = marksSheet(verdicts.map((verdict, i) => ({ name: `É${i}`, verdict })));
  assert.deepEqual(sheet.split("\r\n"), [
    "\ufeffStudent,ReadBoardFromFile,WriteBoardToFile,GenerateDirection,MoveWarrior,CalculateWarriorScore,DisplayResults,Total,Failed checks,Note",
    "É0,10,10,10,20,20,10,80,walk,",
    "É1,10,10,10,,20,10,,,Points are open. MoveWarrior: It was slow.",
    "É2,,,,,,,,runs,Points are open. The zip is damaged.",
    "",
  ]);
});

Deno.test("marksSheet() never makes a name a formula or two cells", () => {
  const cells = {
    "=1+1": "'=1+1",
    " @a": "' @a",
    "-1": "'-1",
    'a,"b"': '"a,""b"""',
    "a;+1": `"a;'+1"`,
    "a\n=1": "a\\u000a=1",
  };
  for (const [name, cell] of Object.entries(cells)) {
    assert.equal(marksSheet([{ name, verdict: WRONG }]).split("\r\n")[1]!.split(",10,")[0], cell);
  }
});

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
