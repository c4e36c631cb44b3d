/** The exercise's six methods, in its order. */
export const METHOD_NAMES: string[] = [
  "ReadBoardFromFile",
  "WriteBoardToFile",
  "GenerateDirection",
  "MoveWarrior",
  "CalculateWarriorScore",
  "DisplayResults",
];

/** The exercise's spelling of one of the six, in whatever capitals. Another name stays as it is. */
export function asInExercise(name: string): string {
  return METHOD_NAMES.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name;
}
