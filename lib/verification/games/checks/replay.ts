import { parseDirections } from "../../../formats/parse_directions.ts";
import { InputError } from "../../../formats/problems.ts";
import { Game } from "../../../game.ts";
import { CLEAR } from "../../../model/board.ts";
import { DIRECTIONS } from "../../../model/directions.ts";
import { ListedDirections, OutOfDirections } from "../../../model/listed_directions.ts";
import { counted, place } from "../../../terminal/text.ts";
import { fail, type Finding, pass, skip, titled } from "../../finding.ts";
import { MIX_UPS } from "../../mix_ups.ts";
import type { PlayedGame } from "../play/player.ts";
import { beforeAndAfter, finalBoard } from "./board.ts";

const OTHER_CAUSE = "Is a direction off the board fully ignored, and is each one printed once?";
const NO_DRAWS = 'It printed no directions to replay. Print each on a line, as in "Direction: 3".';

/** If another check has `failed`, the mistake is not counted again, but its move is still named. */
export function checkReplay(games: PlayedGame[], failed: string | undefined): Finding {
  const finding = replay(games);
  if (finding.status !== "fail" || !failed) return finding;
  return { ...finding, status: "skipped", cause: `The check ${failed} has already counted this.` };
}

function replay(allGames: PlayedGame[]): Finding {
  const games = allGames.filter(({ log }) => log !== "");
  if (games.length === 0) return skip(NO_DRAWS);
  let logs: Uint8Array[];
  try {
    logs = games.map(({ log }) => parseDirections(log, "its output"));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, source } = error.problems[0]!;
    return fail(`${message}.`, "Is it drawn with nextInt(8)?", titled("It printed:", [source!]));
  }

  const [shortest] = games.map((game, i) => ({
    game,
    draws: logs[i]!,
    fault: firstDifference(game, logs[i]!),
  }))
    .filter(({ fault }) => fault).sort((a, b) => a.draws.length - b.draws.length);
  if (!shortest) return pass("Its own directions give its moves, score and board.");
  const mixUp = MIX_UPS.find(({ does }) =>
    games.every((game, i) => !firstDifference(game, logs[i]!.map((draw) => does[draw]!)))
  );
  return fail(
    shortest.fault!,
    mixUp?.cause ?? OTHER_CAUSE,
    ...beforeAndAfter(shortest.game),
    titled("Its directions, for play --directions:", shortest.draws.join(" ").match(/.{1,60}/g)!),
  );
}

/** The earliest point at which the game of these draws differs from what the program showed. */
function firstDifference(played: PlayedGame, draws: Uint8Array): string | undefined {
  const { gameCase: { level }, results: { moves, score } } = played;
  const shown = finalBoard(played) ?? level.board;
  const listed = new ListedDirections(draws);
  const game = new Game(level, listed.next);
  try {
    while (!game.isOver) {
      game.step();
      const { move, direction, row, column, square } = game.lastMove();
      const step = `By its own directions, move ${move} goes ${DIRECTIONS[direction]!.name} to ` +
        `${place(row, column)}`;
      if (move > moves) return `${step}, but it counted only ${counted(moves, "move")}.`;
      if (square !== CLEAR && shown[row]![column] !== CLEAR) {
        return `${step} and hits ${square}, but that is still on its board.`;
      }
    }
  } catch (error) {
    if (!(error instanceof OutOfDirections)) throw error;
    return `Its own directions end at ${place(game.warrior.x, game.warrior.y)} after ` +
      `${counted(game.moves, "move")}, before the Exit.`;
  }
  const ended = `By its own directions, the game ends after ${counted(game.moves, "move")}`;
  if (game.moves !== moves) return `${ended}, but it counted ${moves}.`;
  for (const [row, squares] of game.board.entries()) {
    const column = squares.findIndex((square, column) => square !== shown[row]![column]);
    if (column !== -1) {
      return `${ended} and never reaches ${place(row, column)}, but it changed that.`;
    }
  }
  if (game.score !== score) return `${ended} with a score of ${game.score}, but it gave ${score}.`;
}
