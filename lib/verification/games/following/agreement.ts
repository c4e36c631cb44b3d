// A program is cleared if its calls kept the rules in games that put every rule to the test. Long
// and repeated games would then find nothing more, so most of them are not played.

import type { Move } from "../../../game.ts";
import { CLEAR, ZERO } from "../../../model/board.ts";
import { DIRECTIONS } from "../../../model/directions.ts";
import { isSamePlace, placeOf } from "../../../model/position.ts";
import { isSameBoard } from "../../boards.ts";
import { isPlayed } from "../play/player.ts";
import { REPEATED } from "../game_cases.ts";
import { landingsOn, type RetracedGame } from "./retrace.ts";

type MeetsRule = (game: RetracedGame) => boolean;

const SIDES = ["top", "bottom", "left", "right"] as const;

/** Each of these must have happened in some game, or a mistake about it could not have shown. */
const RULES_TO_MEET: MeetsRule[] = [
  ...SIDES.map((edge): MeetsRule => (game) => triesEdge(game, edge)),
  ...DIRECTIONS.map((_, way) => hasMove(({ direction }) => direction === way)),
  hasMove(({ square }) => square !== CLEAR && square !== ZERO),
  // After `warrior = start` the first 0 looks right, and only the second shows that Start moves.
  (game) => landingsOn(ZERO, game) > 1,
  hasMove((move, game) => move.square === CLEAR && !isOnStart(move, game)),
  hasMove(isOnStart),
  // A loop may stop as soon as the row, or the column, is the Exit's.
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

/** Whether the calls show that the program does the right thing on a square of this value. */
export function vouchFor(square: string, games: RetracedGame[]): boolean {
  const differences = games.flatMap((game) => game.differences);
  if (differences.some(({ moves }) => moves.at(-1)?.square === square)) return false;
  return games.filter(agreesWithRules).some(hasMove((move) => move.square === square));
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
