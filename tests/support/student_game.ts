// A solution of the exercise that shares no code with ours. Each habit is a mistake or a style.

export interface Setup {
  board: string[][];
  start: { x: number; y: number };
  exit: { x: number; y: number };
}

const ROW_STEPS = [-1, 1, 0, 0, -1, 1, -1, 1];
const COLUMN_STEPS = [0, 0, -1, 1, 1, 1, -1, -1];
/** Past this, a game stands for one that never ends. */
const MAX_DRAWS_FOR_A_SQUARE = 1500;

/** Returns what it prints and writes at the end, or nothing if it would play on and on. */
export function studentGame(
  setup: Setup,
  habits: string[],
  random: () => number,
  onDraw?: (direction: number) => void,
  onCall?: (line: number, method: string, ...values: unknown[]) => void,
) {
  const does = Object.fromEntries(habits.map((habit) => [habit, true]));
  const { neverSeven, rounds, nine, swapsSteps, wraps, slides, countsIgnored, scoresIgnored } =
    does;
  const { clamps, skipsExit, endsInRow, countsOnlyClear, subtracts, plusOne } = does;
  const { countsReturn, keepsZeros, keepsPenalties, noReturn, penaltyReturns, returnsToOrigin } =
    does;
  const valueAfter = (start: string) =>
    habits.find((one) => one.startsWith(start))?.slice(start.length);
  const [keepsValue, returnsOnValue] = [valueAfter("keeps="), valueAfter("returnsOn=")];
  const place = ({ x, y }: Setup["start"]) => does.swapsHeader ? { x: y, y: x } : { x, y };
  const [start, exit] = [place(setup.start), place(setup.exit)];
  const board = setup.board.map((row) => [...row]);
  const rows = board.length;
  const columns = does.squareOnly ? Math.min(rows, board[0]!.length) : board[0]!.length;
  const maxDraws = MAX_DRAWS_FOR_A_SQUARE * board.flat().length;
  let { x, y } = does.beginsInCorner ? { x: 0, y: 0 } : start;
  let [moves, score] = [0, does.startsAtOne ? 1 : 0];

  for (let draws = 0; x !== exit.x || (y !== exit.y && !(endsInRow && moves > 0)); draws++) {
    if (draws === maxDraws) return undefined;
    let direction = Math.floor(random() * (neverSeven ? 7 : 8));
    if (rounds) direction = Math.round(7 * random());
    onDraw?.(nine ? direction + 1 : direction);
    onCall?.(10, "GenerateDirection", direction);
    onCall?.(11, "MoveWarrior", direction, board, { x, y });
    let row = x + (swapsSteps ? COLUMN_STEPS : ROW_STEPS)[direction]!;
    let column = y + (swapsSteps ? ROW_STEPS : COLUMN_STEPS)[direction]!;
    if (wraps) [row, column] = [(row + rows) % rows, (column + columns) % columns];
    if (clamps) {
      row = Math.max(0, Math.min(rows - 1, row));
      column = Math.max(0, Math.min(columns - 1, column));
    }
    if (slides && (row < 0 || row >= rows) && column !== y) row = x;
    if (row < 0 || row >= rows || column < 0 || column >= columns) {
      if (countsIgnored || scoresIgnored) moves++;
      if (scoresIgnored) onCall?.(12, "CalculateWarriorScore", score, { x, y }, board);
      if (scoresIgnored) score++;
      continue;
    }
    x = row;
    y = column;
    if (!countsOnlyClear || board[x]![y] === "#") moves++;
    if (skipsExit && x === exit.x && y === exit.y) break;
    onCall?.(12, "CalculateWarriorScore", score, { x, y }, board);
    const square = board[x]![y]!;
    if (square === "#") {
      score++;
      continue;
    }
    const isZero = square === "0";
    score += (subtracts ? -1 : 1) * Number(square) + (plusOne ? 1 : 0);
    if (isZero && countsReturn) moves++;
    if (!(isZero ? keepsZeros : keepsPenalties) && square !== keepsValue) board[x]![y] = "#";
    const isExit = x === exit.x && y === exit.y;
    if (isZero ? !noReturn : (penaltyReturns || square === returnsOnValue) && !isExit) {
      ({ x, y } = returnsToOrigin && exit.x + exit.y > 0 ? { x: 0, y: 0 } : start);
    }
  }

  if (does.swapsFigures) [moves, score] = [score, moves];
  if (does.marksExit) board[x]![y] = "W";
  onCall?.(20, "DisplayResults", score, moves, 0, board);
  const shown = board.map((row) =>
    row.map((square) => square.padStart(does.narrow ? 3 : 5)).join("")
  );
  const written = (does.writesFirstBoard ? setup.board : board).map((row) =>
    row.join(does.tabs ? "\t" : " ")
  );
  return {
    output:
      `The warrior made ${moves} valid moves in 0 milliseconds. The final score is ${score} ` +
      `points.\n${shown.join("\n")}\n`,
    file: `${written.join("\n")}\n`,
  };
}
