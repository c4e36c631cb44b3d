// Says what the rules ask for at a call that differs from them, and what the program did.

import type { Move } from "../../../game.ts";
import { type Board, CLEAR, ZERO } from "../../../model/board.ts";
import { DIRECTIONS } from "../../../model/directions.ts";
import { isSamePlace, placeOf, type Position } from "../../../model/position.ts";
import { counted, place } from "../../../terminal/text.ts";
import { placesOn } from "../../boards.ts";
import { type Exhibit, titled } from "../../finding.ts";
import { siteOf } from "./main_calls.ts";
import type { Difference } from "./retrace.ts";

const SHOWN_MOVES = 4;

export function wordsOn(difference: Difference): string {
  const { moves, warrior, game: { rules } } = difference;
  const site = siteOf(difference.call);
  const last = moves.at(-1);
  switch (difference.kind) {
    case "no new draw":
      return `Each move needs a new direction, but ${site} moves again without one.`;
    case "other direction":
      return `GenerateDirection gave ${difference.drawn}, but ${site} gives ` +
        `${difference.call.direction} to MoveWarrior.`;
    case "after the Exit":
      return `Move ${last!.move} reached the Exit at ${at(warrior)}, so the game should end. But ` +
        `${site} moves on from ${at(difference.call.position)}.`;
    case "wrong place":
      return `${whereItShouldBe(difference)} But ${site} moves on from ` +
        `${at(difference.call.position)}.`;
    case "wrong board":
      return wrongBoard(difference, difference.call.board);
    case "scores no move":
      return `${whyNothingIsDue(difference)} But ${site} scores ${at(difference.call.position)}.`;
    case "scores elsewhere":
      return `${landing(last!)}, so that square should be scored. But ${site} scores ` +
        `${at(difference.call.position)}.`;
    case "cleared too soon":
      return `${landing(last!)}, but that square is already # when ${site} scores it.`;
    case "wrong score":
      return wrongScore(difference, difference.call.score);
    case "ends early":
      return `After ${counted(moves.length, "move")} the warrior is at ${at(warrior)}, and the ` +
        `Exit is at ${at(rules.level.exit)}. But ${site} shows the results.`;
    case "swapped figures":
      return `The game had ${counted(rules.moves, "move")} and a score of ${rules.score}. But ` +
        `${site} gives DisplayResults ${rules.moves} as the score, and ${rules.score} as the moves.`;
    case "wrong count":
      return `The game had ${counted(rules.moves, "valid move")}, but ${site} gives ` +
        `${difference.call.moves} to DisplayResults.`;
  }
}

/** The board as it was read, and the last moves before the difference. */
export function exhibitsOf({ game, moves }: Difference): Exhibit[] {
  const { board, start, exit } = game.rules.level;
  const rows = board.map((row) => row.map((square) => square.padStart(4)).join(""));
  const shown = titled(`Start ${at(start)}, Exit ${at(exit)}:`, rows);
  if (moves.length === 0) return [shown];
  return [
    shown,
    titled("Its moves, by the rules:", moves.slice(-SHOWN_MOVES).map(moveLine), "last"),
  ];
}

/** The first square that differs. One that has been changed wrongly tells more than one left. */
export function wrongSquareIn(board: Board, right: Board): Position {
  const places = placesOn(right);
  const wrong = places.filter(({ x, y }) => board[x]?.[y] !== right[x]![y]);
  return wrong.find(({ x, y }) => right[x]![y] !== CLEAR) ?? wrong[0] ?? places[0]!;
}

function whereItShouldBe({ moves, warrior, wasIgnored }: Difference): string {
  const last = moves.at(-1);
  if (wasIgnored) {
    return `A direction led off the board, so the warrior should stay at ${at(warrior)}.`;
  }
  if (!last) return `The warrior should begin at Start, ${at(warrior)}.`;
  if (last.square !== ZERO) return `${landing(last)}, so the warrior should stay there.`;
  return `${landing(last)}, so the warrior should be back at Start, ${at(warrior)}.`;
}

function whyNothingIsDue({ moves, wasIgnored }: Difference): string {
  if (wasIgnored) return "A direction led off the board, so it is no move and earns nothing.";
  if (moves.length === 0) return "The warrior has not moved yet, so it has earned nothing.";
  return `Move ${moves.length} has already been scored.`;
}

function wrongBoard({ call, moves, board: right }: Difference, board: Board): string {
  const square = wrongSquareIn(board, right);
  const [is, shouldBe] = [board, right].map((one) => one[square.x]?.[square.y]);
  const hit = moves.find((move) => isSamePlace(placeOf(move), square));
  const gives = `${siteOf(call)} gives ${call.method} a board with ${is} there.`;
  if (hit) return `${landing(hit)}, so that square should now be #. But ${gives}`;
  return `The warrior has not landed on ${at(square)}, so that square should still be ` +
    `${shouldBe}. But ${gives}`;
}

function wrongScore({ call, moves }: Difference, given: number): string {
  const scored = call.method === "DisplayResults" ? moves : moves.slice(0, -1);
  const when = scored.length === 0 ? "Before the first move" : `After move ${scored.length}`;
  return `${when} the score should be ${scored.at(-1)?.score ?? 0}, but ${siteOf(call)} gives ` +
    `${given} to ${call.method}.`;
}

function landing({ move, square, row, column }: Move): string {
  return `Move ${move} landed on the ${square} at ${place(row, column)}`;
}

function moveLine({ move, direction, row, column, square, score }: Move): string {
  const step = `${`${move}`.padStart(2)}  ${DIRECTIONS[direction]!.name.padEnd(10)}`;
  return `${step}  ${place(row, column)}  ${square.padStart(3)}  score ${score}`;
}

function at({ x, y }: Position): string {
  return place(x, y);
}
