// The rule for tests, with rounds that are only pretended.

import assert from "node:assert/strict";
import { scan } from "../../../lib/verification/java/scan.ts";
import { METHOD_NAMES } from "../../../lib/verification/method_names.ts";
import { PLAIN } from "../../../lib/verification/own_tests/conditions.ts";
import { gatherEvidence } from "../../../lib/verification/own_tests/evidence.ts";
import type { TestResult } from "../../../lib/verification/own_tests/round_results.ts";
import type { Round, RoundOutcome } from "../../../lib/verification/own_tests/rounds.ts";
import { TestCode } from "../../../lib/verification/own_tests/test_code.ts";
import { markTests } from "../../../lib/verification/own_tests/test_points.ts";
import { WholeRounds } from "../../../lib/verification/own_tests/whole_rounds.ts";
import { verdictWith } from "../report/verdicts.ts";

function resultOf(outcome: TestResult["outcome"], id = "A/test", calls = METHOD_NAMES): TestResult {
  return { id, name: id.replace("/", "#"), outcome, calls, refusals: [], message: "", line: "" };
}

async function marked(play: (round: Round) => Partial<RoundOutcome>, more = {}) {
  const run = (round: Round) =>
    Promise.resolve({ results: [], slowestMs: 0, written: [], ...play(round) });
  const code = new TestCode([], []);
  const plan = { conditions: [PLAIN], stubs: [], code, repeatMs: Infinity, ...more };
  const evidence = await gatherEvidence(new WholeRounds(run, 10_000), plan);
  return markTests(evidence, verdictWith().methods, code);
}

function failsIf(isCaught: (round: Round) => unknown) {
  return (round: Round) => ({ results: [resultOf(isCaught(round) ? "failed" : "passed")] });
}

Deno.test("each method is spoiled in two ways, and each way earns half of its share", async () => {
  for (const name of METHOD_NAMES) {
    const values = new Set<string>();
    await marked(failsIf(({ spoil }) => spoil?.method === name && values.add(spoil.value)));
    assert.equal(values.size, 2, name);
    const missed = [...values][1];
    const { points, methods } = await marked(
      failsIf(({ spoil }) => spoil && !(spoil.method === name && spoil.value === missed)),
    );
    assert.deepEqual([points, methods.filter(({ gap }) => gap).map((one) => one.name)], [9, [
      name,
    ]]);
  }
});

Deno.test("trouble in any round leaves the points open, and is never a catch", async () => {
  let count = 0;
  await marked((round) => (count++, failsIf(({ spoil }) => spoil)(round)));
  for (let bad = 0; bad < count; bad++) {
    let rounds = 0;
    const play = (round: Round) =>
      rounds++ === bad ? { trouble: "Java ended." } : failsIf(({ spoil }) => spoil)(round);
    await assert.rejects(marked(play), /Java ended/);
  }
});

Deno.test("a class whose set-up fails has caught it, and a test that is only missing has not", async () => {
  const pointsWith = async (...results: TestResult[]) =>
    (await marked(({ spoil }) => ({ results: spoil ? results : [resultOf("passed")] }))).points;
  assert.equal(await pointsWith(resultOf("failed", "A")), 10);
  assert.equal(await pointsWith(), 0);
  assert.equal(await pointsWith(resultOf("skipped"), resultOf("failed", "A/te")), 0);
});

Deno.test("a stub's test counts only if that stub makes it fail, and not another", async () => {
  const stubs = ["ReadBoardFromFile", "MoveWarrior"];
  const conditions = [PLAIN, { ...PLAIN, replaced: stubs }];
  const { methods } = await marked(
    failsIf(({ spoil, replaced }) => spoil || !replaced.includes(stubs[0]!)),
    { stubs, conditions },
  );
  assert.deepEqual(methods.filter(({ gap }) => gap).map(({ name }) => name), ["MoveWarrior"]);
});

Deno.test("a test that only needs a file which we took away has not caught the writer", async () => {
  const conditions = [{ ...PLAIN, files: { "out.dat": "" } }];
  const play = (round: Round) => ({
    ...failsIf(({ files }) => !("out.dat" in files))(round),
    written: ["out.dat"],
  });
  assert.equal((await marked(play, { conditions })).points, 0);
});

Deno.test("a test that may return before its last fail() is not taken for unfinished", () => {
  const endsInFail = (body: string) =>
    new TestCode([scan("A.java", `class A { void t() { ${body} fail(); } }`)], []).endsInFail(
      "A#t",
    );
  assert.deepEqual(["call();", "if (call()) return; call();"].map(endsInFail), [true, false]);
});

Deno.test("a broken class leaves the points open, unless the others have earned them all", async () => {
  const pointsIf = async (isCaught: (round: Round) => unknown) =>
    (await marked((round) => ({
      results: [resultOf("broken", "B", []), ...failsIf(isCaught)(round).results],
    }))).points;
  assert.deepEqual([await pointsIf(({ spoil }) => spoil), await pointsIf(() => false)], [10, null]);
});

Deno.test("TestCode tells a test that checks something from one that does not", () => {
  const checks = (method: string) => {
    const helpers = "void same() { assert a; } void show() { print(); }";
    const program = scan("Main.java", "class Main { int MoveWarrior(int a) { throw e; } }");
    const tests = scan(
      "A.java",
      `class A { ${method} ${helpers} } class B { void t() { fail(); } }`,
    );
    return new TestCode([tests], [program]).checksSomething("A#t");
  };
  const real = [
    "assertThat(a, b);",
    "assert a;",
    "if (a) fail();",
    "throw e;",
    "same();",
    "rule.expect(A.class);",
  ];
  for (const body of real) assert.ok(checks(`@Test void t() { ${body} }`), body);
  assert.ok(checks("@Test(expected = A.class) void t() { }"));
  const empty = [
    "show();",
    "// assert a;\n",
    'assertTrue("Fine", true);',
    "MoveWarrior(1);",
    "int expected = 1;",
  ];
  for (const body of empty) assert.ok(!checks(`@Test void t() { ${body} }`), body);
});
