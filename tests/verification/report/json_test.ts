import assert from "node:assert/strict";
import { VERSION } from "../../../lib/terminal/output.ts";
import { fail, skipAsSlow } from "../../../lib/verification/finding.ts";
import { verdictJson } from "../../../lib/verification/report/json.ts";
import { OPEN, verdictWith, WITH_TEST, WRONG } from "./verdicts.ts";

Deno.test("verdictJson() gives each method's points, and null where they are open", () => {
  const [wrong, open, failedGame] = [WRONG, OPEN, verdictWith({}, fail("Long.", ""))]
    .map((verdict) => JSON.parse(verdictJson("a", verdict, 8)));
  assert.deepEqual(wrong.methods[3], {
    name: "MoveWarrior",
    status: "fail",
    message: "It stayed. Move it.\nLost: the steps (8).",
    points: 12,
    maxPoints: 20,
  });
  assert.deepEqual([wrong.ok, wrong.points, wrong.maxPoints], [false, 72, 80]);
  assert.deepEqual([open.methods[3].points, open.points, open.maxPoints], [null, null, 80]);
  assert.deepEqual([failedGame.ok, failedGame.points, failedGame.version], [false, 80, VERSION]);
});

Deno.test("verdictJson() names the sources that were left out, under runs", () => {
  const files = [{ ...WITH_TEST[0]!, path: "App.java", reason: "not used" as const }];
  const { checks, tests } = JSON.parse(verdictJson("a", { ...WRONG, files, hasTests: false }, 8));
  assert.match(checks[0].message, /left out: App\.java\. No JUnit tests were found\.$/);
  assert.equal(tests, null);
});

Deno.test("verdictJson() is ok only for a pass, and not for what is open", () => {
  const verdicts = [verdictWith(), OPEN, verdictWith({}, skipAsSlow("No results."))];
  assert.deepEqual(verdicts.map((one) => JSON.parse(verdictJson("a", one, 8)).ok), [
    true,
    false,
    false,
  ]);
});
