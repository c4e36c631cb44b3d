/** The exercise's six methods, in its order. */
export const METHOD_NAMES: string[] = [
  "ReadBoardFromFile",
  "WriteBoardToFile",
  "GenerateDirection",
  "MoveWarrior",
  "CalculateWarriorScore",
  "DisplayResults",
];
