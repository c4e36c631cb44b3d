// What is said of one piece of work in Java. These tests need a JDK.

import assert from "node:assert/strict";
import { javaMethods, javaSolution, OWN_POSITION } from "../support/java_solution.ts";
import { type Marked, sharedRun } from "../support/shared_run.ts";
import Positions from "../../lib/verification/java/hook/Positions.java" with { type: "text" };
import Six from "../../lib/verification/java/hook/Six.java" with { type: "text" };
import Right from "../../lib/verification/own_tests/runner/RightMethods.java" with { type: "text" };
import { SIX_METHODS } from "../../lib/verification/methods/cases/six.ts";
import { failed } from "../support/verify.ts";

const workTest = sharedRun(["--timeout=4"]);

function sourceTest(name: string, source: string, check: (verdict: Marked["verdict"]) => void) {
  workTest(name, { "Warrior.java": source }, ({ verdict }) => check(verdict));
}

function pointsOf({ methods }: Marked["verdict"]) {
  return methods.map(({ points }: { points: number }) => points);
}

sourceTest(
  "a method that throws, exits, hangs or reads the keyboard fails alone",
  javaMethods({
    "try (PrintWriter": "System.exit(0); try (PrintWriter",
    "return (int)": "new Scanner(System.in).hasNext(); return (int)",
    "int x = at.x": "while (direction == 0) {} int x = at.x",
    'square.equals("#") ? 1 :': "",
  }),
  ({ methods }) => {
    const statuses = methods.map(({ status }: { status: string }) => status);
    assert.equal(statuses.join(" "), "pass fail fail fail fail pass");
    assert.match(methods[1].message, /It ended the program/);
    assert.match(methods[2].message, /It read the keyboard/);
    assert.match(methods[3].message, /It did not return in time/);
    assert.match(
      methods[4].message,
      /string: "#"\n +at game\.Warrior\.Calc\w+\(Warrior\.java:\d+\)\nLost/,
    );
  },
);

sourceTest(
  "the caller needs the exercise's types, and hears what is printed",
  javaMethods({
    "static int GenerateDirection": "static long GenerateDirection",
    "private static boolean": "private boolean",
    'square.equals("#")': 'square == "#"',
    "return text;": "System.out.print(text); return null;",
  }),
  (verdict) => {
    const { methods, checks } = verdict;
    assert.deepEqual(pointsOf(verdict), [10, 0, 0, 20, 18, 10]);
    assert.match(
      methods[2].message,
      /static int GenerateDirection.*static long GenerateDirection/s,
    );
    assert.match(methods[4].message, /compare squares with ==/);
    assert.match(checks[0].message, /^No class has a main method/);
  },
);

sourceTest(
  "other capitals cost 2 points, unless it is a stub or the right name is there too",
  javaMethods({
    "int GenerateDirection": "int generateDirection",
    "* 8)": "* 7)",
    "boolean WriteBoardToFile": "boolean writeBoardToFile",
    "static Boolean Move":
      "static boolean moveWarrior(int d, String[][] b, Position p) { return true; } static Boolean Move",
    "static String DisplayResults":
      'static String displayResults(int s, int m, int t, String[][] b) { return ""; } static String unused',
  }),
  (verdict) => {
    assert.deepEqual(pointsOf(verdict), [10, 8, 5, 20, 20, 0]);
    assert.match(verdict.methods[1].message, /named writeBoardToFile\. Name it WriteBoardToFile/);
    assert.match(verdict.methods[2].message, /never returns 7.*name it GenerateDirection, not g/);
    assert.match(verdict.methods[5].message, /not written yet\.(?! Also)/);
  },
);

workTest("points are open, and not 0, if we could not give javac a class", {
  "Dice.java": [..."class Dice { static int SIDES = 8; }"].join("\0"),
  "Warrior.java": javaMethods({ "* 8)": "* Dice.SIDES)" }),
}, ({ verdict }) => {
  assert.equal(verdict.points, null);
  assert.match(verdict.checks[0].message, /Dice\.java.*UTF-16/);
});

for (const [kind, position] of [["fields", OWN_POSITION], ["the exercise's Position", ""]]) {
  const methods = SIX_METHODS.map(({ declaration }) => {
    const [, type, name, list] = /(\S+) (\w+)\((.*)\)/.exec(declaration)!;
    const values = `new Object[] {${list!.replace(/[\w[\]]+ (\w+)/g, "$1")}}`;
    return `static ${declaration} throws Exception {
      return (${type}) RightMethods.call(Six.${name}, ${values}); }`;
  });
  const asWork = (text: string) => text.replace("package verifier;", "");
  workTest(`our own right methods earn 80 points, on ${kind}`, {
    "Main.java": `public class Main { ${methods.join("\n")} ${position} }
      class TestDoors { static java.util.Random CHANCE = new java.util.Random(); }`,
    "Positions.java": asWork(Positions),
    "RightMethods.java": asWork(Right),
    "Six.java": asWork(Six),
  }, ({ verdict }) => assert.equal(verdict.points, 80, JSON.stringify(verdict)));
}

