import { CLEAR } from "../../../model/board.ts";
import { DIRECTIONS } from "../../../model/directions.ts";
import { Position } from "../../../model/position.ts";
import { moveWarrior } from "../../../move_warrior.ts";
import { place } from "../../../terminal/text.ts";
import { sizeName } from "../../boards.ts";
import { MIX_UPS, ROW_FOR_COLUMN } from "../../mix_ups.ts";
import {
  type Call,
  type CallResult,
  type Diagnosis,
  isConstant,
  isSame,
  type MethodSpec,
  type Miss,
  stub,
  SWAPPED,
  WIDE_AND_TALL,
} from "../spec.ts";

type Place = [x: number, y: number];

interface Step extends Call {
  direction: number;
  from: Place;
  to: Place;
  isValid: boolean;
}

const STRAIGHT = "up, down, left and right";
const DIAGONAL = "the diagonals";
const VALID = "each valid move";
const INVALID = "moves off the board";

const NUMBERING = DIRECTIONS.map(({ name }, direction) => `${direction} ${name}`).join(", ");

/** Each direction from each place of a clear board. */
function stepsOn(rows: number, columns: number): Step[] {
  const board = Array.from({ length: rows }, () => new Array<string>(columns).fill(CLEAR));
  const level = { board, start: new Position(0, 0), exit: new Position(rows - 1, columns - 1) };
  const places = board.flatMap((row, x) => row.map((_, y): Place => [x, y]));
  return places.flatMap((from) =>
    DIRECTIONS.map((_, direction): Step => {
      const warrior = new Position(...from);
      const isValid = moveWarrior(direction, board, warrior);
      const hardPart = rows !== columns ? WIDE_AND_TALL : isValid ? VALID : INVALID;
      const args = [direction, board, new Position(...from)];
      return { args, level, direction, from, to: [warrior.x, warrior.y], isValid, hardPart };
    })
  );
}

const ON_SQUARE_BOARDS = [...stepsOn(2, 2), ...stepsOn(5, 5)];

export const MOVE_WARRIOR: MethodSpec<Step> = {
  declaration:
    "boolean MoveWarrior(int direction, String[][] boardArray, Position currentPosition)",
  summary: "It makes each numbered step, and refuses one that would leave the board.",
  parts: [
    { name: STRAIGHT, points: 5 },
    { name: DIAGONAL, points: 5 },
    { name: VALID, points: 2 },
    { name: INVALID, points: 4 },
    { name: WIDE_AND_TALL, points: 4 },
  ],
  calls: [
    // From the middle, no wrong bound is in the way.
    ...ON_SQUARE_BOARDS.filter(({ from }) => isSame(from, [2, 2]))
      .map((step) => ({ ...step, hardPart: undefined })),
    ...ON_SQUARE_BOARDS.filter(({ isValid }) => isValid),
    ...ON_SQUARE_BOARDS.filter(({ isValid }) => !isValid),
    ...stepsOn(3, 5),
    ...stepsOn(5, 3),
  ],
  missesIn,
  diagnose,
};

function missesIn(result: CallResult<Step>): Miss[] {
  const { call: { level, direction, from, to, isValid, hardPart }, value, places: [at] } = result;
  // The plain calls ask only where it goes, and the harder ones also what it returns.
  if (isSame(at, to) && (hardPart ? value === isValid : !result.trouble)) return [];
  const went = isSame(at, from) ? "stayed" : `moved to ${at && place(...at)}`;
  const wanted = isValid ? `move to ${place(...to)} and return true` : "stay and return false";
  const did = value === false && isValid && went === "stayed"
    ? "It returned false."
    : `It ${went} and returned ${value}.`;
  let cause = "Rows run from 0 to boardArray.length - 1, and columns to boardArray[0].length - 1.";
  if (!hardPart) cause = `x is the row, and the directions are ${NUMBERING}.`;
  else if (isSame(at, to)) cause = "Does it return true exactly when it has moved?";
  else if (!isValid && value === false) {
    cause = "Check the row and the column before changing either.";
  }
  return [{
    part: direction < 4 ? STRAIGHT : DIAGONAL,
    topic: `direction ${direction}`,
    should: `From ${place(...from)} on a ${sizeName(level.board)} board, direction ${direction} ` +
      `(${DIRECTIONS[direction]!.name}) should ${wanted}.`,
    did,
    cause,
  }];
}

function diagnose(all: CallResult<Step>[]): Diagnosis | undefined {
  const returnsRight = all.every(({ call, value }) => value === call.isValid);
  if (all.every(({ call, places }) => isSame(places[0], call.from))) {
    if (isConstant(all)) return stub(all[0]!.value, true, ", and never moves");
    return {
      kind: returnsRight ? "one slip" : "stub",
      cause: "It never changes currentPosition. Call setX and setY on it.",
    };
  }
  if (all.every(({ call, places }) => isSame(places[0], call.to))) {
    return { kind: "one slip", cause: "It moves correctly, but should return whether it moved." };
  }

  // Which of our directions each of its own is.
  const plain = all.filter(({ call }) => !call.hardPart);
  const does = plain.map(({ places }) => plain.findIndex(({ call }) => isSame(call.to, places[0])));
  const rightCount = does.filter((ours, its) => ours === its).length;
  const isMixUp = !does.includes(-1) && new Set(does).size === DIRECTIONS.length;
  if (isMixUp && rightCount < does.length) {
    const cause = MIX_UPS.find((mixUp) => isSame(mixUp.does, does))?.cause ??
      `Its directions are numbered in another order. They should be ${NUMBERING}.`;
    const diagnosis = isSame(does, ROW_FOR_COLUMN.does) ? SWAPPED : { cause };
    return { ...diagnosis, kind: hasRightBounds(all, does) ? "one slip" : "first try" };
  }
  if (rightCount < plain.length / 2) {
    return { kind: "first try", cause: `Most directions are wrong. They should be ${NUMBERING}.` };
  }
}

/** Whether it is right on the square boards once its directions are numbered as it has them. */
function hasRightBounds(all: CallResult<Step>[], does: number[]): boolean {
  return all.filter(({ call }) => call.hardPart !== WIDE_AND_TALL).every(
    ({ call, value, places }) => {
      const warrior = new Position(...call.from);
      return value === moveWarrior(does[call.direction]!, call.level.board, warrior) &&
        isSame(places[0], [warrior.x, warrior.y]);
    },
  );
}
