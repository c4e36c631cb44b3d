// JUnit tests for the solution in java_solution.ts.

import { javaMethods } from "./java_solution.ts";

export const FOUR = "import static org.junit.Assert.*; import org.junit.*;";
export const FIVE =
  "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;";
export const REAL = {
  read: 'assertEquals("-3", ReadBoardFromFile("Board.dat", at, at)[1][1]);',
  write:
    'WriteBoardToFile("out.dat", board); assertEquals("#", new java.util.Scanner(new java.io.File("out.dat")).next());',
  draw: "assert (GenerateDirection() & ~7) == 0;",
  move: "assertTrue(MoveWarrior(1, board, at)); assertEquals(1, at.x);",
  score: "assertEquals(1, CalculateWarriorScore(0, at, board));",
  display: 'assertTrue(DisplayResults(5, 9, 3, board).contains("9 valid"));',
};

/** Each test is on a line of its own, and the first is on line 3. `more` follows them. */
export function suiteOf(bodies: Record<string, string>, imports = FOUR, more = "") {
  const tests = Object.entries(bodies)
    .map(([name, body]) => `@Test public void ${name}() throws Exception { ${body} }`);
  return `package game; ${imports} import static game.Warrior.*; public class WarriorTest {
    String[][] board = {{"#", "-3"}, {"0", "#"}}; Position at = new Position(0, 0);
    ${tests.join("\n")} ${more} }`;
}

/** A project with that suite, and with those changes to its methods. */
export function projectOf(suite: string, changes: Record<string, string> = {}) {
  return {
    "src/main/java/game/Warrior.java": javaMethods({ "private static": "static", ...changes }),
    "src/test/java/game/WarriorTest.java": suite,
  };
}
