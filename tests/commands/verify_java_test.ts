// These tests need a JDK.

import assert from "node:assert/strict";
import { javaMethods, javaSolution, OWN_POSITION } from "../support/java_solution.ts";
import { jsonLines, processTest } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";
import { failed, startVerify, verify } from "../support/verify.ts";
import { zipOf } from "../support/zip.ts";

async function verdictOn(scratch: Scratch, source: string, flags: string[] = [], env = {}) {
  scratch.write("work/Warrior.java", source);
  return jsonLines(await verify(scratch, ["work", "--json", ...flags], env))[0];
}

processTest(
  "verify gives 80 points to right work, whatever the marker's locale",
  async (scratch) => {
    const windows1252 = Uint8Array.from(javaSolution(), (letter) => letter.charCodeAt(0));
    scratch.write("José/src/main/java/Warrior-1.java", windows1252);
    scratch.write("José/src/main/java/WarriorTest.java", "import org.junit.Test;");
    scratch.write("José/App.java", "class App { broken");
    Deno.mkdirSync(scratch.path("Łukasz"));
    const { code, stdout } = await verify(scratch, ["José"], {
      LC_ALL: "C",
      TMPDIR: scratch.path("Łukasz"),
      TMP: scratch.path("Łukasz"),
      JAVA_TOOL_OPTIONS: "-Duser.language=ar -Duser.country=EG",
    });
    assert.match(
      stdout,
      /left out: App\.java\.\nYour tests were not run.*\npass {2}Whole games\n\nTotal: 80 of 80/s,
    );
    assert.deepEqual([code, [...Deno.readDirSync(scratch.path("Łukasz"))]], [0, []]);
  },
  ["jdk"],
);

processTest(
  "a method that throws, exits, hangs or reads the keyboard fails alone",
  async (scratch) => {
    const source = javaMethods({
      "try (PrintWriter": "System.exit(0); try (PrintWriter",
      "return (int)": "new Scanner(System.in).hasNext(); return (int)",
      "int x = at.x": "while (direction == 0) {} int x = at.x",
      'square.equals("#") ? 1 :': "",
    });
    const { methods } = await verdictOn(scratch, source, ["--timeout=6"]);
    assert.deepEqual(methods.map(({ status }: { status: string }) => status), [
      "pass",
      "fail",
      "fail",
      "fail",
      "fail",
      "pass",
    ]);
    assert.match(methods[1].message, /It ended the program/);
    assert.match(methods[2].message, /It read the keyboard/);
    assert.match(methods[3].message, /It did not return in time/);
    assert.match(
      methods[4].message,
      /string: "#"\n +at game\.Warrior\.Calc\w+\(Warrior\.java:\d+\)\nLost/,
    );
  },
  ["jdk"],
);

processTest("the caller needs the exercise's types, and hears what is printed", async (scratch) => {
  const { methods, checks } = await verdictOn(
    scratch,
    javaMethods({
      "static int GenerateDirection": "static long GenerateDirection",
      "private static boolean": "private boolean",
      'square.equals("#")': 'square == "#"',
      "return text;": "System.out.print(text); return null;",
    }),
  );
  assert.deepEqual(methods.map(({ points }: { points: number }) => points), [10, 0, 0, 20, 18, 10]);
  assert.match(methods[2].message, /static int GenerateDirection.*static long GenerateDirection/s);
  assert.match(methods[4].message, /compare squares with ==/);
  assert.match(checks[0].message, /^No class has a main method/);
}, ["jdk"]);

processTest("points are open, and not 0, if we could not give javac a class", async (scratch) => {
  scratch.write("work/Dice.java", [..."class Dice { static int SIDES = 8; }"].join("\0"));
  const { points, checks } = await verdictOn(scratch, javaMethods({ "* 8)": "* Dice.SIDES)" }));
  assert.equal(points, null);
  assert.match(checks[0].message, /Dice\.java.*UTF-16/);
}, ["jdk"]);

processTest("verify runs the JDK's own java with a small heap, not the PATH's", async (scratch) => {
  Deno.chmodSync(scratch.write("bin/java", "#!/bin/sh\nexit 1"), 0o755);
  const path = new Deno.Command("sh", { args: ["-c", "echo $PATH"] }).outputSync().stdout;
  const env = { PATH: `${scratch.path("bin")}:${new TextDecoder().decode(path).trim()}` };
  const source = javaMethods({ "* 8)": "* (Runtime.getRuntime().maxMemory() > 3e8 ? 1 : 8))" });
  assert.equal((await verdictOn(scratch, source, [], env)).points, 80);
}, ["jdk", "unix"]);

processTest("work that has no Position is judged with one like the exercise's", async (scratch) => {
  const source = javaMethods({ [OWN_POSITION]: "" })
    .replace(/(\w+)\.([xy]) = (.*?);/g, (_, at, xy, to) => `${at}.set${xy.toUpperCase()}(${to});`)
    .replace(/\bat\.([xy])/g, (_, xy) => `at.get${xy.toUpperCase()}()`);
  const { points, checks } = await verdictOn(scratch, source);
  assert.equal(points, 80);
  assert.match(checks[0].message, /No Position was handed in/);
}, ["jdk"]);

