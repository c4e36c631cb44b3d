// The first wrong step in a real `main`. These tests need a JDK.

import assert from "node:assert/strict";
import { javaSolution } from "../support/java_solution.ts";
import { sharedRun } from "../support/shared_run.ts";
import { failed, screenLines } from "../support/verify.ts";

const markedTest = sharedRun(["--timeout=3"]);
const MOVE = "if (!MoveWarrior(GenerateDirection(), board, at)) continue;";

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
  "compares a square with ==",
  { 'square.equals("0")': 'square == "0"' },
  "walk",
  "back at Start, .* But Warrior.java:<(!MoveWarrior> moves on .* Line <square ==> .* use equals",
);
mistakeTest(
  "clears a 0 before it looks",
  { 'square.equals("0")': 'board[at.x][at.y].equals("0")' },
  "walk",
  'back at Start, .* Line <= "#";> clears the square before line <equals("0")> looks',
);
mistakeTest(
  "adds the score twice",
  { "score = Calc": "score += Calc" },
  "score",
  "score should be -?\\d+, but Warrior.java:\\d+ passes -?\\d+. Line <score +=> adds with \\+=",
);
mistakeTest(
  "moves twice",
  {
    [MOVE]: `int way = GenerateDirection();
      if (!MoveWarrior(way, board, at)) continue;
      MoveWarrior(way,  board, at);`,
  },
  undefined,
  "Warrior.java:<way,  board> moves again with no new draw",
);
mistakeTest(
  "draws once",
  {
    "int moves = 0,": "int way = GenerateDirection() * 0, moves = 0,",
    "(GenerateDirection(),": "(way,",
  },
  "runs",
  "A game never ended. GenerateDirection",
);
mistakeTest(
  "shows nanoseconds",
  {
    "int moves = 0,": "long began = System.nanoTime(); int moves = 0,",
    "moves, 0, board": "moves, (int) (System.nanoTime() - began), board",
  },
  "time",
  "longer than the whole run took.* Line <nanoTime() - began> reads nanoseconds",
);
mistakeTest(
  "drops the text of its results",
  {
    "System.out.print(DisplayResults(score, moves, 0, board))":
      "DisplayResults(score, moves, 0, board)",
  },
  "runs",
  "Warrior.java:<DisplayResults(score> calls DisplayResults, but does not print",
);

markedTest(
  "the note says that main is wrong too, behind a method's slip",
  { "Warrior.java": javaSolution({ "* 8)": "* 7)", 'square.equals("0")': "false" }) },
  ({ row, words }) => {
    assert.match(row, /,77,\w+,"main is wrong too, at Warrior\.java:16\.",/);
    assert.match(words, /never returns 7.* should be back at Start/);
  },
);

markedTest(
  "a method's slip alone has no note",
  { "Warrior.java": javaSolution({ '"#") ? 1': '"#") ? 2' }) },
  ({ row }) => assert.match(row, /,76,score,,/),
);

markedTest(
  "a right main in a thread of its own is cleared by its calls",
  {
    "Warrior.java": javaSolution({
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
