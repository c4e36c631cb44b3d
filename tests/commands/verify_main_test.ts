// The first wrong step in a real `main`. These tests need a JDK.

import assert from "node:assert/strict";
import { javaSolution } from "../support/java_solution.ts";
import { sharedRun } from "../support/shared_run.ts";
import { failed, screenLines } from "../support/verify.ts";

const markedTest = sharedRun(["--timeout=3"]);

/** In `words`, `<text>` stands for the number of its line. With no `check`, chance picks it. */
function mistakeTest(
  name: string,
  changes: Record<string, string>,
  check: string | undefined,
  words: string,
) {
  const source = javaSolution(changes);
  const lineOf = (text: string) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
  const expected = new RegExp(words.replace(/<(.*?)>/g, (_, text) => `${lineOf(text)}`));
  markedTest(`a main that ${name} is shown its line`, { "Warrior.java": source }, (marked) => {
    if (check) assert.deepEqual(failed(marked.verdict.checks), [check]);
    assert.match(marked.words, expected);
    assert.doesNotMatch(marked.words, /--replay|on average|where the rules give about/);
    assert.ok(screenLines(marked.report) <= 23, marked.report);
  });
}

mistakeTest(
  "compares Positions that have no equals",
  { "at.x != exit.x || at.y != exit.y": "!at.equals(exit) && moves < 60" },
  undefined,
  "Warrior.java:<at.equals(exit)> calls equals, but Position has none",
);
mistakeTest(
  "draws once",
  {
    "int moves = 0,": "int way = GenerateDirection() * 0, moves = 0,",
    "(GenerateDirection(),": "(way,",
  },
  "runs",
  "A game never ended. (Each move needs|GenerateDirection gave)",
);
mistakeTest(
  "shows nanoseconds",
  {
    "int moves = 0,": "long began = System.nanoTime(); int moves = 0,",
    "moves, 0, board": "moves, (int) (System.nanoTime() - began), board",
  },
  "time",
  "longer than the whole run took.* Warrior.java:<nanoTime() - began> gives that time",
);
markedTest(
  "a main that goes back from a -10 too fails, and is told so behind a method's slip",
  {
    "Warrior.java": javaSolution({
      "%5s": "%4s",
      'square.equals("0")': 'square.contains("0")',
      "moves++;": "if (moves < 0); moves++;",
    }),
  },
  ({ row, words }) => {
    assert.match(row, /,78,columns walk,"main is wrong too: walk, at Warrior\.java:16\.",/);
    assert.match(words, /on the -10 .* should stay there.* javac warns of .* Warrior\.java:17\./);
  },
);

markedTest(
  "a right main in a thread of its own, whose methods hand their calls on, is cleared by its calls",
  {
    "Warrior.java": javaSolution({
      "(!MoveWarrior(Gen": "(!moveWarrior(1L, Gen",
      "  static Boolean Move":
        `static boolean moveWarrior(long a, int way, String[][] b, Position at) {
        return MoveWarrior(way, b, at); }
        static class Dice { static int GenerateDirection() { return new Random().nextInt(8); } }
        static Boolean Move`,
      "(int) (Math.random() * 8)": "Dice.GenerateDirection()",
      "args) throws IOException {":
        "args) { new Thread(new java.util.concurrent.FutureTask<>(() -> {",
      '"Start")) return;': '"Start")) return 0;',
      '"ResultBoard.dat", board);': '"ResultBoard.dat", board); return 0; })).start();',
    }),
  },
  ({ verdict }) => assert.deepEqual([verdict.ok, verdict.runs <= 25], [true, true]),
);

markedTest(
  "a right main that tries moves of its own passes, though its calls differ",
  {
    "Warrior.java": javaSolution({
      "moves++;": "moves++; MoveWarrior(3, board, new Position(0, 0));",
    }),
  },
  ({ verdict }) => assert.deepEqual([verdict.ok, verdict.runs > 25], [true, true]),
);

markedTest(
  "following keeps the lines of a stack trace",
  {
    "Warrior.java": javaSolution({ "moves++;": "moves++; CalculateWarriorScore(0, null, board);" }),
  },
  ({ words }) =>
    assert.match(words, /Score\(Warrior\.java:56\) at game\.Warrior\.main\(Warrior\.java:17\)/),
);
