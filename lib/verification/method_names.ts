/** The exercise's six methods, in its order. */
export const METHOD_NAMES = [
  "ReadBoardFromFile",
  "WriteBoardToFile",
  "GenerateDirection",
  "MoveWarrior",
  "CalculateWarriorScore",
  "DisplayResults",
] as const;

export type MethodName = typeof METHOD_NAMES[number];

/** The exercise's spelling of a name, if it is one of the six in whatever capitals. */
export function asInExercise(name: string): MethodName | undefined {
  return METHOD_NAMES.find((one) => one.toLowerCase() === name.toLowerCase());
}