sourceTest(
  "a Position that is not like the exercise's leaves the points open",
  javaMethods({ "int x, y;": "int x, y; char getX() { return 'x'; }" }),
  ({ points, methods }) => {
    assert.equal(points, null);
    assert.match(methods[0].message, /Its Position is not like the exercise's/);
  },
);

sourceTest(
  "work that has no Position is judged with one like the exercise's",
  javaMethods({ [OWN_POSITION]: "" })
    .replace(/(\w+)\.([xy]) = (.*?);/g, (_, at, xy, to) => `${at}.set${xy.toUpperCase()}(${to});`)
    .replace(/\bat\.([xy])/g, (_, xy) => `at.get${xy.toUpperCase()}()`),
  ({ points, checks }) => {
    assert.equal(points, 80);
    assert.match(checks[0].message, /No Position was handed in/);
  },
);

sourceTest(
  "right work may keep rows in a static list, open Board.dat, and ask where its classes are",
  javaMethods({
    "class Warrior {": `class Warrior { static List<String[]> all = new ArrayList<>();
      static String home = Warrior.class.getResource("").getPath() +
      Warrior.class.getProtectionDomain().getCodeSource().getLocation().getPath();`,
    "return board;": "Collections.addAll(all, board); return all.toArray(new String[0][]);",
    "new File(name)": "new File(name.replace('b', 'B'))",
  }),
  ({ points }) => assert.equal(points, 80),
);

sourceTest(
  "a nextLine() that follows nextInt() is named as the cause",
  javaMethods({
    "for (String[] row : board) for (int i = 0; i < row.length; i++) row[i] = in.next();":
      'for (int i = 0; i < board.length; i++) board[i] = in.nextLine().split(" ");',
  }),
  ({ methods }) => {
    assert.match(methods[0].message, /the first nextLine\(\) gives the rest of the header's line/);
  },
);

sourceTest(
  "a failing call shows what it printed, and a writer gets nothing for a file it did not write",
  javaMethods({
    "return board;": 'System.err.println("Cannot read"); return null;',
    "try (PrintWriter": "if (board == null) try (PrintWriter",
  }),
  ({ methods: [reader, writer] }) => {
    assert.match(reader.message, /\nIt printed:\n {2}Cannot read\n/);
    assert.deepEqual([writer.points, /It wrote no file/.test(writer.message)], [0, true]);
  },
);

workTest(
  "curly quotes are named as the cause of a compile error",
  { "Warrior.java": javaMethods({ '"%5s"': "“%5s”" }) },
  ({ report }) => assert.match(report, /^Compile error\n.*curly quotes/),
);

sourceTest(
  "an import is blamed for a missing package",
  javaMethods({ "java.io.*;": "java.io.*;\nimport none.Pos;" }),
  ({ checks }) => assert.match(checks[0].message, /only JUnit and Hamcrest/),
);

sourceTest(
  "no import is blamed where there is none",
  javaMethods({ "return text;": "system.out.println(); return text;" }),
  ({ checks }) => assert.match(checks[0].message, /Fix the first/),
);

sourceTest(
  "a crash in a game names its cause",
  javaSolution({ "new Scanner(System.in).nextLine()": "System.console().readLine()" }),
  ({ ok, points, checks }) => {
    assert.deepEqual([ok, points, failed(checks)], [false, 80, ["runs"]]);
    assert.match(
      checks[0].message,
      /Use a Scanner.*NullPointerException.*\n +at game\.Warrior\.main.*file path:/s,
    );
  },
);

workTest("a run finds the student's data, but never their board in place of ours", {
  "Q&A #1.txt": "Warrior",
  "src/game/words.properties": "sides=8",
  "board.dat": "#",
  "other.dat": "#",
  "ResultBoard.dat": "#",
  "src/game/Warrior.java": javaSolution({
    "* 8)": '* Integer.parseInt(ResourceBundle.getBundle("game.words").getString("sides")))',
    "int moves = 0": 'new FileReader("Q&A #1.txt").close(); int moves = 0',
    "new File(name)": String.raw`new File(System.getProperty("user.dir") + "\\" + name)`,
    'WriteBoardToFile("ResultBoard.dat", board);': "",
  }),
}, ({ verdict: { points, checks } }) => {
  assert.deepEqual([points, failed(checks)], [80, ["result-file"]]);
  assert.match(checks[5].message, /^It left no ResultBoard\.dat/);
});

sourceTest(
  "a method that needs the reader loses 2 points, unless it is for a 0",
  javaMethods({
    "class Warrior {": "class Warrior { static int rows; static Position home;",
    "return board;": "rows = board.length; home = start; return board;",
    "x >= board.length": "x >= rows",
    "return score +": 'if (square.equals("0")) at.x = home.x; return score +',
  }),
  (verdict) => {
    assert.deepEqual(pointsOf(verdict), [10, 10, 10, 18, 20, 10]);
    assert.match(verdict.methods[3].message, /only after ReadBoardFromFile has run/);
  },
);

sourceTest(
  "a main that asks for ever is told so, with no flag to try",
  javaSolution({
    'if (!new Scanner(System.in).next().equals("Start")) return;':
      `Scanner in = new Scanner(System.in);
      for (String a = in.next(); !a.equals("Start") || !a.equals("Exit"); a = in.next())
        System.out.print("Start or Exit? ");`,
  }),
  ({ checks }) => {
    assert.match(
      checks[0].message,
      /^(?!.*--).*in main.* It asks "Start or Exit\?" again and again.* && /,
    );
  },
);
