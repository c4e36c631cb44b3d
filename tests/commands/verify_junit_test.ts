// The student's own tests, under the real JUnit.

import assert from "node:assert/strict";
import { join } from "node:path";
import { SIX_METHODS } from "../../lib/verification/methods/cases/six.ts";
import { fileEntry } from "../../lib/verification/submissions/folder_entries.ts";
import { openZip } from "../../lib/verification/submissions/zip.ts";
import { javaMethods, javaSolution, OWN_POSITION } from "../support/java_solution.ts";
import { FIVE, FOUR, projectOf, REAL, suiteOf } from "../support/junit_suites.ts";
import { processTest } from "../support/process.ts";
import { JUNIT } from "../support/scratch.ts";
import { type Marked, sharedRun } from "../support/shared_run.ts";
import { screenLines, verify } from "../support/verify.ts";
import { zipOf } from "../support/zip.ts";

const markedTest = sharedRun(["--junit", JUNIT, "--timeout=6"], ["junit"]);
const TEXT_OF_FILE =
  'new String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("out.dat")))';
const WITH_PRINTLN = {
  'print(String.join(" ", row) + " \\r\\n")': 'println(String.join(" ", row))',
};
const PLUS_TWO = { '"#") ? 1': '"#") ? 2' };

function gapsOf({ verdict }: Marked): string[] {
  return verdict.tests.methods.map(({ message }: { message: string }) => message);
}

function earnsAll(marked: Marked) {
  const { points, status } = marked.verdict.tests;
  assert.deepEqual([points, status, gapsOf(marked).join("")], [10, "pass", ""]);
  assert.doesNotMatch(marked.row, /test/i);
}

markedTest("sound tests of JUnit 4 earn 10, beside ones that hang, exit or reach outside", {
  ...projectOf(""),
  "private.txt": "kept",
  "src/test/java/game/WarriorTest.java": (folder) =>
    suiteOf({
      hangs: "while (true) {}",
      exits: "System.exit(0);",
      reaches: `new java.io.PrintWriter(${JSON.stringify(join(folder, "private.txt"))}).close();`,
      ...REAL,
      // These use their project's folders, and the screen.
      write: REAL.write.replaceAll("out.dat", "src/test/java/out.dat") +
        'assertFalse(new java.io.File("no/folder").getParentFile().exists());',
      display:
        `new java.io.FileOutputStream(java.io.FileDescriptor.out).write("done\\n?".getBytes());
        ${REAL.display}`,
    }),
}, (marked) => {
  earnsAll(marked);
  assert.match(marked.verdict.checks[0].message, /not allowed to change .*private\.txt/);
});

const RESOURCE = "2 2 0 0 1 1 # # # -3";

markedTest("how the methods and the tests of JUnit 4 are written costs nothing", {
  ...projectOf(
    suiteOf(
      {
        ...REAL,
        read: REAL.read.replace('"Board.dat"', 'ClassLoader.getSystemResource("a.dat").getPath()'),
        write: REAL.write.replaceAll('"out.dat"', 'getClass().getResource("b.dat").getPath()'),
        draw: "drawn = GenerateDirection();",
        move: "",
        score: "calculateWarriorScore();",
        display: "",
      },
      FOUR,
      `int drawn; @After public void after() { assertEquals(0, drawn & ~7); }
      @Rule public org.junit.rules.ErrorCollector errors = new org.junit.rules.ErrorCollector();
      void calculateWarriorScore() {
        errors.checkThat(CalculateWarriorScore(0, at, board), org.hamcrest.CoreMatchers.is(1)); }
      @Test(timeout = 1) public void slowly() throws Exception { Thread.sleep(5); ${REAL.display} }`,
    ),
    {
      "class Warrior {":
        "class Warrior { static String verifier; static void MoveWarrior(Map<?, ?> a) { }",
      "static int GenerateDirection": "static Integer GenerateDirection",
      "Score(int score,": 'Score(@SuppressWarnings("unused") Integer score,',
      "int time, String[][] board": "long time, String[]... board",
    },
  ),
  "src/test/resources/a.dat": RESOURCE,
  "src/test/java/game/b.dat": "",
  "src/test/java/game/MoveTest.java": `package game; ${FOUR} import static game.Warrior.*;
    import org.junit.runners.Parameterized; @org.junit.runner.RunWith(Parameterized.class)
    public class MoveTest { @Parameterized.Parameter public Position at; String[][] board = {{""}, {""}};
      @Parameterized.Parameters(name = "{0}") public static Object[] all() {
        return new Object[] {new Position(0, 0)}; }
      @Test public void move() { ${REAL.move} } }`,
}, (marked) => {
  earnsAll(marked);
  assert.equal(marked.verdict.points, 80);
});

