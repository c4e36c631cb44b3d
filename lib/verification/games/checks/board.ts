import { type Board, CLEAR, sizeOf, squareAt, ZERO } from "../../../model/board.ts";
import { counted, place } from "../../../terminal/text.ts";
import { sizeName } from "../../boards.ts";
import { type Exhibit, fail, type Finding, pass, titled } from "../../finding.ts";
import type { PlayedGame } from "../play/player.ts";
import { shaped, squaresIn } from "../play/reading.ts";
import { boardLines } from "../exam.ts";

/** The board that was shown. If its squares cannot be told apart, the result file is used. */
export function finalBoard({ gameCase, results, resultFile = "" }: PlayedGame): Board | undefined {
  return results.board ?? shaped(squaresIn(resultFile), sizeOf(gameCase.level.board));
}

/** The obstacles that are gone from the final board. */
export function obstaclesHit(game: PlayedGame): number[] {
  const after = finalBoard(game)?.flat() ?? [];
  return game.gameCase.level.board.flat()
    .filter((square, index) => square !== CLEAR && after[index] === CLEAR).map(Number);
}

/** The score that the rules give for a game's own moves and final board. */
export function rightScore(game: PlayedGame): number {
  return obstaclesHit(game).reduce((score, value) => score - 1 + value, game.results.moves);
}

/** A game's board file, and the final board that the program showed. */
export function beforeAndAfter({ gameCase, results }: PlayedGame): Exhibit[] {
  return [boardLines(gameCase), titled("It showed:", results.rows.map(({ text }) => text))];
}

export function checkBoard(games: PlayedGame[]): Finding {
  for (const faultIn of [wrongShape, changedSquare, exitLeft, tooFewMoves, zerosLeft]) {
    for (const game of games) {
      const fault = faultIn(game, games);
      if (fault) return fail(fault, "", ...beforeAndAfter(game));
    }
  }
  return pass("Only obstacles changed, and the Exit was cleared.");
}

function wrongShape(game: PlayedGame): string | undefined {
  if (finalBoard(game)) return undefined;
  const { rows } = game.results;
  const size = sizeName(game.gameCase.level.board);
  const shown = counted(rows.length, "row");
  const last = counted(rows.at(-1)!.squares.length, "square");
  return `The board is ${size}, but it showed ${shown}, the last with ${last}.`;
}

function changedSquare(game: PlayedGame): string | undefined {
  const after = finalBoard(game)!;
  for (const [row, squares] of game.gameCase.level.board.entries()) {
    for (const [column, was] of squares.entries()) {
      const is = after[row]![column]!;
      if (is === was || is === CLEAR) continue;
      return `The square at ${place(row, column)} was ${was} and is now ${is}, but the only ` +
        "change in a game is an obstacle becoming #.";
    }
  }
}

function exitLeft(game: PlayedGame): string | undefined {
  const { board, exit } = game.gameCase.level;
  if (finalBoard(game)![exit.x]?.[exit.y] === CLEAR) return undefined;
  return `The Exit at ${place(exit.x, exit.y)} still holds ${squareAt(board, exit)}, but every ` +
    "game ends by landing on it, which clears it.";
}

function tooFewMoves(game: PlayedGame): string | undefined {
  const hits = obstaclesHit(game).length;
  if (game.results.moves >= hits) return undefined;
  return `It cleared ${counted(hits, "obstacle")} in ${counted(game.results.moves, "move")}, ` +
    "but each takes a move.";
}

/** A 0 that was hit and left shows only as a move that earned nothing. */
function zerosLeft(game: PlayedGame, games: PlayedGame[]): string | undefined {
  const withZeros = games.filter(({ gameCase }) => gameCase.level.board.flat().includes(ZERO));
  const isNeverCleared = withZeros.length > 4 && !games.flatMap(obstaclesHit).includes(0);
  if (!isNeverCleared || !withZeros.includes(game)) return undefined;
  if (game.results.score === rightScore(game)) return undefined;
  return `In ${counted(withZeros.length, "game")} no 0 was cleared, though the scores show that ` +
    "some were hit.";
}
