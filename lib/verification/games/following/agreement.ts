// Whether the games that we followed leave nothing for long and repeated games to find.

import type { Move } from "../../../game.ts";
import { CLEAR, ZERO } from "../../../model/board.ts";
import { DIRECTIONS } from "../../../model/directions.ts";
import { isSamePlace, placeOf } from "../../../model/position.ts";
import { isSameBoard } from "../../boards.ts";
import { isPlayed } from "../play/player.ts";
import { REPEATED } from "../game_cases.ts";
import type { RetracedGame } from "./retrace.ts";

type MeetsRule = (game: RetracedGame) => boolean;

const SIDES = ["top", "bottom", "left", "right"] as const;

/** A game must meet each of these, so that a program which gets it wrong would have differed. */
const RULES_TO_MEET: MeetsRule[] = [
  ...SIDES.map((edge): MeetsRule => (game) => triesEdge(game, edge)),
  ...DIRECTIONS.map((_, way) => hasMove(({ direction }) => direction === way)),
  hasMove(({ square }) => square !== CLEAR && square !== ZERO),
  // A Start that moves with the warrior may show only at the second.
  ({ moves }) => moves.filter(({ square }) => square === ZERO).length > 1,
  hasMove((move, game) => move.square === CLEAR && !isOnStart(move, game)),
  hasMove(isOnStart),
  hasMove(({ row }, { rules }) => row === rules.level.exit.x),
  hasMove(({ column }, { rules }) => column === rules.level.exit.y),
];

/** Whether it walked as the rules do, on fair draws, and showed just what they give. */
export function agreesWithRules(game: RetracedGame): boolean {
  if (!isPlayed(game.run)) return false;
  const { run: { results }, rules, differences, usesEveryDraw } = game;
  const hasRightFigures = results.moves === rules.moves && results.score === rules.score;
  const hasRightBoard = isSameBoard(results.board ?? [], rules.board);
  const isWhole = rules.isOver && differences.length === 0;
  return isWhole && usesEveryDraw && hasRightFigures && hasRightBoard;
}

export function meetEveryRule(games: RetracedGame[]): boolean {
  const repeated = games.filter(({ run }) => run.gameCase === REPEATED);
  const walks = new Set(
    repeated.map(({ moves }) => moves.map(({ direction }) => direction).join()),
  );
  return walks.size > 1 && RULES_TO_MEET.every((rule) => games.some(rule));
}

/** The last move is left out, since no call shows what the program would have done next. */
function hasMove(isWanted: (move: Move, game: RetracedGame) => boolean): MeetsRule {
  return (game) => game.moves.slice(0, -1).some((move) => isWanted(move, game));
}

function isOnStart(move: Move, { rules }: RetracedGame): boolean {
  return isSamePlace(placeOf(move), rules.level.start);
}

function triesEdge(
  { ignored, rules: { board } }: RetracedGame,
  edge: typeof SIDES[number],
): boolean {
  return ignored.some(({ direction, position }) => {
    const row = position.x + DIRECTIONS[direction]!.rowStep;
    const column = position.y + DIRECTIONS[direction]!.columnStep;
    const [bottom, right] = [row === board.length, column === board[0]!.length];
    return { top: row < 0, bottom, left: column < 0, right }[edge];
  });
}
