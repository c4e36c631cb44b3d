// The two ways in which each method is spoiled. It then does nothing, and returns one value.

export interface Spoil {
  method: string;
  /** `Spoiler.java` gives it the method's type. A board is given as its one square. */
  value: string;
  /** The value in a report's words. */
  shown: string;
}

function spoil(method: string, value: string, shown = value): Spoil {
  return { method, value, shown };
}

export const SPOILS: Spoil[] = [
  spoil("ReadBoardFromFile", "null"),
  spoil("ReadBoardFromFile", "#", "a 1x1 board"),
  spoil("WriteBoardToFile", "true"),
  spoil("WriteBoardToFile", "false"),
  spoil("GenerateDirection", "-1"),
  spoil("GenerateDirection", "8"),
  spoil("MoveWarrior", "true"),
  spoil("MoveWarrior", "false"),
  spoil("CalculateWarriorScore", "0"),
  spoil("CalculateWarriorScore", "999"),
  spoil("DisplayResults", "", '""'),
  spoil("DisplayResults", "Game over", '"Game over"'),
];
