import { displayBoard } from "../../../display_results.ts";
import type { Board } from "../../../model/board.ts";
import { drawnLevel, holdsSquares, linesIn, sizeName } from "../../boards.ts";
import { titled } from "../../finding.ts";
import { plainText } from "../../running/plain_text.ts";
import { FIGURE_NAMES, type KnownFigures, misplacedAs, showsNumber } from "./figures.ts";
import { isConstant, withBoardTransposed } from "./common.ts";
import type { Call, CallResult, MethodSpec, Miss } from "./spec.ts";

interface Display extends Call<PartName> {
  figures: KnownFigures;
}

const PARTS = {
  "the moves": { points: 2 },
  "the score": { points: 2 },
  "the time": { points: 1 },
  "the squares": { points: 1 },
  "columns of 5": { points: 2, needs: "the squares" },
  "wide and tall boards": { points: 1, needs: "the squares" },
  "returns without trouble": { points: 1 },
} as const;
type PartName = keyof typeof PARTS;

/** The board in a longer text is not shown, since it would be only a part. */
const MAX_SHOWN_LINES = 40;

/** No figure is a square or a size, so each can be told from the board. */
function display(drawing: string, figures: KnownFigures, hardPart?: PartName): Display {
  const level = drawnLevel(drawing);
  const args = [figures.score, figures.moves, figures.time, level.board];
  return { args, level, figures, hardPart };
}

export const DISPLAY_RESULTS: MethodSpec<Display> = {
  declaration: "String DisplayResults(int currentScore, int numberOfMoves, int timeElapsed, " +
    "String[][] boardArray)",
  parts: PARTS,
  mayPrintResult: true,
  calls: [
    display("2 2 / 0 0 / 1 1 / # -10 / 0 -3", { moves: 48, score: -27, time: 503 }),
    display(
      "2 4 / 0 1 / 1 3 / -1 # 0 -2 / -4 -10 # -5",
      { moves: 1270, score: 1175, time: 64 },
      "wide and tall boards",
    ),
    display(
      "4 2 / 1 0 / 3 1 / -7 0 / # -8 / -10 # / -9 -6",
      { moves: 36, score: 14, time: 892 },
      "wide and tall boards",
    ),
  ],
  missesIn,
  swapped: withBoardTransposed,
  diagnose: (all) =>
    isConstant(all, textOf) ? { cause: "Its text is always the same." } : undefined,
  remarkOn: (all) =>
    all.some((result) => missesIn({ ...result, printed: "" }).length > 0)
      ? "DisplayResults should return its text too, for a unit test to read."
      : undefined,
};

function missesIn(result: CallResult<Display>): Miss<PartName>[] {
  const { call: { level: { board }, figures }, trouble } = result;
  const text = textOf(result);
  const given = `Given a score of ${figures.score}, ${figures.moves} moves, ${figures.time} ` +
    `milliseconds and a ${sizeName(board)} board, it should`;
  const lines = linesIn(text).filter((line) => line.trim());
  const gave = titled("It gave:", lines.length <= MAX_SHOWN_LINES ? lines : []);
  const misses: Miss<PartName>[] = [];
  if (trouble) {
    misses.push({ part: "returns without trouble", should: `${given} return its text.`, did: "" });
  }
  for (const figure of FIGURE_NAMES) {
    const other = misplacedAs(figure, text, figures);
    if (!other && showsNumber(text, figures[figure])) continue;
    misses.push({
      part: `the ${figure}`,
      should: `${given} show ${figures[figure]} as the ${figure}.`,
      did: other ? `It showed the ${other} there.` : "That number is not in its text.",
      cause: other && "Its arguments are the score, the moves and the time, in that order.",
      exhibits: [gave],
    });
  }
  if (!hasColumns(text, board)) {
    const hasSquares = holdsSquares(text, board);
    misses.push({
      part: hasSquares ? "columns of 5" : "the squares",
      should: `${given} show the board right-aligned in columns of 5.`,
      did: hasSquares ? "Its spacing is different." : "It did not show all the squares in order.",
      cause: hasSquares
        ? 'Use "%5s" for each square, nothing between, and a line for each row.'
        : undefined,
      exhibits: [gave, titled("The exercise asks for:", linesIn(displayBoard(board)))],
    });
  }
  return misses;
}

/** It may print its results, return them, or do some of each. */
function textOf({ printed, value }: CallResult<Display>): string {
  return plainText(`${printed}\n${value ?? ""}`);
}

/** A margin, a border or empty lines between the rows are allowed. */
function hasColumns(text: string, board: Board): boolean {
  let lines = linesIn(text);
  return linesIn(displayBoard(board)).every((row) => {
    const at = lines.findIndex((line) => line.includes(row));
    lines = lines.slice(at + 1);
    return at !== -1;
  });
}
