import assert from "node:assert/strict";
import { workIn } from "../../../lib/verification/work/work.ts";
import { type Files, uploadsOf } from "../../support/entries.ts";
import { workOf } from "../../support/java_sketches.ts";

function testOf(body: string) {
  return `class MainTest { ${
    [1, 2, 3, 4, 5].map((i) => `@Test void t${i}() { ${body} }`).join(" ")
  } }`;
}

function chosen(files: Files) {
  const { tests, error } = workIn(uploadsOf({ "Main.java": workOf("Main"), ...files }));
  assert.equal(error, undefined);
  return tests.failure?.message ?? tests.sources.map(({ path }) => path).join();
}

Deno.test("real tests win over the exercise's empty ones, and two real ones leave it open", () => {
  assert.equal(
    chosen({ "a/MainTest.java": testOf("a();"), "b/MainTest.java": testOf("") }),
    "a/MainTest.java",
  );
  assert.match(
    chosen({ "a/MainTest.java": testOf("a();"), "b/MainTest.java": testOf("b();") }),
    /they differ/,
  );
});

Deno.test("tests may be inside Main, and tests without JUnit are left to the marker", () => {
  assert.equal(chosen({ "Main.java": workOf("Main", "@Test void a() { }") }), "Main.java");
  assert.match(chosen({ "Tester.java": "class Tester { }" }), /no JUnit test in Tester\.java/);
});

Deno.test("tests that we cannot compile or open leave the points open, unless there are others", () => {
  const test = testOf("a();");
  const files = {
    "MainTest.java.txt": test,
    "tests.txt": test,
    "MainTest.java": [...test].join("\0"),
    "a.rar": "",
  };
  for (const [path, content] of Object.entries(files)) {
    assert.ok(chosen({ [path]: content }).startsWith(`They may be in ${path},`), path);
  }
  assert.equal(chosen({ "a.rar": "", "MainTest.java": test }), "MainTest.java");
  assert.equal(chosen({ "README.txt": "Each test has @Test." }), "");
});

Deno.test("too much data for a test leaves only the tests open", () => {
  const files = { "MainTest.java": testOf('a("a.wav");'), "a.wav": new Uint8Array(2 ** 22 + 1) };
  assert.match(chosen(files), /limit of 4 MiB/);
});
