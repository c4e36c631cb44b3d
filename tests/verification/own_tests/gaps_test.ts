// What a student is told of tests that have not earned their share.

import assert from "node:assert/strict";
import { scan } from "../../../lib/verification/java/scan.ts";
import { TestCode } from "../../../lib/verification/own_tests/test_code.ts";
import type { TestResult } from "../../../lib/verification/own_tests/test_log.ts";
import { codeOf, FAILS, marked, PASSES, type Test } from "./pretend_suite.ts";

const MOVES = "MoveWarrior(1);";
const hides: Test = ({ spoil }) => ({ hasThrown: spoil?.value === "true" });
const callsNothing = () => ({ calls: [] });
const failsEarly = () => ({ ...FAILS, calls: [] });

const GAPS: [test: Test, members: string, words: RegExp][] = [
  [() => PASSES, `void t() { ${MOVES} }`, /^t has no assertion/],
  [
    () => PASSES,
    "void t() { try { fail(); } catch (E e) { } }",
    /^t does not fail when MoveW.*true, or .*false\.$/,
  ],
  [
    hides,
    "void t() { try { fail(); } catch (E e) { } }",
    /^t passes when .* a catch takes the failure/,
  ],
  [hides, "void t() { assert a; }", /^t does not fail/],
  [() => FAILS, "void t() { a(); fail(); }", /^t ends with fail/],
  [() => FAILS, "void t() { if (a) return; a(); fail(); }", /^t fails on right code/],
  [() => FAILS, "@Test(expected = E.class) void t() { fail(); }", /^t fails on right code/],
  [() => ({ outcome: "skipped", calls: [] }), `@Test void t() { ${MOVES} }`, /^t is skipped/],
  [failsEarly, `@Test void t() { help(); } int help() { ${MOVES} }`, /^t fails on right code/],
  [
    () => ({ ...failsEarly(), name: "A" }),
    `@Before void a() { ${MOVES} } void b() { }`,
    /^A fails on right code/,
  ],
  [failsEarly, "@Test void t() { other(); }", /^not called/],
  [callsNothing, `@Test void t() { if (false) ${MOVES} }`, /^not called/],
  [callsNothing, `public void u() { ${MOVES} }`, /^u needs @Test/],
  [() => FAILS, `public void u() { ${MOVES} }`, /^t fails on right code/],
  [callsNothing, `@Before void u() { ${MOVES} } int v() { ${MOVES} }`, /^not called/],
  [callsNothing, `@Test void t() { if (false) u(); } void u() { ${MOVES} }`, /^not called/],
  [callsNothing, `@Test private void u() { ${MOVES} }`, /^u is not run by JUnit/],
];

for (const [t, members, words] of GAPS) {
  Deno.test(`the tests of ${members} are told ${words}`, async () => {
    assert.match((await marked({ t }, { code: codeOf(members) })).gaps[3]!, words);
  });
}

Deno.test("if JUnit finds no test, the points are open and a missing @Test is named", async () => {
  const { points, seen } = await marked({}, { code: codeOf(`void u() { ${MOVES} }`) });
  assert.deepEqual([points, /no @Test above u\./.test(seen)], [null, true]);
  assert.match((await marked({})).seen, /a public class/);
});

const FAILURES: [failure: Partial<TestResult>, words: RegExp][] = [
  [
    { message: "AssertionError", line: "A.java:2" },
    /at A\.java:2\. AssertionError\nassertTrue\(a\);/,
  ],
  [{ message: "x".repeat(200) }, /code\. x{90}\.\.\.$/],
  [{ message: "expected:<Position@1> but was:<Position@2>" }, /Position has no equals/],
  [{ texts: ["a\r\nb c\r\n", "a\nb  c\n"] }, /\nexpected: "b c\\n"\nbut was: {2}"b {2}c\\n"$/],
  [{ texts: ["a\r\n", "a\n"] }, /"a\\r\\n"\n.*"a\\n"$/],
  [{ texts: [`${"x".repeat(99)}a`, "x".repeat(99)] }, /expected: \.\.\."x{25}a"/],
  [
    { refusals: [{ kind: "missing file", name: "a.dat" }] },
    /needs a\.dat, which was not handed in/,
  ],
  [{ refusals: [{ kind: "missing file", name: "~/a.dat" }] }, /only on its author's computer/],
  [{ refusals: [{ kind: "write", name: "C:/a.dat" }] }, /only on its author's computer/],
  [{ refusals: [{ kind: "read", name: "C:/a.dat" }], texts: ["a", "b"] }, /expected: "a"/],
];

Deno.test("a failure is put into words that its author can act on", async () => {
  const code = codeOf("void t() {\n  assertTrue(a);\n}");
  for (const [failure, words] of FAILURES) {
    assert.match((await marked({ t: () => ({ ...FAILS, ...failure }) }, { code })).gaps[3]!, words);
  }
});

Deno.test("TestCode tells a test that checks something from one that does not", () => {
  const checks = (method: string) => {
    const helpers =
      "void same() { assert a; } void show() { print(); } int displayResults() { fail(); }";
    const program = scan(
      "Main.java",
      "class Main { int MoveWarrior(int a) { throw e; } void main() { throw e; } }",
    );
    const tests = scan(
      "A.java",
      `class A { ${method} ${helpers} } class B { void t() { fail(); } }`,
    );
    return new TestCode([tests], [program]).checksSomething("A#t");
  };
  const real = ["assertThat(a, b);", "assert a;", "if (a) fail();", "throw e;", "same();"]
    .concat("rule.expect(A.class);", "errors.checkThat(a, b);", "displayResults();");
  for (const body of real) assert.ok(checks(`@Test void t() { ${body} }`), body);
  assert.ok(checks("@Test(expected = A.class) void t() { }"));
  assert.ok(checks("@Test void t() { } @After void u() { same(); }"));
  const empty = ["show();", "// assert a;\n", 'assertTrue("Fine", true);', "MoveWarrior(1);"]
    .concat("main();", "int expected = 1;");
  for (const body of empty) assert.ok(!checks(`@Test void t() { ${body} }`), body);
});

Deno.test("TestCode tells a test that times itself", () => {
  const code = codeOf("void t() { u(); } void u() { System.nanoTime(); } void v() { }");
  assert.deepEqual(["A#t", "A#v", "A#w"].map((test) => code.readsClock(test)), [
    true,
    false,
    false,
  ]);
});
