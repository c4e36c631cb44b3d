// What becomes of tests that are never run.

import assert from "node:assert/strict";
import { CannotRun } from "../../../lib/verification/finding.ts";
import { JUnitJar } from "../../../lib/verification/own_tests/junit.ts";
import { judgeTests, type TestTools } from "../../../lib/verification/own_tests/own_tests.ts";
import type { Verdict } from "../../../lib/verification/verdict.ts";
import { workIn } from "../../../lib/verification/work/work.ts";
import { type Files, uploadsOf } from "../../support/entries.ts";
import { workOf } from "../../support/java_sketches.ts";
import { fileTest } from "../../support/scratch.ts";
import { zipOf } from "../../support/zip.ts";
import { OPEN, UNOPENED, verdictWith } from "../report/verdicts.ts";

const MAIN = { "Main.java": workOf("Main") };
const TEST = "class T { @Test void a() { } }";

async function judged(files: Files, verdict: Verdict = verdictWith()) {
  const asked: string[] = [];
  const failure = new CannotRun("It does not compile.", "", { forMarker: "T.java:1" });
  const tools = {
    java: { find: () => (asked.push("javac"), Promise.reject(failure)) },
    jar: { prove: () => asked.push("jar") },
    limits: {},
  } as unknown as TestTools;
  const { points, seen } = await judgeTests(
    workIn(uploadsOf(files)),
    Promise.resolve(verdict),
    tools,
  );
  return `${points}, after ${asked.join(" and ")}: ${seen}`;
}

Deno.test("no tests earn 0, and tests that cannot be run are open, once the jar is proven", async () => {
  const withTest = { ...MAIN, "T.java": TEST };
  assert.match(await judged(MAIN), /^0, after jar: No tests/);
  assert.match(await judged(MAIN, UNOPENED), /^0, after jar/);
  assert.match(await judged({ "T.java": TEST }, UNOPENED), /^null, after jar: .*program could not/);
  assert.match(await judged({ "a.pdf": "" }, UNOPENED), /^null, after jar/);
  assert.match(await judged({ ...MAIN, "T.java.txt": TEST }), /^null, after jar: They may be in/);
  assert.match(await judged({ ...withTest, "b/T.java": `${TEST};` }), /^null, after jar: .*differ/);
  assert.match(
    await judged(withTest),
    /^null, after javac and jar: They do not compile: T\.java:1/,
  );
  assert.match(await judged(withTest, OPEN), /^null, .*a method is open/);
});

fileTest("a jar must have JUnit's launcher, and brings the jars that it names", (scratch) => {
  const jarOf = (files: Files) =>
    new JUnitJar(scratch.write("a.jar", zipOf(files)), scratch.folder);
  assert.throws(() => jarOf({ "org/junit/Test.class": "" }), /not the jar/);
  scratch.write(
    "b.jar",
    zipOf({ "META-INF/MANIFEST.MF": "Class-Path: a.jar c.j\r\n ar none.jar\n" }),
  );
  scratch.write("c.jar", "");
  const { jars } = jarOf({
    "org/junit/platform/launcher/Launcher.class": "",
    "META-INF/MANIFEST.MF": "Class-Path: b.jar\n",
  });
  assert.equal(jars.length, 3);
});
