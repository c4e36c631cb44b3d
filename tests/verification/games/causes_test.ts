// What is said of a wrong step. A line is blamed only if it must be the cause.

import assert from "node:assert/strict";
import { causeOf } from "../../../lib/verification/games/following/causes.ts";
import { wordsOn } from "../../../lib/verification/games/following/differences.ts";
import { linesOfProgram } from "../../../lib/verification/games/following/source_lines.ts";
import { scan } from "../../../lib/verification/java/scan.ts";
import { FIRST_MOVE, gameWith, TO_EXIT } from "./listed_calls.ts";

const MAIN = `class Main { void main() {
  board = ReadBoardFromFile(path.trim(), start, exit);
  Position at = new Position(start.x, start.y); while (!isOver(at, exit)) {
  int way = GenerateDirection();
  if (!MoveWarrior(way, board, at)) continue;
  String square = board[at.x][at.y];
  score = CalculateWarriorScore(score, at, board);
  if (square.equals("0")) at = new Position(start.x, start.y);
  }
  print(DisplayResults(score, moves, 0, board)); }
  void helper() { }
  int CalculateWarriorScore(int a, Position b, String[][] c) { return 0; } }`;

const STAYS = "draw 3; move 3 00; score 0 01; draw 1; move 1 01 01";
const GOES_ON = `${TO_EXIT}; draw 0; move 0 12 10 12`;
const SENT_BACK = `${TO_EXIT}; draw 0; move 0 00 10 12`;
const LOSES_SCORE = `${TO_EXIT.replace("score -1", "score 0")}; show 0 3 10 12`;
const DOUBLES = TO_EXIT.replace("score 0 12", "score -1 12");
const SIGNS = { 'square.equals("0")': 'square == "0"' };
const SHARED = { "Position at = new Position(start.x, start.y)": "Position at = start" };
const EQUALS = { "isOver(at, exit)": "at.equals(exit)" };
const BETWEEN =
  /^It went wrong between the call of Calc\w+ at Main\.java:7 and .* at Main\.java:5\.$/;

function causeIn(calls: string, changes: Record<string, string> = {}, more = {}) {
  const text = Object.entries(changes).reduce((all, [from, to]) => all.replace(from, to), MAIN);
  const game = gameWith(calls, more);
  return causeOf(game.differences[0]!, linesOfProgram([scan("Main.java", text)]), [game]);
}

