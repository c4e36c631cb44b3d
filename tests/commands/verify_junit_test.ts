// The student's own tests, under the real JUnit.

import assert from "node:assert/strict";
import { fileEntry } from "../../lib/verification/submissions/folder.ts";
import { openZip } from "../../lib/verification/submissions/zip.ts";
import type { Files } from "../support/entries.ts";
import { javaMethods, javaSolution } from "../support/java_solution.ts";
import { jsonLines, processTest } from "../support/process.ts";
import { JUNIT, type Scratch } from "../support/scratch.ts";
import { verify } from "../support/verify.ts";
import { zipOf } from "../support/zip.ts";

const FOUR = "import static org.junit.Assert.*; import org.junit.*;";
const FIVE = "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;";
const REAL = {
  read: 'assertEquals("-3", ReadBoardFromFile("Board.dat", at, at)[1][1]);',
  write: 'WriteBoardToFile("out.dat", board); assertTrue(new java.io.File("out.dat").exists());',
  draw: "assert GenerateDirection() < 8;",
  move: "assertFalse(MoveWarrior(0, board, at));",
  score: "assertEquals(1, CalculateWarriorScore(0, at, board));",
  display: 'assertTrue(DisplayResults(5, 9, 3, board).contains("9 valid"));',
};

/** Each test is on a line of its own, and the first is on line 3. */
function suiteOf(bodies: Record<string, string>, imports = FOUR) {
  const tests = Object.entries(bodies)
    .map(([name, body]) => `@Test public void ${name}() throws Exception { ${body} }`);
  return `package game; ${imports} import static game.Warrior.*; public class WarriorTest {
    String[][] board = {{"#", "-3"}, {"0", "#"}}; Position at = new Position(0, 0);
    ${tests.join("\n")} }`;
}

function write(scratch: Scratch, suite: string, changes = {}, more: Files = {}) {
  const source = javaMethods({ "private static": "static", ...changes });
  const files = { "Warrior.java": source, "WarriorTest.java": suite, ...more };
  for (const [path, content] of Object.entries(files)) scratch.write(`work/${path}`, content);
}

async function verdictOn(scratch: Scratch, flags: string[] = []) {
  const [verdict] = jsonLines(
    await verify(scratch, ["work", "--json", "--junit", JUNIT, ...flags]),
  );
  const why = verdict.tests.methods.map(({ message }: { message: string }) => message);
  return { ...verdict, why };
}

for (const [version, imports] of [["4", FOUR], ["5", FIVE]]) {
  processTest(`six real tests of JUnit ${version} earn 10 points`, async (scratch) => {
    // The file that a test wrote at home must not cover for a writer that does nothing.
    write(scratch, suiteOf(REAL, imports), {}, { "out.dat": "" });
    const { points, tests, why } = await verdictOn(scratch);
    assert.deepEqual([points, tests.points, tests.status, why.join("")], [80, 10, "pass", ""]);
  }, ["junit"]);
}

processTest("each method that is not tested gets its reason", async (scratch) => {
  write(
    scratch,
    suiteOf({
      score: `assertEquals(2, CalculateWarriorScore(0, at, board)); ${REAL.display}`,
      draw: "assertNotEquals(GenerateDirection(), GenerateDirection());",
      move: "MoveWarrior(0, board, at);",
      read: REAL.read.replace("-3", "own"),
    }),
    {},
    { "board.dat": "2 2 0 0 1 1 # # # own" },
  );
  const { tests, why } = await verdictOn(scratch);
  assert.match(tests.message, /only sometimes does not count: draw\.$/);
  assert.deepEqual([tests.points, ...why], [
    2,
    "",
    "no test calls it",
    "its test passes only sometimes",
    "its test passes when it does nothing",
    "its test fails on a method that is right\nWarriorTest.java:3: expected:<2> but was:<1>",
    "its test fails too early\nWarriorTest.java:3: expected:<2> but was:<1>",
  ]);
}, ["junit"]);

processTest(
  "a test that finds a real fault counts, and one that passes a stub does not",
  async (scratch) => {
    write(scratch, suiteOf({ ...REAL, draw: "assertEquals(3, GenerateDirection());" }), {
      "(int) (Math.random() * 8)": "3",
      '"#") ? 1': '"#") ? 2',
      "int x = at.x": "if (direction == 0) System.exit(0); int x = at.x",
    });
    const { tests, why } = await verdictOn(scratch);
    assert.deepEqual([tests.points, why.join()], [8, ",,its test passes a stub,,,"]);
  },
  ["junit"],
);

