import { type Board, CLEAR, sizeOf, squareAt, ZERO } from "../../../model/board.ts";
import { Position } from "../../../model/position.ts";
import { counted, place } from "../../../terminal/text.ts";
import { sizeName } from "../../boards.ts";
import { type Exhibit, fail, type Finding, pass, titled } from "../../finding.ts";
import { RULINGS } from "../../rulings.ts";
import type { PlayedGame } from "../play/player.ts";
import { shaped, squaresIn } from "../play/reading.ts";
import { boardLines, type Exam } from "../exam.ts";

type Cause = [cause: string, ruling?: string];
type Fault = [seen: string, ...Cause];

export const SWAPPED_FIGURES =
  "The moves and the score have changed places. DisplayResults takes " +
  "the score first.";

/** The board that was shown. If its squares cannot be told apart, the result file is used. */
export function finalBoard({ trial, results, resultFile = "" }: PlayedGame): Board | undefined {
  return results.board ?? shaped(squaresIn(resultFile), sizeOf(trial.level.board));
}

/** The obstacles that are gone from the final board. */
export function obstaclesHit(game: PlayedGame): number[] {
  const after = finalBoard(game)?.flat() ?? [];
  return game.trial.level.board.flat()
    .filter((square, index) => square !== CLEAR && after[index] === CLEAR).map(Number);
}

/** The score that the rules give for a game's own moves and final board. */
export function rightScore(game: PlayedGame, moves = game.results.moves): number {
  return obstaclesHit(game).reduce((score, value) => score - 1 + value, moves);
}

/** Whether the game is right once its moves are taken for its score, and its score for its moves. */
export function hasSwappedFigures(game: PlayedGame): boolean {
  return rightScore(game, game.results.score) === game.results.moves;
}

/** A game's board file, and the final board that the program showed. */
export function beforeAndAfter({ trial, results }: PlayedGame): Exhibit[] {
  return [boardLines(trial), titled("It showed:", results.rows.map(({ text }) => text))];
}

export function checkBoard(games: PlayedGame[], exam: Exam): Finding {
  for (const faultIn of [wrongShape, changedSquare, exitLeft, tooFewMoves, zerosLeft]) {
    for (const game of games) {
      const fault = faultIn(game, games, exam);
      if (!fault) continue;
      const [seen, cause, ruling] = fault;
      return { ...fail(seen, cause, ...beforeAndAfter(game)), ruling };
    }
  }
  return pass("Only obstacles changed, and the Exit was cleared.");
}

function wrongShape(game: PlayedGame, games: PlayedGame[]): Fault | undefined {
  if (finalBoard(game)) return undefined;
  const { rows } = game.results;
  const size = sizeName(game.trial.level.board);
  const last = counted(rows.at(-1)!.squares.length, "square");
  const isFixed = games.length > 1 && games.every((one) => one.results.rows.length === rows.length);
  return [
    `The board is ${size}, but it showed ${counted(rows.length, "row")}, the last with ${last}.`,
    isFixed ? "It shows that many rows whatever the file holds." : "",
  ];
}

function changedSquare(game: PlayedGame): Fault | undefined {
  const after = finalBoard(game)!;
  for (const [row, squares] of game.trial.level.board.entries()) {
    for (const [column, was] of squares.entries()) {
      const is = after[row]![column]!;
      if (is === was || is === CLEAR) continue;
      return [
        `The square at ${place(row, column)} was ${was} and is now ${is}, but the only ` +
        "change in a game is an obstacle becoming #.",
        whyChanged(is, game.trial.level.board[column]?.[row]),
      ];
    }
  }
}

/** @param across What the square across the diagonal was. */
function whyChanged(is: string, across: string | undefined): string {
  if (is === across) return "Are the rows and the columns swapped?";
  if (is === ZERO) return "Is a square cleared with 0 in place of #?";
  const isMark = /^\D$/.test(is);
  return isMark ? "Is a mark for the warrior, Start or the Exit left on the board?" : "";
}

function exitLeft(game: PlayedGame, games: PlayedGame[], exam: Exam): Fault | undefined {
  const { board, exit } = game.trial.level;
  if (isCleared(game, exit)) return undefined;
  return [
    `The Exit at ${place(exit.x, exit.y)} still holds ${squareAt(board, exit)}, but every ` +
    "game ends by landing on it, which clears it.",
    ...whyExitIsLeft(games, exam),
  ];
}

function whyExitIsLeft(games: PlayedGame[], { scope }: Exam): Cause {
  const hits = games.flatMap(obstaclesHit);
  if (hits.length === 0) {
    return ["No obstacle is ever cleared: is a square set to # when it is hit?"];
  }
  if (hits.every((value) => value === 0)) {
    return ["No penalty is ever cleared: is only a 0 set to #?"];
  }
  const exitOf = (game: PlayedGame): Position => game.trial.level.exit;
  if (games.every((game) => isCleared(game, new Position(exitOf(game).y, exitOf(game).x)))) {
    const mirror =
      "The square across the diagonal is cleared. Is board[y][x] used for board[x][y]?";
    if (scope.hasRightMethods) return [mirror];
    return [`${mirror} Or are Start and Exit read as column, row?`];
  }
  return games.some((game) => isCleared(game, exitOf(game)))
    ? ["Can the game end elsewhere, as when only the row or the column matches?"]
    : ["Does the loop stop before it scores and clears the Exit?", RULINGS.exitIsScored];
}

function tooFewMoves(game: PlayedGame, games: PlayedGame[]): Fault | undefined {
  const hits = obstaclesHit(game).length;
  if (game.results.moves >= hits) return undefined;
  return [
    `It cleared ${counted(hits, "obstacle")} in ${counted(game.results.moves, "move")}, but ` +
    "each takes a move.",
    ...whyTooFewMoves(games),
  ];
}

function whyTooFewMoves(games: PlayedGame[]): Cause {
  if (games.every(hasSwappedFigures)) return [SWAPPED_FIGURES];
  const lacksOnlyHits = (game: PlayedGame): boolean =>
    rightScore(game, game.results.moves + obstaclesHit(game).length) === game.results.score;
  if (games.every(lacksOnlyHits)) {
    return ["Landing on an obstacle is not counted as a move.", RULINGS.hitIsMove];
  }
  return [games.every(({ results }) => results.moves === 0) ? "The moves are always 0." : ""];
}

/** A 0 that was hit and left shows only as a move that earned nothing. */
function zerosLeft(game: PlayedGame, games: PlayedGame[]): Fault | undefined {
  const withZeros = games.filter(({ trial }) => trial.level.board.flat().includes(ZERO));
  const isNeverCleared = withZeros.length > 4 && !games.flatMap(obstaclesHit).includes(0);
  if (!isNeverCleared || !withZeros.includes(game)) return undefined;
  if (game.results.score === rightScore(game)) return undefined;
  return [
    `In ${counted(withZeros.length, "game")} no 0 was cleared, though the scores show that ` +
    "some were hit.",
    "Is the warrior sent back to Start before its square is set to #?",
  ];
}

function isCleared(game: PlayedGame, { x, y }: Position): boolean {
  return finalBoard(game)![x]?.[y] === CLEAR;
}
