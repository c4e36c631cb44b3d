// What we decided where the exercise is not clear. A failure that comes from one of these says so.

export const RULINGS = {
  xIsRow: "x is the row and y is the column, as in the exercise's own unit test",
  withoutMain: "a method must work without main",
  exitIsScored: "the Exit is scored and cleared like any other square",
  hitIsMove: "landing on an obstacle is a valid move",
  returnIsNoMove: "going back to Start after a 0 is not a move, and earns no point",
  belowZero: "the score may go below zero",
};
