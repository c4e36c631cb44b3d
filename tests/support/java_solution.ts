// A right solution in Java 8, for the tests that have a JDK.

import assert from "node:assert/strict";

const GAME = String.raw`public static void main(String[] args) throws IOException {
    System.out.println("Enter the board data file path:");
    Position start = new Position(0, 0), exit = new Position(0, 0);
    String[][] board = ReadBoardFromFile(new Scanner(System.in).nextLine(), start, exit);
    System.out.println("Start or Exit?");
    if (!new Scanner(System.in).next().equals("Start")) return;
    Position at = new Position(start.x, start.y);
    int moves = 0, score = 0;
    while (at.x != exit.x || at.y != exit.y) {
      if (!MoveWarrior(GenerateDirection(), board, at)) continue;
      moves++;
      score = CalculateWarriorScore(score, at, board);
      String square = board[at.x][at.y];
      board[at.x][at.y] = "#";
      if (square.equals("0")) at = new Position(start.x, start.y);
    }
    System.out.print(DisplayResults(score, moves, 0, board));
    WriteBoardToFile("ResultBoard.dat", board);
  }`;

export const OWN_POSITION = `static class Position {
    int x, y;
    Position(int x, int y) { this.x = x; this.y = y; }
  }`;

const SOLUTION = String.raw`package game;
import java.io.*;
import java.util.*;

/** Café */
public class Warrior {
  ${GAME}

  static String[][] ReadBoardFromFile(String name, Position start, Position exit) throws IOException {
    try (Scanner in = new Scanner(new File(name))) {
      String[][] board = new String[in.nextInt()][in.nextInt()];
      for (Position place : new Position[] {start, exit}) { place.x = in.nextInt(); place.y = in.nextInt(); }
      for (String[] row : board) for (int i = 0; i < row.length; i++) row[i] = in.next();
      return board;
    }
  }

  private static boolean WriteBoardToFile(String name, String[][] board) throws IOException {
    try (PrintWriter out = new PrintWriter(name)) {
      for (String[] row : board) out.print(String.join(" ", row) + " \r\n");
    }
    return true;
  }

  static int GenerateDirection() {
    return (int) (Math.random() * 8);
  }

  static Boolean MoveWarrior(int direction, String[][] board, Position at) {
    int x = at.x + "02110202".charAt(direction) - '1', y = at.y + "11022200".charAt(direction) - '1';
    if (x < 0 || y < 0 || x >= board.length || y >= board[0].length) return false;
    at.x = x;
    at.y = y;
    return true;
  }

  static int CalculateWarriorScore(int score, Position at, String[][] board) {
    String square = board[at.x][at.y];
    return score + (square.equals("#") ? 1 : Integer.parseInt(square));
  }

  static String DisplayResults(int score, int moves, int time, String[][] board) {
    String text = String.format("%,d valid moves in %d ms. The final score is %,d.%n", moves, time, score);
    for (String[] row : board) {
      for (String square : row) text += String.format("%5s", square);
      text += "\n";
    }
    return text;
  }

  ${OWN_POSITION}
}`;

/** The solution with each text of `changes` replaced. */
export function javaSolution(changes: Record<string, string> = {}) {
  return Object.entries(changes).reduce((source, [from, to]) => {
    assert.ok(source.includes(from), from);
    return source.replace(from, to);
  }, SOLUTION);
}

/** The same without `main`, which is much quicker to judge. */
export function javaMethods(changes: Record<string, string> = {}) {
  return javaSolution({ [GAME]: "", ...changes });
}