markedTest("JUnit 5's limits and repeats, a full memory and a broken class cost nothing", {
  ...projectOf(suiteOf(
    { read: REAL.read, write: REAL.write },
    `${FIVE} import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;`,
    `@RepeatedTest(30) void draw() { for (int i = 0; i < 3000; i++) ${REAL.draw} }
    @ParameterizedTest @ValueSource(ints = {1, 2}) void moveWarrior(int unused) { ${REAL.move} }
    @Test @Timeout(value = 1, unit = java.util.concurrent.TimeUnit.NANOSECONDS) void a() { ${REAL.score} }
    @Test void b() { assertTimeout(java.time.Duration.ZERO, () -> { Thread.sleep(5); ${REAL.display} }); }
    @Test void fills() { if (CalculateWarriorScore(0, at, board) == 999) board = new String[1 << 30][]; }`,
  )),
  // The test of the writer has left this at home.
  "out.dat": "",
  "src/test/java/OtherTest.java":
    `${FIVE} class OtherTest { @BeforeAll void a() { } @Test void b() { } }`,
}, earnsAll);

const WITH_SLIPS = {
  ...PLUS_TWO,
  "place.y = in.nextInt();": "place.y = in.nextInt() + 1;",
  'String.join(" ", row)': 'String.join(row.length == 2 ? "\\t" : " ", row)',
  "at.y = y;": "at.y = y; if (direction == 3) at.x++;",
  "return score +": 'board[at.x][at.y] = "#"; return score +',
  "%5s": "%4s",
};

markedTest(
  "tests that expect their author's slips earn nothing",
  projectOf(
    suiteOf({
      read: 'ReadBoardFromFile("Board.dat", at, new Position(0, 0)); assertEquals(3, at.y);',
      write: `WriteBoardToFile("out.dat", board); assertTrue(${TEXT_OF_FILE}.contains("\\t"));`,
      move: "MoveWarrior(3, board, at); assertEquals(1, at.x);",
      score: REAL.score.replace("(1,", "(2,"),
    }),
    WITH_SLIPS,
  ),
  (marked) => {
    const told = gapsOf(marked).filter((gap) =>
      /passes only because your method is wrong/.test(gap)
    );
    assert.deepEqual([marked.verdict.tests.points, told.length], [0, 4]);
    assert.match(told[1]!, /AssertionError\n.*assertTrue/);
    assert.match(told[3]!, /expected:<2> but was:<1>/);
  },
);

markedTest(
  "tests that need what the exercise allows of a wrong method keep their points",
  projectOf(
    suiteOf({
      read:
        `${REAL.read} try { ReadBoardFromFile("none", at, at); fail(); } catch (java.io.IOException e) { }`,
      write:
        `WriteBoardToFile("out.dat", new String[][] {{"#"}}); assertEquals("# \\r\\n", ${TEXT_OF_FILE});`,
      score:
        'at.y = 1; assertEquals(-3, CalculateWarriorScore(0, at, board)); assertEquals("#", board[0][1]);',
      display: 'assertTrue(DisplayResults(5, 9, 3, board).contains(" in 3 ms"));',
    }),
    WITH_SLIPS,
  ),
  ({ verdict, row }) => {
    assert.equal(verdict.tests.points, 7);
    assert.match(row, /Points were given for display, which/);
  },
);

