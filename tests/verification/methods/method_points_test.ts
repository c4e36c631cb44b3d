import assert from "node:assert/strict";
import { Random } from "../../../lib/model/random.ts";
import { MOVE_WARRIOR } from "../../../lib/verification/methods/cases/move_warrior.ts";
import { mark, pointsIn } from "../../../lib/verification/methods/method_points.ts";
import type { CallResult } from "../../../lib/verification/methods/cases/spec.ts";
import { judge, pretendCaller, RIGHT } from "./pretend_caller.ts";

Deno.test("making any one call of MoveWarrior right never lowers its points", () => {
  const random = new Random(1);
  const right = MOVE_WARRIOR.calls.map((call): CallResult<typeof call> => (
    { call, value: call.isValid, places: [call.to], files: [], printed: "" }
  ));
  const mistakes = [
    (one: typeof right[0]) => ({ value: !one.value }),
    (one: typeof right[0]) => ({ places: [one.call.from], value: random.below(2) === 0 }),
    () => ({ places: [[random.below(5), random.below(5)]] }),
    () => ({ value: undefined, trouble: "exception" }),
  ];
  const pointsOf = (all: CallResult[]) => 20 - pointsIn(mark(MOVE_WARRIOR, all).lost);
  const marksSeen = new Set<number>();
  for (let trial = 0; trial < 40; trial++) {
    const all = [...right];
    const wrong = Array.from({ length: 1 + 2 * trial }, () => random.below(all.length));
    for (const i of wrong) {
      all[i] = Object.assign({ ...all[i]! }, mistakes[random.below(4)]!(all[i]!));
    }
    // The calls are made right one by one, until all are.
    let before = pointsOf(all);
    for (const i of wrong) {
      marksSeen.add(before);
      all[i] = right[i]!;
      const after = pointsOf(all);
      assert.ok(after >= before, `trial ${trial}, call ${i}: from ${before} to ${after}`);
      before = after;
    }
    assert.equal(before, 20);
  }
  assert.ok(marksSeen.size > 15);
});

Deno.test("six methods that only throw earn nothing, whatever the exception", async () => {
  const fail = () => {
    throw "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 2";
  };
  const methods = Object.fromEntries(Object.keys(RIGHT).map((name) => [name, fail]));
  const findings = await judge(pretendCaller(methods));
  assert.deepEqual(findings.map(({ points }) => points), [0, 0, 0, 0, 0, 0]);
});

Deno.test("the source decides what is a stub, and never the points", async () => {
  const workIn = async (body: string, name = "GenerateDirection") => {
    const stubs = pretendCaller({ GenerateDirection: () => 0, ReadBoardFromFile: () => [["#"]] });
    const finding = (await judge(stubs, `int ${name}() { ${body} }`)).find((one) =>
      one.name === name
    )!;
    assert.equal(finding.points, 0);
    return finding.isTodo ? "stub" : "real";
  };
  const starter =
    'String[][] b = { {"0", "#"}, {"#", "-3"}, }; start.setX(0); exit.setY(2); return b;';
  assert.equal(await workIn(starter, "ReadBoardFromFile"), "stub");
  assert.equal(await workIn(`new Scanner(file); ${starter}`, "ReadBoardFromFile"), "real");
  for (
    const body of ["/* later */ return 0;", 'return "";', "return -1;", 'throw new Error("x;");']
  ) {
    assert.equal(await workIn(body), "stub", body);
  }
  for (
    const body of [
      "return (int) Math.random() * 8;",
      "return a + 1;",
      "throwDice();",
      "a = 1; return 0;",
    ]
  ) {
    assert.equal(await workIn(body), "real", body);
  }
});