processTest("a reader may keep its rows in a static list, and open Board.dat", async (scratch) => {
  const source = javaMethods({
    "class Warrior {": "class Warrior { static List<String[]> all = new ArrayList<>();",
    "return board;": "Collections.addAll(all, board); return all.toArray(new String[0][]);",
    "new File(name)": "new File(name.replace('b', 'B'))",
  });
  assert.equal((await verdictOn(scratch, source)).points, 80);
}, ["jdk"]);

processTest("a solution may ask where its own classes are", async (scratch) => {
  const source = javaMethods({
    "class Warrior {":
      `class Warrior { static String home = Warrior.class.getResource("").getPath() +
      Warrior.class.getProtectionDomain().getCodeSource().getLocation().getPath();`,
  });
  assert.equal((await verdictOn(scratch, source)).points, 80);
}, ["jdk"]);

processTest("a nextLine() that follows nextInt() is named as the cause", async (scratch) => {
  const source = javaMethods({
    "for (String[] row : board) for (int i = 0; i < row.length; i++) row[i] = in.next();":
      'for (int i = 0; i < board.length; i++) board[i] = in.nextLine().split(" ");',
  });
  const { methods } = await verdictOn(scratch, source);
  assert.match(methods[0].message, /the first nextLine\(\) gives the rest of the header's line/);
}, ["jdk"]);

processTest("a writer gets nothing for a file that it did not write", async (scratch) => {
  const source = javaMethods({ "try (PrintWriter": "if (board == null) try (PrintWriter" });
  const { points, message } = (await verdictOn(scratch, source)).methods[1];
  assert.deepEqual([points, /It wrote no file/.test(message)], [0, true]);
}, ["jdk"]);

processTest("verify marks a class from its download", async (scratch) => {
  const narrow = javaMethods({
    "%5s": "%4s",
    "return true;": 'throw new IOException(new File("x").getAbsolutePath());',
  });
  scratch.write(
    "class.zip",
    zipOf({
      "d_4_9_essay.pdf": "",
      "c_3_9_src.zip": zipOf({ "Main.java": "" }, { hasPassword: true }),
      "b_LATE_2_9_Warrior-1.java": javaSolution({ "moves++;": "moves++" }),
      "a_1_9_src.zip": zipOf({ "../../Warrior.java": narrow }),
      "notes.txt": "",
    }),
  );
  const { code, stdout, stderr } = await verify(scratch, [
    scratch.path("class.zip"),
    "--output",
    "marks",
  ]);
  assert.match(
    stdout,
    /^FAIL {2}a_1 {2}76 of 80 .*\nopen {2}b_2 +compile error\nopen {2}c_3 .*\nopen {2}d_4 /,
  );
  assert.match(stderr, /^Not marked.*: notes\.txt$/m);
  const rows = scratch.read("marks/marks.csv").split("\r\n");
  assert.match(rows[1]!, /^a_1,10,8,10,20,20,8,76,runs,/);
  assert.match(
    rows[2]!,
    /^b_2,,,,,,,,runs,.*It does not compile with JDK \d.*Warrior\.java:\d+: error: .;. expected/,
  );
  assert.match(rows[3]!, /^c_3,,,,,,,,runs,.*src\.zip .*has a password/);
  assert.match(rows[4]!, /^d_4,,,,,,,,runs,.*essay\.pdf/);
  assert.equal(scratch.read("marks/b_2.txt").match(/Warrior\.java:\d+: /g)!.length, 1);
  assert.match(scratch.read("marks/a_1.txt"), /IOException: \.[\\/]x\n/);
  assert.deepEqual([code, scratch.names()], [1, ["class.zip", "marks"]]);
  assert.match(rows[2]!, /,2,yes,,$/);
  assert.deepEqual(stdout.match(/(?<=Look at ).*/g), ["a_1", "b_2", "c_3", "d_4"]);

  await verify(scratch, ["marks/sources/*", "--output", "again"]);
  const pointsIn = (folder: string) => scratch.read(`${folder}/marks.csv`).match(/^(.*?,){8}/gm);
  assert.deepEqual(pointsIn("again"), pointsIn("marks"));
}, ["jdk"]);

processTest(
  "trouble with one student leaves them open, and the class goes on",
  async (scratch) => {
    scratch.write("a/Art.java", `class Art { String s = "${"x".repeat(5 * 2 ** 20)}"; }`);
    scratch.write(
      "b/Warrior.java",
      javaMethods({ "int x, y;": "int x, y; char getX() { return 'x'; }" }),
    );
    scratch.write("c/Warrior.java", javaMethods());
    const [a, b, c] = jsonLines(await verify(scratch, ["a", "b", "c", "--json"]));
    assert.deepEqual([a.points, b.points, c.points], [null, null, 80]);
    assert.match(a.checks[0].message, /Art\.java cannot be read: .*call stack/);
    assert.match(b.methods[0].message, /Its Position is not like the exercise's/);
  },
  ["jdk"],
);

processTest("Ctrl-C keeps the results of a class so far", async (scratch) => {
  scratch.write("a/essay.pdf", "");
  scratch.write(
    "b/Warrior.java",
    javaMethods({ "int x = at.x": "while (direction < 9) {} int x = at.x" }),
  );
  const running = startVerify(scratch, ["a", "b", "--timeout=600", "--output=marks"]);
  await running.until(/open {2}a/);
  running.child.kill("SIGINT");
  const { code, stdout, stderr } = await running.ended();
  assert.match(stdout, /\nLook at a\n.*essay\.pdf.*0 of 1 solution passed/s);
  assert.match(
    stderr,
    /Wrote only 1 row .*\nStopped, with no row for 1 of 2 students\. To go on.*\n$/,
  );
  assert.deepEqual([code, scratch.read("marks/marks.csv").match(/^\w,/gm)], [130, ["a,"]]);
}, ["jdk", "unix"]);

processTest("curly quotes are named as the cause of a compile error", async (scratch) => {
  scratch.write("work/Warrior.java", javaMethods({ '"%5s"': "“%5s”" }));
  assert.match((await verify(scratch, ["work"])).stdout, /^Compile error\n.*curly quotes/);
}, ["jdk"]);

processTest("an import is blamed for a missing package only if there is one", async (scratch) => {
  const messageWith = async (changes: Record<string, string>) =>
    (await verdictOn(scratch, javaMethods(changes))).checks[0].message;
  assert.match(
    await messageWith({ "java.io.*;": "java.io.*;\nimport none.Pos;" }),
    /Remove that import/,
  );
  assert.match(
    await messageWith({ "return text;": "system.out.println(); return text;" }),
    /Fix the first/,
  );
}, ["jdk"]);

processTest("a crash in a game names its cause", async (scratch) => {
  const source = javaSolution({
    "new Scanner(System.in).nextLine()": "System.console().readLine()",
  });
  const { ok, points, checks } = await verdictOn(scratch, source);
  assert.deepEqual([ok, points, failed(checks)], [false, 80, ["runs"]]);
  assert.match(
    checks[0].message,
    /Use a Scanner.*NullPointerException.*\n +at game\.Warrior\.main.*file path:/s,
  );
}, ["jdk"]);

processTest(
  "a run finds the student's data, but never their board in place of ours",
  async (scratch) => {
    scratch.write("work/title.txt", "Warrior");
    scratch.write("work/src/game/words.properties", "sides=8");
    for (const name of ["board.dat", "other.dat", "ResultBoard.dat"]) {
      scratch.write(
        `work/${name}`,
        "#",
      );
    }
    scratch.write(
      "work/src/game/Warrior.java",
      javaSolution({
        "* 8)": '* Integer.parseInt(ResourceBundle.getBundle("game.words").getString("sides")))',
        "int moves = 0": 'new FileReader("title.txt").close(); int moves = 0',
        'WriteBoardToFile("ResultBoard.dat", board);': "",
      }),
    );
    const [{ points, checks }] = jsonLines(await verify(scratch, ["work", "--json"]));
    assert.deepEqual([points, failed(checks)], [80, ["result-file"]]);
    assert.match(checks[5].message, /^It left no ResultBoard\.dat/);
  },
  ["jdk"],
);

processTest(
  "a method that needs the reader loses 2 points, unless it is for a 0",
  async (scratch) => {
    const { methods } = await verdictOn(
      scratch,
      javaMethods({
        "class Warrior {": "class Warrior { static int rows; static Position home;",
        "return board;": "rows = board.length; home = start; return board;",
        "x >= board.length": "x >= rows",
        "return score +": 'if (square.equals("0")) at.x = home.x; return score +',
      }),
    );
    assert.deepEqual(methods.map(({ points }: { points: number }) => points), [
      10,
      10,
      10,
      18,
      20,
      10,
    ]);
    assert.match(methods[3].message, /only after ReadBoardFromFile has run/);
  },
  ["jdk"],
);

processTest("a failing call shows what it printed", async (scratch) => {
  const source = javaMethods({
    "return board;": 'System.err.println("Cannot read"); return null;',
  });
  const { methods } = await verdictOn(scratch, source);
  assert.match(methods[0].message, /\nIt printed:\n {2}Cannot read\n/);
}, ["jdk"]);

processTest("a main that asks for ever is told so, with no flag to try", async (scratch) => {
  const source = javaSolution({
    'if (!new Scanner(System.in).next().equals("Start")) return;':
      `Scanner in = new Scanner(System.in);
      for (String a = in.next(); !a.equals("Start") || !a.equals("Exit"); a = in.next())
        System.out.print("Start or Exit? ");`,
  });
  const { checks } = await verdictOn(scratch, source);
  assert.match(
    checks[0].message,
    /^(?!.*--).*in main\. It asks "Start or Exit\?" again and again.* && /,
  );
}, ["jdk"]);
