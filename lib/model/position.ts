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
