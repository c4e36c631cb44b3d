import { CLEAR, type Level } from "../../../model/board.ts";
import { DIRECTIONS } from "../../../model/directions.ts";
import { Position } from "../../../model/position.ts";
import { moveWarrior } from "../../../move_warrior.ts";
import { place } from "../../../terminal/text.ts";
import { sizeName } from "../../boards.ts";
import { MIX_UPS } from "../../mix_ups.ts";
import { isSame } from "./common.ts";
import type { Call, CallResult, Diagnosis, MethodSpec, Miss } from "./spec.ts";

type XAndY = [x: number, y: number];

interface MoveCase extends Call<PartName> {
  direction: number;
  from: XAndY;
  to: XAndY;
  isValid: boolean;
}

const PARTS = {
  "the steps": { points: 8, topics: DIRECTIONS.length },
  "true or false": { points: 8, topics: DIRECTIONS.length },
  "wide and tall boards": { points: 4, topics: DIRECTIONS.length },
} as const;
type PartName = keyof typeof PARTS;

/** From there on a 5x5 board, no bound is in the way. */
const MIDDLE: XAndY = [2, 2];
/** A `case` that does something and then runs on into the next. */
const FALLS_THROUGH =
  /\bcase [^:>]*:((?!break|return|yield|case )[^]){0,400}[;}]\s*(case |default)/;

const BOUNDS = "Rows run from 0 to boardArray.length - 1, and columns to boardArray[0].length - 1.";
const NUMBERING = DIRECTIONS.map(({ name }, direction) => `${direction} ${name}`).join(", ");

function moveFrom(from: XAndY, direction: number, level: Level): MoveCase {
  const warrior = new Position(...from);
  const isValid = moveWarrior(direction, level.board, warrior);
  const args = [direction, level.board, new Position(...from)];
  return { args, level, direction, from, to: [warrior.x, warrior.y], isValid };
}

/** Each direction from each place of a clear board. */
function movesOn(rows: number, columns: number): MoveCase[] {
  const board = Array.from({ length: rows }, () => new Array<string>(columns).fill(CLEAR));
  const level = { board, start: new Position(0, 0), exit: new Position(rows - 1, columns - 1) };
  const places = board.flatMap((row, x) => row.map((_, y): XAndY => [x, y]));
  return places.flatMap((from) => DIRECTIONS.map((_, way) => moveFrom(from, way, level)));
}

const ON_SQUARE_BOARDS = [...movesOn(2, 2), ...movesOn(5, 5)];

export const MOVE_WARRIOR: MethodSpec<MoveCase> = {
  declaration:
    "boolean MoveWarrior(int direction, String[][] boardArray, Position currentPosition)",
  parts: PARTS,
  calls: [
    ...ON_SQUARE_BOARDS.filter(({ isValid }) => isValid),
    ...ON_SQUARE_BOARDS.filter(({ isValid }) => !isValid),
    ...movesOn(3, 5),
    ...movesOn(5, 3),
  ],
  missesIn,
  swapped(call): MoveCase[] {
    const { to: [y, x], isValid } = moveFrom(
      [call.from[1], call.from[0]],
      call.direction,
      call.level,
    );
    return [{ ...call, to: [x, y], isValid }];
  },
  diagnose,
};

/** No part depends on another, so to make a call right can never cost a point. */
function missesIn({ call, value, places: [at] }: CallResult<MoveCase>): Miss<PartName>[] {
  const { level: { board }, direction, from, to, isValid } = call;
  const isSquare = board.length === board[0]!.length;
  const hasStayed = isSame(at, from);
  const isClearest = isSquare && isSame(from, MIDDLE);
  const wanted = isValid ? `move to ${place(...to)} and return true` : "stay and return false";
  const miss = (part: PartName, cause?: string): Miss<PartName> => ({
    part,
    topic: `direction ${direction}`,
    should: `From ${place(...from)} on a ${sizeName(board)} board, direction ${direction} ` +
      `(${DIRECTIONS[direction]!.name}) should ${wanted}.`,
    did: `It ${hasStayed ? "stayed" : `moved to ${at && place(...at)}`} and returned ${value}.`,
    cause,
    isClearest,
  });
  const isOff = !board[at?.[0] ?? 0]?.[at?.[1] ?? 0];
  // A miss from the middle is shown first, so the bounds are blamed only if there is none.
  const bounds = !isClearest && (isOff || hasStayed && !value) ? BOUNDS : undefined;
  const misses: Miss<PartName>[] = [];
  if (isValid && !isSame(at, to) && (isSquare || value === true)) {
    misses.push(miss("the steps", bounds));
  }
  if (value !== isValid) {
    const cause = isSame(at, to) ? "Return true only if it has moved, and else false." : bounds;
    misses.push(miss(isSquare ? "true or false" : "wide and tall boards", cause));
  }
  if (value === false && !hasStayed) {
    misses.push(miss("true or false", "Check the row and the column before changing either."));
  }
  return misses;
}

function diagnose(all: CallResult<MoveCase>[], code: string): Diagnosis | undefined {
  if (all.every(({ call, places }) => isSame(places[0], call.from))) {
    return { cause: "It never changes currentPosition. Call setX and setY on it." };
  }
  const middle = all.filter(({ call }) => isSame(call.from, MIDDLE)).slice(0, DIRECTIONS.length);
  // Which of our directions each one is.
  const does = middle.map(({ places }) =>
    middle.findIndex(({ call }) => isSame(call.to, places[0]))
  );
  if (does.some((ours, its) => ours !== its) && FALLS_THROUGH.test(code)) {
    return { cause: "A case has no break, so it runs on into the next." };
  }
  const stuck = middle.find(({ call, places, trouble }) =>
    !trouble && isSame(places[0], call.from)
  );
  if (stuck) {
    return { cause: `Direction ${stuck.call.direction} does not move even far from an edge.` };
  }
  if (does.every((ours, its) => ours === its || ours === -1)) return undefined;
  const mixUp = MIX_UPS.find((known) => isSame(known.does, does));
  return { cause: mixUp?.cause ?? `x is the row, and the directions are ${NUMBERING}.` };
}
