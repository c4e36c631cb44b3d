/**
 * A place on the board: `x` is the row and `y` the column, both from 0, with row 0 at the top.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const position = new Position(4, 3);
 * position.setY(0);
 * assert.deepEqual([position.getX(), position.getY()], [4, 0]);
 * ```
 */
export class Position {
  /** The row. */
  x = 0;
  /** The column. */
  y = 0;

  /** Takes the row, then the column. */
  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  /** Returns the row. */
  getX(): number {
    return this.x;
  }

  /** Sets the row. */
  setX(x: number): void {
    this.x = x;
  }

  /** Returns the column. */
  getY(): number {
    return this.y;
  }

  /** Sets the column. */
  setY(y: number): void {
    this.y = y;
  }
}

export function isSamePlace(a: Position, b: Position): boolean {
  return a.x === b.x && a.y === b.y;
}

export function copyPlace(from: Position, to: Position): void {
  to.setX(from.x);
  to.setY(from.y);
}

/** The place of anything that has a row and a column, such as a move. */
export function placeOf({ row, column }: { row: number; column: number }): Position {
  return new Position(row, column);
}

/** Plain JavaScript can pass anything, and `"1" + 1` is `"11"`. */
export function checkIndexes(x: number, y: number): void {
  if (Number.isInteger(x) && Number.isInteger(y)) return;
  const show = (value: unknown): string => typeof value === "string" ? `"${value}"` : String(value);
  throw new RangeError(`Cannot use the position (${show(x)}, ${show(y)}): expected two integers`);
}
