import assert from "node:assert/strict";
import { fail, type Finding, skipAsSlow } from "../../../lib/verification/finding.ts";
import { SWAP } from "../../../lib/verification/methods/method_points.ts";
import { noteOn } from "../../../lib/verification/report/note.ts";
import { SHEET_HEADING, sheetRow } from "../../../lib/verification/report/marks/sheet.ts";
import { fullReport } from "../../../lib/verification/report/text.ts";
import type { Reason } from "../../../lib/verification/roles.ts";
import type { Verdict } from "../../../lib/verification/verdict.ts";
import { OPEN, UNOPENED, verdictWith, WITH_TEST, WRONG } from "./verdicts.ts";

Deno.test("noteOn() names real work under half, and no stub, test or unused class", () => {
  const lowWith = (points: number, more = {}) =>
    verdictWith({ ...fail("It stayed.", ""), points, ...more });
  assert.match(noteOn(lowWith(9)), /^MoveWarrior: real work/);
  assert.deepEqual([noteOn(lowWith(10)), noteOn(lowWith(0, { isTodo: true }))], ["", ""]);
  const missing = lowWith(0, { isTodo: true, isMissing: true });
  assert.match(noteOn(missing), /^MoveWarrior: not written, but the game plays/);
  assert.equal(
    noteOn({ ...missing, checks: [{ name: "runs" as const, ...fail("No game.", "") }] }),
    "",
  );
  assert.equal(noteOn({ ...WRONG, files: WITH_TEST, hasOurPosition: true }), "");
});

Deno.test("noteOn() says that a game has no results if every method earns half", () => {
  const noteWith = (points: number, isTodo = false) => {
    const checks = [{ name: "runs" as const, ...fail("No game.", ""), isTodo }];
    return noteOn({ ...verdictWith({ ...fail("It stayed.", ""), points }), checks });
  };
  assert.match(noteWith(10), /^The program shows no results/);
  assert.equal(noteWith(10, true), "The program plays no game.");
  assert.doesNotMatch(noteWith(9), /program/);
});

Deno.test("behind a wrong method, noteOn() names only games that are open or main's own", () => {
  const behindSlip = (walk: Finding) => noteOn({ ...WRONG, checks: verdictWith({}, walk).checks });
  assert.equal(behindSlip(skipAsSlow("No results.")), "Whole games are open: walk.");
  assert.equal(behindSlip(fail("Long.", "")), "");
  const inMain = { ...fail("Long.", ""), isInMain: true };
  assert.equal(behindSlip(inMain), "main is wrong too: walk.");
  assert.match(behindSlip({ ...inMain, wrongLine: "Main.java:3" }), /walk, at Main\.java:3\.$/);
});

Deno.test("noteOn() says why tests are open, and passes on each doubt about them once", () => {
  const tests = { points: null, maxPoints: 10, seen: "They hang", methods: [] };
  assert.equal(noteOn({ ...WRONG, tests }), "Tests are open. They hang.");
  assert.doesNotMatch(noteOn({ ...UNOPENED, tests }), /Tests/);
  const methods = WRONG.methods.map(({ name }) => ({
    name,
    gap: { tests: [], says: "", forMarker: "A." },
  }));
  assert.equal(
    noteOn({ ...WRONG, tests: { ...tests, points: 5, methods, forMarker: "B." } }),
    "A. B.",
  );
});

Deno.test("noteOn() sends the marker to the files that may hold the work", () => {
  const zero = {
    ...WRONG,
    methods: WRONG.methods.map((one) => ({ ...one, points: 0, isTodo: true })),
  };
  const noteWith = (verdict: Verdict, reason: Reason, isCopied = true) =>
    noteOn({
      ...verdict,
      files: [...verdict.notRun ? [] : WITH_TEST, { path: "x", reason, isCopied }],
    });
  assert.match(
    noteWith(zero, "newer upload"),
    /^The total is 0\. All six: not written.* Earlier uploads: x\.$/,
  );
  assert.doesNotMatch(noteWith(zero, "starter") + noteWith(zero, "newer upload", false), /x\./);
  assert.equal(noteWith(WRONG, "newer upload") + noteWith(WRONG, "other kind"), "");
  assert.match(noteWith(UNOPENED, "other kind"), /damaged\. It also holds: x\.$/);
  assert.match(noteWith(UNOPENED, "data") + noteWith(UNOPENED, "test", false), /^[^:]*$/);
  assert.match(noteWith(WRONG, "not read", false), /^Set aside.* Not copied to sources\/: x\.$/);
  assert.doesNotMatch(noteWith(WRONG, "not read"), /Not copied/);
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