processTest("a test that hangs, exits or reaches outside costs only itself", async (scratch) => {
  const outside = JSON.stringify(scratch.write("private.txt", "kept"));
  const others = {
    hangs: "while (true) {}",
    exits: "System.exit(0);",
    reaches: `new java.io.PrintWriter(${outside}).close();`,
  };
  write(scratch, suiteOf({ ...others, ...REAL }));
  const { points, tests, checks } = await verdictOn(scratch, ["--timeout=8"]);
  assert.deepEqual([points, tests.points, scratch.read("private.txt")], [80, 10, "kept"]);
  assert.match(checks[0].message, /not allowed to change .*private\.txt/);
}, ["junit"]);

processTest("tests that cannot be run are open, and no tests is 0", async (scratch) => {
  const suites = { a: suiteOf({ broken: "a" }), b: suiteOf(REAL).replace("public class", "class") };
  for (const [name, suite] of Object.entries(suites)) {
    scratch.write(`${name}/Warrior.java`, javaMethods({ "private static": "static" }));
    scratch.write(`${name}/tests.zip`, zipOf({ "WarriorTest.java": suite }));
  }
  scratch.write(
    "c/Warrior.java",
    javaSolution({ "import java.io.*;": "import java.io.*; import org.junit.Test;" }),
  );
  const { code, stdout } = await verify(scratch, [
    "a",
    "b",
    "c",
    "--junit",
    JUNIT,
    "--output=marks",
  ]);
  const [, a, b, c] = scratch.read("marks/marks.csv").split("\r\n");
  assert.match(
    a!,
    /,80,runs,.*Tests are open\. They do not compile: .*WarriorTest\.java:3: error.*,$/,
  );
  assert.match(b!, /,80,runs,.*Tests are open\. JUnit finds no test.*,$/);
  assert.match(c!, /,80,,,,,,0$/);
  assert.match(stdout, /^FAIL {2}c {2}80 of 80 {2}tests 0 of 10$/m);
  assert.equal(code, 1);
}, ["junit"]);

processTest("a jar that is of no use gets one error, and nobody is run", async (scratch) => {
  for (const name of ["a", "b"]) scratch.write(`${name}/Warrior.java`, javaMethods());
  scratch.write("other.jar", zipOf({ "org/junit/Test.class": "" }));
  scratch.write("hollow.jar", zipOf({ "org/junit/platform/launcher/Launcher.class": "" }));
  const errors = {
    none: /cannot read none/,
    other: /not the jar/,
    hollow: /cannot run tests on JDK/,
  };
  for (const [name, error] of Object.entries(errors)) {
    for (const paths of [["a"], ["a", "b", "--output=marks"]]) {
      const { code, stdout, stderr } = await verify(scratch, [...paths, `--junit=${name}.jar`]);
      assert.match(stderr, error);
      assert.deepEqual([code, stdout, stderr.split("\n").length], [1, "", 2]);
    }
  }
  assert.ok(!scratch.names().includes("marks"));
  assert.equal((await verify(scratch, ["--junit=other.jar", "--", "java"])).code, 2);
}, ["jdk"]);

processTest("a jar needs engines that start, but not its own listeners", async (scratch) => {
  const launcher = "org/junit/platform/launcher/Launcher.class";
  const lacking = (service: string) => {
    const jar = zipOf({
      [launcher]: openZip(fileEntry(JUNIT, JUNIT)).find(({ path }) => path === launcher)!.read(),
      "META-INF/MANIFEST.MF": `Class-Path: ${JUNIT}\n`,
      [`META-INF/services/org.junit.platform.${service}`]: "not.There",
    });
    return verify(scratch, ["empty", `--junit=${scratch.write("own.jar", jar)}`]);
  };
  scratch.write("empty/notes.txt", "");
  assert.match((await lacking("engine.TestEngine")).stderr, /cannot run tests .*not\.There/);
  assert.match((await lacking("launcher.TestExecutionListener")).stdout, /no source to compile/);
}, ["junit"]);