const CERTAIN: [calls: string, changes: Record<string, string>, cause: RegExp][] = [
  [STAYS, SIGNS, /^Main\.java:8 looks for "0" with ==/],
  [STAYS, { ...SIGNS, "at.y];": 'at.y]; if (square.equals("0")) clear();' }, /^Main\.java:8 looks/],
  [STAYS, SHARED, /^Main\.java:3 uses one Position/],
  [STAYS, { "board, at)": "board, start)" }, /^Main\.java:5 uses one Position/],
  [GOES_ON, { "!isOver(at, exit)": "at != exit" }, /^Main\.java:3 compares two Positions/],
  [GOES_ON, EQUALS, /^Main\.java:3 calls equals, but Position has none/],
  [LOSES_SCORE, { "score = Calc": "Calc" }, /^Main\.java:7 does not keep the score/],
  [DOUBLES, { "score = Calc": "score += Calc" }, /^Main\.java:7 adds what/],
  [DOUBLES, { "score = Calc": "score = score + Main.Calc" }, /^Main\.java:7 adds what/],
  [`${TO_EXIT}; show 3 -3 10 12`, {}, /takes the score first/],
  [`draw 0; move 0 00; ${TO_EXIT}; show -3 4 10 12`, {}, /directions that led off the board/],
  [`${TO_EXIT}; show -3 1 10 12`, {}, /only the moves onto a #/],
];

Deno.test("a cause names the line that must give the difference", () => {
  for (const [calls, changes, cause] of CERTAIN) {
    assert.match(causeIn(calls, changes).cause!, cause);
  }
});

const NOT_CERTAIN: Record<string, [calls: string, changes: Record<string, string>]> = {
  "the lines are right": [STAYS, {}],
  "a number is compared with 0": [STAYS, { 'square.equals("0")': "moves % 9 == 0" }],
  "the == is in a comment": [STAYS, { "continue;": 'continue; // square == "0"' }],
  "the == only scores": [STAYS, { "return 0;": 'return c == "0";', 'equals("0")': "isEmpty()" }],
  "the == only prints": [STAYS, { "at.y];": 'at.y]; if (square == "0") print();' }],
  "the squares may be shared strings": [STAYS, { ...SIGNS, "{ }": "{ a.intern(); }" }],
  "a literal may be on the board": [STAYS, { ...SIGNS, "{ }": '{ b[0][0] = "0"; }' }],
  "the == is not about this square": [`${FIRST_MOVE}; draw 3; move 3 00 10`, SIGNS],
  "it goes back by a copy": [STAYS, { ...SHARED, "(start.x, start.y)": "(homeX, homeY)" }],
  "Start is shared only after this 0": [STAYS, {
    ") at = new Position(start.x, start.y)": ") at = start",
  }],
  "another method has those names": [STAYS, { "{ }": "{ at = start; }" }],
  "it was sent back from the Exit": [SENT_BACK, EQUALS],
  "it compares x and y": [GOES_ON, { "!isOver(at, exit)": "at.x != exit.x" }],
};

for (const [what, [calls, changes]] of Object.entries(NOT_CERTAIN)) {
  Deno.test(`only the two calls are named if ${what}`, () => {
    assert.match(causeIn(calls, changes).cause!, BETWEEN);
  });
}

Deno.test("equals is not blamed if Position has one", () => {
  assert.match(causeIn(GOES_ON, EQUALS, { positionHasEquals: true }).cause!, BETWEEN);
});

Deno.test("a line that hands the score on is not blamed for losing it", () => {
  for (
    const line of ["return Calc", "hero.setScore(Calc", "score = (int) Calc", "score += 0 * Calc"]
  ) {
    assert.match(causeIn(LOSES_SCORE, { "score = Calc": line }).cause!, /^It went wrong/, line);
  }
  const onLineAbove = { "at.y];": "at.y]; score =", "score = Calc": "Calc" };
  assert.match(causeIn(LOSES_SCORE, onLineAbove).cause!, /^It went wrong/);
});

Deno.test("a wrong count or a skipped Exit comes with its ruling, and another count with its calls", () => {
  const viaZero = "draw 3; move 3 00; draw 5; move 5 00 01; draw 3; move 3 11 01";
  const [back, missed, other] = [4, 2, 9].map((moves) =>
    causeIn(`${viaZero}; show -2 ${moves} 01 12`)
  );
  assert.match(`${back!.cause} ${back!.ruling}`, /returns to Start\. going back/);
  assert.match(`${missed!.cause} ${missed!.ruling}`, /not onto a 0\. landing on an obstacle/);
  assert.match(other!.cause!, /^It went wrong between the call of ReadBoardFromFile/);
  assert.match(causeIn(`${TO_EXIT}; show -3 3 10`).ruling!, /Exit is scored/);
  assert.equal(causeIn(`${TO_EXIT}; show -3 3 12`).ruling, undefined);
});

const STEPS: [calls: string, words: RegExp][] = [
  [
    STAYS,
    /on the 0 at \(0, 1\), so .* back at Start, \(0, 0\)\. But Main\.java:5 moves on from \(0, 1\)/,
  ],
  [SENT_BACK, /reached the Exit at \(1, 2\), .* moves on from \(0, 0\)/],
  [LOSES_SCORE, /After move 1 the score should be -1, but Main\.java:7 gives 0 to Calc/],
  ["draw 1; move 2 00", /gave 1, but Main\.java:5 gives 2 to MoveWarrior/],
  ["draw 1; move 1 00; move 1 10", /needs a new direction, but Main\.java:5/],
  ["draw 0; move 0 00; draw 1; move 1 01", /led off the board, .* stay at \(0, 0\)/],
  ["score 0 00; draw 1; move 1 00", /has not moved yet/],
  [`${FIRST_MOVE}; score -1 10`, /Move 1 has already been scored/],
  ["draw 1; move 1 00; score 0 00", /should be scored\. But Main\.java:7 scores \(0, 0\)/],
  ["draw 1; move 1 00; score 0 10 10", /already # when Main\.java:7 scores it/],
  [`${FIRST_MOVE}; draw 3; move 3 10 10 02`, /not landed on \(0, 2\), .* still be -2/],
];

Deno.test("a step says what the rules ask for, and what the call was given", () => {
  for (const [calls, words] of STEPS) assert.match(wordsOn(gameWith(calls).differences[0]!), words);
});
