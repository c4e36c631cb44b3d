// The two ways in which each method is spoiled.

import type { MethodName } from "../method_names.ts";

export interface Spoil {
  method: MethodName;
  /** What it returns. `Spoiler.java` gives that the method's type. */
  value: string;
  /** What the method then does, in a report's words. */
  shown: string;
}

function returning(method: MethodName, value: string, shown = value): Spoil {
  return { method, value, shown: `does nothing and returns ${shown}` };
}

export const SPOILS: Spoil[] = [
  returning("ReadBoardFromFile", "null"),
  { method: "ReadBoardFromFile", value: "board", shown: "returns a large board of wrong squares" },
  returning("WriteBoardToFile", "true"),
  { method: "WriteBoardToFile", value: "false", shown: "writes wrong squares and returns false" },
  returning("GenerateDirection", "-1"),
  returning("GenerateDirection", "8"),
  returning("MoveWarrior", "true"),
  returning("MoveWarrior", "false"),
  returning("CalculateWarriorScore", "0"),
  returning("CalculateWarriorScore", "999"),
  returning("DisplayResults", "", '""'),
  returning("DisplayResults", "Game over", '"Game over"'),
];