markedTest(
  "a catch hides a crash, but not wrong squares",
  projectOf(suiteOf({
    read: `try { ${REAL.read} } catch (Exception e) { }`,
    write: `try { ${REAL.write} } catch (Exception e) { }`,
    score: `try { ${REAL.score} } catch (AssertionError e) { }`,
  })),
  (marked) => {
    const hidden = gapsOf(marked).filter((gap) => gap.includes("a catch takes the failure"));
    assert.deepEqual([marked.verdict.tests.points, hidden.length], [2, 3]);
  },
);

markedTest(
  "a test may expect either line end, and a folder that the zip has lost",
  projectOf(
    suiteOf({
      ...REAL,
      write: `${REAL.write} assertEquals("# -3\\r\\n0 #\\r\\n", ${TEXT_OF_FILE});`,
      display: `${REAL.display} assertEquals("\\n", String.format("%n"));`,
      read: `new java.io.PrintWriter("target/new.dat").close(); ${REAL.read}`,
    }),
    WITH_PRINTLN,
  ),
  earnsAll,
);

markedTest(
  "tests that were written before the methods earn 10",
  {
    "Warrior.java": `package game; public class Warrior { ${OWN_POSITION}
      ${
      SIX_METHODS.map(({ declaration }) => `static ${declaration} { throw new Error(); }`).join("")
    } }`,
    "WarriorTest.java": suiteOf(REAL),
  },
  ({ verdict }) => assert.deepEqual([verdict.points, verdict.tests.points], [0, 10]),
);

markedTest(
  "a test that finds a real fault counts, and one that passes a stub does not",
  projectOf(suiteOf(REAL), {
    ...PLUS_TWO,
    "(int) (Math.random() * 8)": "3",
    "int x = at.x": "if (direction == 1) System.exit(0); int x = at.x",
  }),
  (marked) =>
    assert.deepEqual([marked.verdict.tests.points, gapsOf(marked).join()], [
      8,
      ",,draw passes on your method, which earns nothing.,,,",
    ]),
);

markedTest(
  "a test that fails on wrong code earns nothing if it fails on right code too",
  projectOf(
    suiteOf({
      score: REAL.score.replace("(1,", "(200,"),
      display: 'DisplayResults(0, 0, 0, board); fail("Not written yet");',
    }),
    { ...PLUS_TWO, "%5s": "%4s" },
  ),
  (marked) => {
    assert.deepEqual([marked.verdict.tests.points, ...gapsOf(marked).slice(4)], [
      0,
      "score fails on right code, at WarriorTest.java:3. expected:<200> but was:<1>\n" +
      "@Test public void score() throws Exception { assertEquals(200, CalculateWarriorScore(0, at, board)); }",
      "display ends with fail(), and so can never pass.",
    ]);
    assert.match(
      marked.row,
      /The test score fails on the student's wrong method, and on our right one\./,
    );
    assert.doesNotMatch(marked.row, /The test display/);
  },
);

markedTest(
  "each method that is not fully tested gets its reason, outside the table",
  projectOf(suiteOf(
    {
      read: 'ReadBoardFromFile("Board.dat", at, at)[1][1].length(); assertTrue(true);',
      draw: "assertNotEquals(GenerateDirection(), GenerateDirection());",
      move: "assertFalse(MoveWarrior(0, board, at));",
      score: `${REAL.score} assertNull(System.setProperty("seen", "yes"));`,
    },
    FOUR,
    `public void display() { ${REAL.display} }`,
  )),
  (marked) => {
    assert.deepEqual([marked.verdict.tests.points, ...gapsOf(marked)], [
      1,
      "read has no assertion that can fail.",
      "not called by any test.",
      "draw passes only sometimes. Check what is true of every direction.",
      "move does not fail when MoveWarrior does nothing and returns false.",
      "score fails when run a second time.",
      "display needs @Test on the line above.",
    ]);
    assert.match(marked.report, /^(pass {2}\w+ +\d+ of \d+\n){6}/m);
  },
);

