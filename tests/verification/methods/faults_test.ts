// What each fault in one method costs, and what its message says.

import assert from "node:assert/strict";
import { Position } from "../../../lib/model/position.ts";
import { fail } from "../../../lib/verification/finding.ts";
import { fullReport } from "../../../lib/verification/report/text.ts";
import { screenLines } from "../../support/verify.ts";
import { transposed } from "../../../lib/verification/methods/cases/common.ts";
import { columnsOf, judge, type Methods, pretendCaller, RIGHT } from "./pretend_caller.ts";

function swap(at: Position) {
  [at.x, at.y] = [at.y, at.x];
  return at;
}

const OFF_BY_ONE = "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 2";
const fails = (trace: string) => () => {
  throw trace;
};

/** Each changes one method: its points, and what its message must say. */
const FAULTS: Record<string, [Methods, number, RegExp, java?: string]> = {
  "the starter's reader": [
    { ReadBoardFromFile: () => [["0", "#"], ["#", "-3"]] },
    0,
    /always returns the same board/,
  ],
  "a reader that hides an exception": [{ ReadBoardFromFile: () => null }, 0, /returns null\. Lost/],
  "a reader that knows only Windows' line ends": [
    {
      ReadBoardFromFile(name, start, exit) {
        if (!this.files[name]!.includes("\r\n")) throw OFF_BY_ONE;
        this.files[name] = this.files[name]!.replaceAll("\r", "");
        return RIGHT.ReadBoardFromFile.call(this, name, start, exit);
      },
    },
    0,
    /^(?!.*Indexes).*only with Windows' line ends\. Split at "\\\\R"/,
  ],
  "a reader that makes a new Position": [
    {
      ReadBoardFromFile(name, start) {
        return RIGHT.ReadBoardFromFile.call(this, name, start, new Position(0, 0));
      },
    },
    7,
    /A new Position does not reach the caller/,
    "String[][] ReadBoardFromFile() { exit = new Position(x, y); }",
  ],
  "a reader of one name": [
    {
      ReadBoardFromFile(_, start, exit) {
        return RIGHT.ReadBoardFromFile.call(this, "board.dat", start, exit);
      },
    },
    8,
    /Given other\.dat.*whatever name it is given/,
  ],
  "a reader that takes x for the column": [
    {
      ReadBoardFromFile(name, start, exit) {
        const board = RIGHT.ReadBoardFromFile.call(this, name, start, exit);
        [start, exit].forEach(swap);
        return board;
      },
    },
    7,
    /x and y are swapped.*our ruling is that x is the row/,
  ],
  "a reader that does not set Exit": [
    {
      ReadBoardFromFile(name, start) {
        return RIGHT.ReadBoardFromFile.call(this, name, start, new Position(0, 0));
      },
    },
    7,
    /set Start and Exit to \(0, 1\) and \(1, 0\)\. It left them at \(0, 1\) and \(0, 0\)\. Lost/,
  ],
  "a reader of one-digit sizes": [
    {
      ReadBoardFromFile(...args) {
        return RIGHT.ReadBoardFromFile.apply(this, args)!.slice(0, 9);
      },
    },
    9,
    /a 12x13 board.*Lost: two-digit sizes \(1\)\.\nIt returned, in row 9:\n.*\nThe exercise asks for:\n.*$/,
  ],
  "a reader that leaves out the last row": [
    {
      ReadBoardFromFile(...args) {
        return RIGHT.ReadBoardFromFile.apply(this, args)!.slice(0, -1);
      },
    },
    5,
    /Lost: the squares \(3\), wide and tall boards \(1\), two-digit sizes \(1\)\./,
  ],
  "a reader that is too short on tall boards": [
    {
      ReadBoardFromFile(...args) {
        const board = RIGHT.ReadBoardFromFile.apply(this, args)!;
        return board.slice(0, board[0]!.length);
      },
    },
    9,
    /a 3x2 board/,
  ],
  "a reader that goes past the end of its file": [
    { ReadBoardFromFile: fails("java.util.NoSuchElementException: No line found") },
    0,
    /^(?!.*System\.in).*read past the end of the file/,
  ],
  "an error that has no frames": [
    { MoveWarrior: fails("java.lang.OutOfMemoryError: Java heap space") },
    0,
    /It threw OutOfMemoryError\. Is an array/,
  ],
  "an error of its own that has no frames": [
    { MoveWarrior: fails("Main$WallError") },
    0,
    /It threw WallError\./,
  ],
  "the starter's writer": [{ WriteBoardToFile: () => true }, 0, /wrote no file\. Lost/],
  "a writer of tabs": [
    {
      WriteBoardToFile(name, board) {
        return !!(this.files[name] = board.map((row) => row.join("\t")).join("\n"));
      },
    },
    8,
    /file has tabs/,
  ],
  "a writer of one name": [
    {
      WriteBoardToFile(_, board) {
        return RIGHT.WriteBoardToFile.call(this, "ResultBoard.dat", board);
      },
    },
    7,
    /Given the name other\.dat.*It wrote ResultBoard\.dat/,
  ],
  "a writer that appends": [
    {
      WriteBoardToFile(name, board) {
        const old = this.files[name] ?? "";
        RIGHT.WriteBoardToFile.call(this, name, board);
        return !!(this.files[name] = old + this.files[name]);
      },
    },
    7,
    /should replace it/,
  ],
  "a writer that returns false": [
    {
      WriteBoardToFile(...args) {
        return !RIGHT.WriteBoardToFile.apply(this, args);
      },
    },
    8,
    /should return true\. It returned false/,
  ],
  "a writer with an index just off the board": [
    { WriteBoardToFile: fails(OFF_BY_ONE) },
    0,
    /index is out of range.*\nThe exception:\n {2}java.*length 2\n +at Main\.method\(Main\.java:7\)/,
  ],
  "a writer that writes the columns as rows": [
    {
      WriteBoardToFile(name, board) {
        return RIGHT.WriteBoardToFile.call(this, name, transposed(board));
      },
    },
    7,
    /Lost: x and y swapped \(3\)/,
  ],
  "a writer that leaves its file empty": [
    {
      WriteBoardToFile(name) {
        return !(this.files[name] = "");
      },
    },
    5,
    /file is empty\. Close the writer\. Lost: (?!.*the file that)/,
  ],
  "a writer that closes an empty file": [
    {
      WriteBoardToFile(name) {
        return !(this.files[name] = "");
      },
    },
    5,
    /file is empty\. Lost/,
    "boolean WriteBoardToFile() { out.close(); }",
  ],
  "a cast that comes too early, with more brackets": [
    { GenerateDirection: () => 0 },
    0,
    /Write \(int\) \(Math/,
    "int GenerateDirection() { return (int) (Math.random()) * 8; }",
  ],
  "a list of 16 directions": [
    {
      GenerateDirection() {
        return Number("0123456702461357"[this.calls % 16]);
      },
    },
    5,
    /fixed order/,
  ],
  "a list that has every pair of directions": [
    {
      GenerateDirection() {
        return this.calls % 2 ? (this.calls >> 1) % 8 : (this.calls >> 4) % 8;
      },
    },
    5,
    /fixed order/,
  ],
  "draws that turn only one or two places": [
    {
      GenerateDirection() {
        return 2 * this.calls % 8 + this.random.below(2);
      },
    },
    5,
    /fixed order/,
  ],
  "a cast that comes too early": [
    { GenerateDirection: () => 0 },
    0,
    /Write \(int\) \(Math\.random\(\) \* 8\)/,
    "int GenerateDirection() { return (int) Math.random() * 8; }",
  ],
  "the starter's draw": [
    { GenerateDirection: () => 0 },
    0,
    /same direction as the call before 3,999 times/,
  ],
  "a seed from the clock": [
    { GenerateDirection: () => 5 },
    0,
    /One seed always gives one direction/,
    "int GenerateDirection() { return new Random(System.currentTimeMillis()).nextInt(8); }",
  ],
  "a draw that changes only now and then": [
    {
      GenerateDirection() {
        return (this.calls >> 3) % 8;
      },
    },
    0,
    /same direction as the call before 3,500 times/,
  ],
  "draws of 0 to 6": [
    {
      GenerateDirection() {
        return this.random.below(7);
      },
    },
    7,
    /never returns 7/,
  ],
  "draws of 0 to 8": [
    {
      GenerateDirection() {
        return this.random.below(9);
      },
    },
    8,
    /It returned 8/,
  ],
  "draws of 1 to 8": [
    {
      GenerateDirection() {
        return 1 + this.random.below(8);
      },
    },
    5,
    /It returned 8/,
  ],
  "rounded draws": [
    {
      GenerateDirection() {
        return Math.round(this.random.below(7000) / 1000);
      },
    },
    5,
    /Math\.round/,
    "int GenerateDirection() { return Math.round(x); }",
  ],
  "draws in a fixed order": [
    {
      GenerateDirection() {
        return this.calls % 8;
      },
    },
    5,
    /fixed order/,
  ],
  "the starter's move": [{ MoveWarrior: () => true }, 0, /never changes currentPosition/],
  "a move that knows the bounds but never moves": [
    {
      MoveWarrior(direction, board, { x, y }) {
        return RIGHT.MoveWarrior.call(this, direction, board, new Position(x, y));
      },
    },
    12,
    /Call setX and setY on it\. Lost: the steps \(8\)\./,
  ],
  "a move that lands short on wide boards": [
    {
      MoveWarrior(direction, board, at) {
        const hasMoved = RIGHT.MoveWarrior.call(this, direction, board, at);
        if (hasMoved) at.y = Math.min(at.y, board.length - 1);
        return hasMoved;
      },
    },
    12,
    /on a 3x5 board/,
  ],
  "one wrong bound": [
    {
      MoveWarrior(direction, board, at) {
        if (direction === 5 && at.y + 1 >= board.length) return false;
        return RIGHT.MoveWarrior.call(this, direction, board, at);
      },
    },
    19,
    /^From \(0, 2\) on a 3x5 board, direction 5 \(down-right\) should move to \(1, 3\) and return true\. It stayed and returned false\. Rows run from/,
  ],
  "a wrong bound on tall boards": [
    {
      MoveWarrior(direction, board, at) {
        if (direction === 1 && at.x + 1 >= board[0]!.length) return false;
        return RIGHT.MoveWarrior.call(this, direction, board, at);
      },
    },
    19,
    /^From \(2, 0\) on a 5x3 board, direction 1/,
  ],
  "a move that always returns true": [
    {
      MoveWarrior(...args) {
        RIGHT.MoveWarrior.apply(this, args);
        return true;
      },
    },
    8,
    /It stayed and returned true\. Return true only if/,
  ],
  "a missing break": [
    {
      MoveWarrior(direction, ...rest) {
        return RIGHT.MoveWarrior.call(this, direction === 0 ? 6 : direction, ...rest);
      },
    },
    17,
    /^From \(2, 2\) on a 5x5 board, direction 0 .* It moved to \(1, 1\) and returned true\. A case has no break/,
    "boolean MoveWarrior() { switch (d) { case 0: x--; case 2: y--; break; } }",
  ],
  "a step that is too long, with every break": [
    {
      MoveWarrior(direction, board, at) {
        const far = new Position(at.x, at.y + (direction === 3 ? 1 : 0));
        if (!RIGHT.MoveWarrior.call(this, direction, board, far)) return false;
        return !!Object.assign(at, { x: far.x, y: far.y });
      },
    },
    17,
    /^From \(2, 2\) .* It moved to \(2, 4\) and returned true\. Lost/,
    "boolean MoveWarrior() { switch (d) { case 0: case 4: x--; break; case 3: y += 2; } }",
  ],
  "a slide along a wall": [
    {
      MoveWarrior(direction, ...rest) {
        return RIGHT.MoveWarrior.call(this, direction, ...rest) ||
          direction === 7 && RIGHT.MoveWarrior.call(this, 1, ...rest);
      },
    },
    18,
    /It moved to \(1, 0\) and returned true\. Lost/,
  ],
  "a move that keeps its own count": [
    { MoveWarrior: () => false },
    0,
    /never changes currentPosition/,
    "static int moves; void main() { moves = 0; } boolean MoveWarrior() { moves++; }",
  ],
  "half a move": [
    {
      MoveWarrior(direction, board, at) {
        if (RIGHT.MoveWarrior.call(this, direction, board, at)) return true;
        if (direction === 7) RIGHT.MoveWarrior.call(this, 1, board, at);
        return false;
      },
    },
    19,
    /should stay and return false\. It moved to \(1, 0\).*before changing either/,
  ],
  "a move that takes x for the column": [
    {
      MoveWarrior(direction, board, at) {
        const hasMoved = RIGHT.MoveWarrior.call(this, direction, board, swap(at));
        swap(at);
        return hasMoved;
      },
    },
    17,
    /From \(2, 2\).*x and y are swapped/,
  ],
  "two diagonals exchanged": [
    {
      MoveWarrior(direction, ...rest) {
        return RIGHT.MoveWarrior.call(this, [0, 1, 2, 3, 5, 4, 6, 7][direction]!, ...rest);
      },
    },
    15,
    /the directions are 0 up/,
  ],
  "a move that goes only up": [
    {
      MoveWarrior(_, ...rest) {
        return RIGHT.MoveWarrior.call(this, 0, ...rest);
      },
    },
    2,
    /the directions are 0 up/,
  ],
  "a move that needs main": [
    { MoveWarrior: () => false },
    0,
    /It uses rows, which only main sets.*our ruling is that a method must work without main/,
    "static int rows; void main() { rows = 5; } boolean MoveWarrior() { return x < rows; }",
  ],
  "the starter's score": [{ CalculateWarriorScore: () => 0 }, 0, /always returns 0/],
  "a score that is given back": [{ CalculateWarriorScore: (score) => score }, 0, /as it was/],
  "a score that always adds 1": [
    { CalculateWarriorScore: (score) => score + 1 },
    4,
    /the same on every square/,
  ],
  "+1 on an obstacle too": [
    { CalculateWarriorScore: (score, { x, y }, board) => score + 1 + (Number(board[x]![y]) || 0) },
    14,
    /-3 at \(1, 0\) of a 2x2 board should return 9\. It returned 10.*on an obstacle too/,
  ],
  "a score that takes x for the column": [
    {
      CalculateWarriorScore(score, at, board) {
        return RIGHT.CalculateWarriorScore.call(this, score, swap(at), board);
      },
    },
    17,
    /x and y are swapped/,
  ],
  "a score that is only the change": [
    {
      CalculateWarriorScore(_, ...rest) {
        return RIGHT.CalculateWarriorScore.call(this, 0, ...rest);
      },
    },
    16,
    /only the change.*Lost: adds the square to the score \(4\)\./,
  ],
  "a score that is never right": [
    { CalculateWarriorScore: (_, { x }) => 99 + x },
    0,
    /returned 99/,
  ],
  "a score that stops at 0": [
    {
      CalculateWarriorScore(...args) {
        return Math.max(0, RIGHT.CalculateWarriorScore.apply(this, args));
      },
    },
    18,
    /our ruling is that the score may go below zero/,
  ],
  "a score that is not written yet": [
    { CalculateWarriorScore: fails("java.lang.UnsupportedOperationException: later") },
    0,
    /It threw UnsupportedOperationException at Main\.java:7\..*UnsupportedOperationException: later/s,
  ],
  "the starter's display": [{ DisplayResults: () => "" }, 0, /always the same/],
  "a display of one argument": [
    { DisplayResults: (score) => `${score}` },
    0,
    /show 48 as the moves/,
  ],
  "a display of the board's size": [
    { DisplayResults: (_score, _moves, _time, board) => `Rows: ${board.length}` },
    1,
    /show 48 as the moves/,
  ],
  "the rows from bottom to top": [
    {
      DisplayResults(score, moves, time, board) {
        return RIGHT.DisplayResults.call(this, score, moves, time, board.toReversed());
      },
    },
    6,
    /did not show all the squares in order/,
  ],
  "a score without its minus": [
    {
      DisplayResults(score, ...rest) {
        return RIGHT.DisplayResults.call(this, Math.abs(score), ...rest);
      },
    },
    8,
    /show -27 as the score/,
  ],
  "columns of 4": [
    {
      DisplayResults: (score, moves, time, board) =>
        `${moves} moves ${time} ms ${score} points\n${columnsOf(board, 4)}`,
    },
    8,
    /Its spacing is different/,
  ],
  "a time of 0": [
    {
      DisplayResults(score, moves, _, board) {
        return RIGHT.DisplayResults.call(this, score, moves, 0, board);
      },
    },
    9,
    /show 503 as the time/,
  ],
  "the time where the points should be": [
    {
      DisplayResults: (score, moves, time, board) =>
        `${moves} moves, ${time} points, ${score} ms\n${columnsOf(board)}`,
    },
    7,
    /show -27 as the score\. It showed the time there/,
  ],
  "the moves and the score exchanged": [
    {
      DisplayResults(score, moves, ...rest) {
        return RIGHT.DisplayResults.call(this, moves, score, ...rest);
      },
    },
    6,
    /show 48 as the moves\. It showed the score there/,
  ],
};

for (const [fault, [methods, points, message, java]] of Object.entries(FAULTS)) {
  Deno.test(`judgeMethods() fails only the method with ${fault}, and gives ${points}`, async () => {
    const findings = await judge(pretendCaller(methods), java);
    const lost = findings.filter((one) => one.status !== "pass");
    assert.deepEqual(
      lost.map(({ name, status, points }) => [name, status, points]),
      [[Object.keys(methods)[0], "fail", points]],
    );
    assert.match(lost[0]!.text, message);
    const listed = lost[0]!.lost.reduce((sum, part) => sum + part.points, 0);
    assert.equal(points + listed, lost[0]!.maxPoints);
    const checks = [{ name: "runs" as const, ...fail("It crashed.", "") }];
    const report = fullReport({ methods: findings, checks }, { width: 80, hasColor: false });
    assert.ok(screenLines(report) <= 23, report);
  });
}
