import assert from "node:assert/strict";
import { fail } from "../../../lib/verification/finding.ts";
import { noteOn } from "../../../lib/verification/report/note.ts";
import { marksSheet } from "../../../lib/verification/report/sheet.ts";
import { OPEN, UNOPENED, verdictWith, WRONG } from "./verdicts.ts";

Deno.test("marksSheet() says when a failed method had calls left", () => {
  const verdict = verdictWith({ ...fail("It stayed.", ""), points: 12, isLate: true });
  assert.match(marksSheet([{ name: "a", verdict }]), /,72,,MoveWarrior: time ran out/);
});

Deno.test("noteOn() names real work under half, and no stub, test or unused class", () => {
  const lowWith = (points: number, more = {}) =>
    verdictWith({ ...fail("It stayed.", ""), points, ...more });
  assert.match(noteOn(lowWith(9)), /^MoveWarrior: real work/);
  assert.deepEqual([noteOn(lowWith(10)), noteOn(lowWith(0, { isTodo: true }))], ["", ""]);
  const missing = lowWith(0, { isTodo: true, isMissing: true });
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