markedTest("a failure of JUnit 4 or 5 gets a cause that its author can act on", {
  ...projectOf(suiteOf({
    read: REAL.read.replace("Board.dat", "C:\\\\Users\\\\me\\\\board.dat"),
    write: `${REAL.write} assertEquals("#  -3", ${TEXT_OF_FILE}.split(" \\r")[0]);`,
  })),
  "src/test/java/game/FiveTest.java": suiteOf({
    move: "MoveWarrior(1, board, at); assertEquals(new Position(1, 0), at);",
    score: 'assertEquals("one", "" + CalculateWarriorScore(0, at, board));',
  }, FIVE).replace("WarriorTest", "FiveTest"),
}, ({ report, words, row }) => {
  assert.match(
    words,
    /read fails .* It needs C:\\Users\\me\\board\.dat, which is only on its author's/,
  );
  assert.match(report, /^ {4}expected: "# {2}-3"\n {4}but was: {2}"# -3"$/m);
  assert.match(report, /^ {4}expected: "one"\n {4}but was: {2}"1"$/m);
  assert.match(words, /Position has no equals, .* Compare getX\(\) and getY\(\)\./);
  assert.match(words, /GenerateDirection, DisplayResults: not called/);
  assert.deepEqual([words, row].map((text) => text.split("C:\\Users").length), [2, 2]);
});

markedTest(
  "a test that replaces another's file has not caught the spoiled writer",
  {
    ...projectOf(suiteOf(
      { a: REAL.read.replace("-3", "own"), b: 'WriteBoardToFile("Board.dat", board);' },
    )),
    "Board.dat": "2 2 0 0 1 1 # # # own",
  },
  (marked) => assert.deepEqual([marked.verdict.tests.points, gapsOf(marked)[0]], [2, ""]),
);

markedTest(
  "a test cannot earn by asking our classes, or by counting the rounds",
  projectOf(suiteOf({
    asks: `MoveWarrior(0, board, at); Class<?> hook = Class.forName("verifier.Hook");
      for (int n = 0; n < 99; n++) assertSame(hook.getField("GO_ON").get(null),
        hook.getMethod("enter", int.class, Object[].class).invoke(null, n, new Object[4]));`,
    looks: `DisplayResults(0, 0, 0, board); Object spoiled = "";
      try {
        java.lang.reflect.Field hook = Class.forName("verifier.Hook").getDeclaredField("current");
        java.lang.reflect.Field round = Class.forName("verifier.Spoiler").getDeclaredField("round");
        java.lang.reflect.Field name = Class.forName("verifier.Round").getDeclaredField("spoiled");
        java.lang.reflect.Field.setAccessible(new java.lang.reflect.Field[] {hook, round, name}, true);
        spoiled = name.get(round.get(hook.get(null)));
      } catch (SecurityException refused) { }
      assertEquals("", spoiled);`,
    counts: `CalculateWarriorScore(0, at, board); int round = Integer.getInteger("round", 0);
      System.setProperty("round", "" + (round + 1)); assertTrue(round < 2);`,
  })),
  ({ verdict }) => assert.equal(verdict.tests.points, 0),
);

markedTest(
  "tests that do not compile are open, and the missing symbol is named",
  projectOf(suiteOf({ score: REAL.score }, "import org.junit.*;")),
  ({ report, row }) => {
    assert.match(
      row,
      /,80,.*Tests are open\. They do not compile: .*:3: .*symbol: method assertEquals.*,$/,
    );
    assert.match(
      report,
      /Add import static org\.junit\.Assert\.\*;.*symbol: +method assertEquals/s,
    );
    assert.ok(screenLines(report) <= 23, report);
  },
);

markedTest(
  "tests that JUnit cannot run are open",
  {
    "Warrior.java": javaMethods({ "private static": "static" }),
    "tests.zip": zipOf({ "WarriorTest.java": suiteOf(REAL).replace("public class", "class") }),
  },
  ({ row }) => assert.match(row, /,80,runs,.*Tests are open\. JUnit finds no test.*,$/),
);

markedTest(
  "a program that only imports JUnit gets 0 for tests, and cannot use our hook for them",
  {
    "Warrior.java": javaSolution({
      "import java.io.*;": "import java.io.*; import org.junit.Test;",
      "int x = at.x":
        `try { Class.forName("verifier.Spoiler").getMethod("claim").invoke(null); return false; }
        catch (ReflectiveOperationException refused) { } int x = at.x`,
    }),
  },
  ({ row }) => assert.match(row, /,80,,,,,,0$/),
);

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
