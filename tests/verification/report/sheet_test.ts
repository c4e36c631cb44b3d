import assert from "node:assert/strict";
import { fail, skipAsSlow } from "../../../lib/verification/finding.ts";
import { SWAP } from "../../../lib/verification/methods/method_points.ts";
import { noteOn } from "../../../lib/verification/report/note.ts";
import { SHEET_HEADING, sheetRow } from "../../../lib/verification/report/marks/sheet.ts";
import { fullReport } from "../../../lib/verification/report/text.ts";
import { OPEN, UNOPENED, verdictWith, WITH_TEST, WRONG } from "./verdicts.ts";

Deno.test("the sheet says when a failed method had calls left", () => {
  const verdict = verdictWith({ ...fail("It stayed.", ""), points: 12, ranOutOfTime: true });
  assert.match(sheetRow({ name: "a" }, verdict), /,72,,MoveWarrior: time ran out/);
});

Deno.test("noteOn() names real work under half, and no stub, test or unused class", () => {
  const lowWith = (points: number, more = {}) =>
    verdictWith({ ...fail("It stayed.", ""), points, ...more });
  assert.match(noteOn(lowWith(9)), /^MoveWarrior: real work/);
  assert.deepEqual([noteOn(lowWith(10)), noteOn(lowWith(0, { isTodo: true }))], ["", ""]);
  const missing = lowWith(0, { isTodo: true, isMissing: true });
  assert.match(noteOn(missing), /^MoveWarrior: not written, but the game plays/);
  assert.equal(noteOn({ ...missing, checks: [{ name: "runs", ...fail("No game.", "") }] }), "");
  assert.equal(noteOn({ ...WRONG, files: WITH_TEST, hasOurPosition: true }), "");
});

Deno.test("noteOn() says that no game plays if every method earns half", () => {
  const noteWith = (points: number) => {
    const checks = [{ name: "runs", ...fail("No game.", "") }];
    return noteOn({ ...verdictWith({ ...fail("It stayed.", ""), points }), checks });
  };
  assert.equal(noteWith(10), "The program plays no game.");
  assert.doesNotMatch(noteWith(9), /no game/);
});

Deno.test("noteOn() names the whole games only if every method passes", () => {
  const open = verdictWith({}, skipAsSlow("No results."));
  assert.equal(noteOn(open), "Whole games are open: walk.");
  assert.equal(noteOn({ ...WRONG, checks: open.checks }), "");
});

Deno.test("the sheet has a row for each student, with open points empty and explained", () => {
  const verdicts = [verdictWith({}, fail("Long.", "")), OPEN, UNOPENED];
  const sheet = SHEET_HEADING +
    verdicts.map((verdict, i) => sheetRow({ name: `É${i}`, id: `1${i}`, isLate: i === 1 }, verdict))
      .join("");
  assert.deepEqual(sheet.split("\r\n"), [
    "\ufeffStudent,ReadBoardFromFile,WriteBoardToFile,GenerateDirection,MoveWarrior,CalculateWarriorScore,DisplayResults,Total,Failed checks,Note,ID,Late,Submitted,Tests",
    "É0,10,10,10,20,20,10,80,walk,Whole games fail: walk.,10,,,",
    "É1,10,10,10,,20,10,,,Points are open. MoveWarrior: It was slow.,11,yes,,",
    "É2,,,,,,,,runs,Points are open. The zip is damaged.,12,,,",
    "",
  ]);
});

Deno.test("the sheet never makes a name a formula or two cells", () => {
  const cells = {
    "=1+1": "'=1+1",
    " @a": "' @a",
    "-1": "'-1",
    'a,"b"': '"a,""b"""',
    "a;+1": `"a;'+1"`,
    "a\n=1": "a\\u000a=1",
  };
  for (const [name, cell] of Object.entries(cells)) {
    assert.equal(sheetRow({ name }, WRONG).split(",10,")[0], cell);
  }
});

Deno.test("a file that was set aside is named in the note and in the report", () => {
  for (const verdict of [WRONG, UNOPENED]) {
    const withZip = {
      ...verdict,
      files: [{ ...WITH_TEST[0]!, path: "final.zip", reason: "not read" } as const],
    };
    assert.match(noteOn(withZip), /Set aside.*final\.zip/);
    assert.match(fullReport(withZip, { width: 80, hasColor: false }), /Set aside.*final\.zip/);
  }
});

Deno.test("noteOn() says that x is taken for the column only if two methods do so", () => {
  const one = verdictWith({ ...fail("It swapped.", ""), points: 17, lost: [SWAP] });
  assert.equal(noteOn(one), "");
  const methods = one.methods.with(4, { ...one.methods[3]!, name: "CalculateWarriorScore" });
  assert.match(noteOn({ ...one, methods }), /^MoveWarrior, Calc\w+: x is taken for the column/);
});

Deno.test("noteOn() says when an ID is in doubt", () => {
  assert.equal(noteOn({ ...WRONG, otherId: "7" }), "The ID is in doubt: it may be 7.");
});
