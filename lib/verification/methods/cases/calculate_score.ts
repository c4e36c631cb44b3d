import { calculateWarriorScore } from "../../../calculate_warrior_score.ts";
import { CLEAR, squareAt, ZERO } from "../../../model/board.ts";
import { Position } from "../../../model/position.ts";
import { place } from "../../../terminal/text.ts";
import { drawnLevel, placesOn, sizeName } from "../../boards.ts";
import { RULINGS } from "../../rulings.ts";
import { isConstant } from "./common.ts";
import type { Call, CallResult, Diagnosis, MethodSpec, Miss } from "./spec.ts";

interface Landing extends Call<PartName> {
  score: number;
  at: Position;
  square: string;
  right: number;
}

const PARTS = {
  "+1 on #": { points: 4 },
  "each penalty": { points: 4 },
  "no change on 0": { points: 2 },
  "adds the square to the score": { points: 4 },
  "scores below zero": { points: 2 },
  "wide and tall boards": { points: 2 },
  "a board read from a file": { points: 2 },
} as const;
type PartName = keyof typeof PARTS;

/** Each is a wrong rule: the score that it would give, and its name. */
const WRONG_RULES: [(landing: Landing) => number, string][] = [
  [({ score }) => score, "It always returns currentScore as it was."],
  [({ score, right }) => right - score, "It returns only the change. Add that to currentScore."],
  [({ square, right }) => square === CLEAR ? right : right + 1, "It gives +1 on an obstacle too."],
  [
    ({ score, square, right }) => square === CLEAR ? right : 2 * score - right,
    "It subtracts the value, which is already negative. Add it.",
  ],
];

/** Lands on each square but Start and Exit, which a solution may treat in its own way. */
function landingsOn(drawing: string, score: number, hardPart?: PartName): Landing[] {
  const level = drawnLevel(drawing);
  const { board, start, exit } = level;
  return placesOn(board)
    .filter((at) => [start, exit].every(({ x, y }) => x !== at.x || y !== at.y))
    .map((at) => {
      const right = calculateWarriorScore(score, at, board);
      const square = squareAt(board, at);
      const usesOwnBoard = hardPart === "a board read from a file";
      return {
        args: [score, at, board],
        level,
        score,
        at,
        square,
        right,
        hardPart: Math.min(score, right) < 0 ? "scores below zero" : hardPart,
        usesOwnBoard,
        // No parameter says where Start is, so only the reader can have kept it for a 0.
        needsReader: usesOwnBoard || square === ZERO,
      };
    });
}

/** Every kind of square, each across from another kind, so that swapping x and y shows. */
const BOARDS = ["# / -3", "0 / -10", "-1 / -2", "-4 / -5", "-6 / -7", "-8 / -9"]
  .map((pair) => `2 2 / 0 0 / 1 1 / # ${pair} #`);

export const CALCULATE_SCORE: MethodSpec<Landing> = {
  declaration:
    "int CalculateWarriorScore(int currentScore, Position currentPosition, String[][] boardArray)",
  parts: PARTS,
  calls: [
    ...BOARDS.flatMap((board) => landingsOn(board, 12)),
    ...[175, 0, -5].flatMap((score) => BOARDS.slice(0, 2).flatMap((b) => landingsOn(b, score))),
    ...landingsOn("2 4 / 0 0 / 1 0 / # -2 # 0 / # -7 -10 #", 30, "wide and tall boards"),
    ...landingsOn("4 2 / 0 0 / 0 1 / # # / -2 -7 / # -10 / 0 #", 30, "wide and tall boards"),
    ...BOARDS.slice(0, 2).flatMap((board) => landingsOn(board, 12, "a board read from a file")),
  ],
  missesIn,
  swapped(call): Landing[] {
    const at = new Position(call.at.y, call.at.x);
    return [{ ...call, right: calculateWarriorScore(call.score, at, call.level.board) }];
  },
  diagnose,
};

function missesIn(result: CallResult<Landing>, all: CallResult<Landing>[]): Miss<PartName>[] {
  const { value, call: { level, score, at, square, right, usesOwnBoard } } = result;
  if (value === right) return [];
  const whose = usesOwnBoard ? " from its own ReadBoardFromFile" : "";
  const should = `With a score of ${score}, landing on the ${square} at ${place(at.x, at.y)} of ` +
    `a ${sizeName(level.board)} board${whose} should return ${right}.`;
  const did = `It returned ${value}.`;
  if (value === right - score) return [{ part: "adds the square to the score", should, did }];
  const part = square === CLEAR ? "+1 on #" : square === ZERO ? "no change on 0" : "each penalty";
  const parts: PartName[] = addsSquares(all) ? [part] : [part, "adds the square to the score"];
  return parts.map((part) => ({ part, should, did }));
}

/** A method that is never right, or adds the same everywhere, has not shown that it does. */
function addsSquares(all: CallResult<Landing>[]): boolean {
  const plain = all.filter(({ call }) => !call.hardPart);
  return !isConstant(plain, changeIn) && plain.some(({ call, value }) => value === call.right);
}

function changeIn({ call, value }: CallResult<Landing>): number {
  return Number(value) - call.score;
}

function diagnose(all: CallResult<Landing>[]): Diagnosis | undefined {
  if (isConstant(all)) return { cause: `It always returns ${all[0]!.value}.` };
  const rule = WRONG_RULES.find(([gives]) => all.every(({ call, value }) => value === gives(call)));
  if (rule) return { cause: rule[1] };
  if (isConstant(all, changeIn)) {
    return { cause: "It adds the same on every square. Look at boardArray." };
  }
  const wrong = all.filter(({ call, value }) => value !== call.right);
  if (wrong.every(({ call }) => call.usesOwnBoard)) {
    return { cause: "Does it compare squares with ==? Use equals." };
  }
  if (wrong.every(({ call, value }) => call.right < 0 && value === 0)) {
    return { cause: "It never goes below 0.", ruling: RULINGS.belowZero };
  }
}
