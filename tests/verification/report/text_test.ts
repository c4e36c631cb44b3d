import assert from "node:assert/strict";
import { VERSION } from "../../../lib/terminal/output.ts";
import { CannotRun, fail, skip, skipAsSlow, titled } from "../../../lib/verification/finding.ts";
import { summaryRow } from "../../../lib/verification/report/table.ts";
import { fullReport, reasonsFor } from "../../../lib/verification/report/text.ts";
import type { MethodFinding } from "../../../lib/verification/verdict.ts";
import { screenLines } from "../../support/verify.ts";
import { OPEN, UNOPENED, verdictWith, WITH_TEST, WRONG } from "./verdicts.ts";

const APPEARANCE = { width: 80, hasColor: false };
const LONG_GAME = fail("It was long.", "Is a 0 obeyed?");

/** A verdict in which the first `count` methods are changed. */
function withMethods(count: number, change: (i: number) => Partial<MethodFinding>) {
  const verdict = verdictWith();
  const methods = verdict.methods.map((one, i) => i < count ? { ...one, ...change(i) } : one);
  return { ...verdict, methods };
}

Deno.test("fullReport() gives the faults, then the table, then the total", () => {
  assert.equal(
    fullReport({ ...WRONG, files: WITH_TEST, hasTests: true }, APPEARANCE),
    `MoveWarrior
  It stayed. Move it.
  Lost: the steps (8).

Your tests were not run. To have them marked, add --junit with JUnit's jar.

Checked by obstacle-warrior ${VERSION}:
pass  ReadBoardFromFile      10 of 10
pass  WriteBoardToFile       10 of 10
pass  GenerateDirection      10 of 10
FAIL  MoveWarrior            12 of 20
pass  CalculateWarriorScore  20 of 20
pass  DisplayResults         10 of 10
pass  Whole games

Total: 72 of 80. Style and your own tests, 10 each, are left to the marker.
`,
  );
  assert.match(fullReport(OPEN, APPEARANCE), /It was slow.*\nopen {2}MoveWarrior\n.*Total: open/s);
});

Deno.test("fullReport() gives one line to a stub, and to a main that plays nothing", () => {
  const stub = { ...fail("It returned 0.", ""), isTodo: true };
  const starter = withMethods(6, () => ({ ...stub, points: 0 }));
  const checks = [{ name: "runs" as const, ...stub }];
  const report = fullReport({ ...starter, checks }, APPEARANCE);
  assert.match(
    report,
    /^Checked.*\n(todo .* not written yet\n){6}todo .* main plays no game yet\n\nTotal.*\n$/,
  );
  assert.match(fullReport({ ...verdictWith(), checks }, APPEARANCE), /^Checked.*\npass {2}Read/);
});

Deno.test("fullReport() gives a game's reasons only if no method fails", () => {
  const { checks } = verdictWith({}, LONG_GAME);
  const behindMethod = fullReport({ ...WRONG, checks }, APPEARANCE);
  assert.match(behindMethod, /^FAIL {2}Whole games +walk failed$/m);
  assert.doesNotMatch(behindMethod, /It was long/);
  for (const methods of [verdictWith().methods, []]) {
    assert.match(
      fullReport({ methods, checks }, APPEARANCE),
      /^Whole games: walk\n {2}It was long/,
    );
  }
});

Deno.test("fullReport() never says pass for a check that was not made", () => {
  const slow = verdictWith({}, skipAsSlow("No results."));
  assert.match(
    fullReport(slow, APPEARANCE),
    /^Whole games: walk\n.*--timeout.*\nopen {2}Whole games.*still wrong\. Whole games are open: walk\.\n$/s,
  );
  assert.match(summaryRow("a", 1, slow, APPEARANCE), /^open {2}a {2}80 of 80 {2}walk ran out/);
  assert.doesNotMatch(
    fullReport({ ...WRONG, checks: slow.checks }, APPEARANCE),
    /--timeout|pass {2}Whole/,
  );
  assert.match(
    fullReport(verdictWith({}, skip("No need.")), APPEARANCE),
    /Whole games +walk skipped\n/,
  );
});

Deno.test("fullReport() begins with a compile error, under its own heading", () => {
  const exhibit = titled("javac says:", ["no"]);
  const notRun = new CannotRun("It is wrong.", "", { exhibit, heading: "Compile error" });
  const report = fullReport({ ...UNOPENED, notRun }, APPEARANCE);
  assert.match(report, /^Compile error\n {2}It is wrong\.\n {2}javac says:\n {4}no\n\nChecked/);
});

Deno.test("fullReport() shows a fault once, however many methods it spoils", () => {
  const swapped = withMethods(3, (i) => ({ ...fail(`Call ${i} is wrong.`, ""), origin: "swap" }));
  assert.match(
    fullReport(swapped, APPEARANCE),
    /^Read\w+, Write\w+, Gen\w+\n.*Call 0 is wrong\.\n\nChecked/,
  );
  const notStatic = withMethods(6, () => fail("It is not static.", ""));
  assert.equal(fullReport(notStatic, APPEARANCE).match(/not static/g)!.length, 1);
});

