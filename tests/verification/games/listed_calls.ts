// Games whose calls are written out by hand.

import { Position } from "../../../lib/model/position.ts";
import { drawnLevel } from "../../../lib/verification/boards.ts";
import type { MainCall } from "../../../lib/verification/games/following/main_calls.ts";
import { retrace } from "../../../lib/verification/games/following/retrace.ts";
import type { Run } from "../../../lib/verification/games/play/player.ts";

export const LEVEL = drawnLevel("2 3 / 0 0 / 1 2 / # 0 -2 / -1 # -3");
/** A whole right game: down onto the -1, right onto a #, and right onto the Exit. */
export const FIRST_MOVE = "draw 1; move 1 00; score 0 10";
export const TO_EXIT = `${FIRST_MOVE}; draw 3; move 3 10 10; score -1 11 10; ` +
  "draw 3; move 3 11 10; score 0 12 10";
export const RIGHT_GAME = `${TO_EXIT}; show -3 3 10 12`;

const at = (digits: string) => new Position(Number(digits[0]), Number(digits[1]));

function boardWithout(cleared: string[]) {
  return LEVEL.board.map((row, x) =>
    row.map((square, y) => cleared.includes(`${x}${y}`) ? "#" : square)
  );
}

/**
 * `draw DIRECTION`, `move DIRECTION PLACE`, `score SCORE PLACE` or `show SCORE MOVES`, and then the
 * places that are cleared on the board that it is given. A place is its row and its column.
 */
function callIn(text: string): MainCall {
  const [word, first, second = "", ...cleared] = text.trim().split(" ");
  const [number, board, file] = [Number(first), boardWithout(cleared), "Main.java"];
  const position = at(second);
  if (word === "draw") return { method: "GenerateDirection", file, line: 4, direction: number };
  if (word === "move") {
    return { method: "MoveWarrior", file, line: 5, direction: number, position, board };
  }
  if (word === "score") {
    return { method: "CalculateWarriorScore", file, line: 7, score: number, position, board };
  }
  const figures = { score: number, moves: Number(second), time: 0 };
  return { method: "DisplayResults", file, line: 10, ...figures, board };
}

/** It shows what it gave to DisplayResults. Without that call it never ends. */
export function runWith(list: string, more: Partial<Run> = {}) {
  const read = { method: "ReadBoardFromFile", file: "Main.java", line: 2, fileName: "board.dat" };
  const calls = [read, ...list.split(";").map(callIn)] as MainCall[];
  const shown = calls.findLast(({ method }) => method === "DisplayResults");
  const ending = shown ? { kind: "played", results: shown } : { kind: "timeout" };
  return { gameCase: { level: LEVEL }, calls, ...ending, ...more } as Run;
}

export function gameWith(list: string, more: Partial<Run> = {}) {
  return retrace(runWith(list, more))!;
}
