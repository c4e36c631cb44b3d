/** A source of directions returns the next draw, 0 to 7. One that runs out throws. */
export type DirectionSource = () => number;

export interface Direction {
  name: string;
  rowStep: number;
  columnStep: number;
}

/** The eight directions, each at the index that the exercise gives it. */
export const DIRECTIONS: readonly Direction[] = [
  { name: "up", rowStep: -1, columnStep: 0 },
  { name: "down", rowStep: 1, columnStep: 0 },
  { name: "left", rowStep: 0, columnStep: -1 },
  { name: "right", rowStep: 0, columnStep: 1 },
  { name: "up-right", rowStep: -1, columnStep: 1 },
  { name: "down-right", rowStep: 1, columnStep: 1 },
  { name: "up-left", rowStep: -1, columnStep: -1 },
  { name: "down-left", rowStep: 1, columnStep: -1 },
];