Deno.test("fullReport() puts exhibits side by side, or leaves some out, to fit the screen", () => {
  const reportWith = (methods: number, height: number, width: number, keep?: "first") => {
    const exhibits = ["A:", "B:"].map((title) =>
      titled(title, new Array(height).fill("#".repeat(width)), keep)
    );
    const wrong = withMethods(methods, (i) => fail(`Call ${i} is wrong.`, "", ...exhibits));
    const report = fullReport(wrong, APPEARANCE);
    assert.ok(screenLines(report) <= 23, report);
    return report.match(/[AB]:|\n(?= +B:)/g)?.join("");
  };
  assert.equal(reportWith(1, 2, 9), "A:\nB:");
  assert.equal(reportWith(1, 9, 9), "A:B:");
  assert.equal(reportWith(1, 9, 60), "A:");
  assert.equal(reportWith(1, 40, 150, "first"), "A:");
  // A board is shown whole or not at all.
  assert.equal(reportWith(1, 40, 9), undefined);
  assert.equal(reportWith(2, 9, 9, "first"), "A:A:");
});

Deno.test("a class's report shows each total, and a skip for a timeout", () => {
  assert.equal(summaryRow("a", 2, WRONG, APPEARANCE), "FAIL  a   72 of 80  MoveWarrior failed\n");
  assert.match(summaryRow("a", 2, OPEN, APPEARANCE), /^open {2}a +MoveWarrior ran out of time/);
  const reportWith = (walk: typeof LONG_GAME) =>
    reasonsFor("a", verdictWith({}, walk), false, APPEARANCE);
  assert.match(reportWith(skipAsSlow("No results.")), /^\n== a\nWhole games: walk\n.*--timeout/);
  assert.equal(reportWith(skip("Not needed.")), "");
});

Deno.test("a class's report ends with the reasons, or with the notes if it has files", () => {
  assert.match(reasonsFor("a", WRONG, false, APPEARANCE), /It stayed/);
  assert.equal(
    reasonsFor("a", WRONG, true, APPEARANCE) + reasonsFor("b", OPEN, true, APPEARANCE),
    "\nLook at b\n  Points are open. MoveWarrior: It was slow.\n",
  );
});

Deno.test("fullReport() says when --replay found no draws, even if a check fails", () => {
  const replay = { name: "replay" as const, ...skip("It printed no draws.") };
  for (const { methods, checks } of [verdictWith(), verdictWith({}, LONG_GAME)]) {
    assert.match(
      fullReport({ methods, checks: [...checks, replay] }, APPEARANCE),
      /^It printed no draws/m,
    );
  }
});

Deno.test("fullReport() ends with what is still wrong, though the points are all there", () => {
  const report = fullReport(verdictWith({}, LONG_GAME), APPEARANCE);
  assert.match(
    report,
    /\nTotal: 80 of 80, but something is still wrong\. Whole games fail: walk\.\n$/,
  );
});

Deno.test("fullReport() gives methods with one reason one line, after the methods' faults", () => {
  const methods = WRONG.methods.map(({ name }, i) => (
    { name, gap: { says: "{has|have} no assertion that can fail.", tests: [`test${i % 2}`] } }
  ));
  const report = fullReport(
    { ...WRONG, tests: { points: 0, maxPoints: 10, seen: "", methods } },
    APPEARANCE,
  );
  assert.match(
    report,
    /^MoveWarrior\n.*\nYour tests\n {2}All six: test0, test1 have no .*fail\.\n\nChecked/s,
  );
  assert.match(report, /^FAIL {2}Your tests +0 of 10 .*\n\nTotal: 72 of 80, and 0 of 10 for/m);
});

Deno.test("fullReport() breaks a quoted line that is wider than the window", () => {
  const quoted = titled("It printed:", ["word ".repeat(30), "#".repeat(150)]);
  const report = fullReport(verdictWith({}, fail("Long.", "", quoted)), APPEARANCE);
  assert.deepEqual(report.split("\n").filter(({ length }) => length > 80), []);
  assert.deepEqual([report.match(/word/g)!.length, report.match(/#/g)!.length], [30, 150]);
});

Deno.test("fullReport() quotes javac on an empty if, but only if something fails", () => {
  const emptyIfs = ["Main.java:43"];
  assert.match(fullReport({ ...verdictWith({}, LONG_GAME), emptyIfs }, APPEARANCE), /javac .*:43/);
  assert.doesNotMatch(fullReport({ ...verdictWith(), emptyIfs }, APPEARANCE), /javac/);
});

Deno.test("fullReport() shows a mistake of main's own behind a wrong method", () => {
  const { checks } = verdictWith({}, { ...LONG_GAME, isInMain: true });
  assert.match(fullReport({ ...WRONG, checks }, APPEARANCE), /It stayed.*It was long/s);
});
