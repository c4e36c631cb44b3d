import { displayBoard } from "../../../display_results.ts";
import { formatBoard } from "../../../formats/plain_format.ts";
import { compared, linesIn, whyFileDiffers, writtenLines } from "../../boards.ts";
import { fail, type Finding, pass, skipAfter } from "../../finding.ts";
import type { PlayedGame } from "../play/player.ts";
import { squaresIn } from "../play/reading.ts";
import { wrongFile } from "../../reaching_out.ts";
import { failedFile } from "../../refusal.ts";
import { boardLines } from "../exam.ts";
import { finalBoard } from "./board.ts";

const USE_COLUMNS =
  'The exercise wants "%5s" for each square, nothing between, and a line for each row.';

export function checkColumns(games: PlayedGame[]): Finding {
  for (const game of games) {
    const board = finalBoard(game);
    // The board check reports that.
    if (!board) continue;
    const shown = game.results.rows.map(({ text }) => text);
    const right = linesIn(displayBoard(board));
    // A margin or a border around the rows is allowed.
    if (shown.length === right.length && right.every((line, i) => shown[i]!.includes(line))) {
      continue;
    }
    return fail(
      "The board is not shown as rows of right-aligned columns, each 5 wide.",
      USE_COLUMNS,
      ...compared("It showed", shown, right),
      boardLines(game.gameCase),
    );
  }
  return pass("The board is shown right-aligned in columns of 5.");
}

export function checkResultFile(games: PlayedGame[], hasWrongBoard = false): Finding {
  for (const game of games) {
    const { resultFile, gameCase } = game;
    if (resultFile === undefined) return noResultFile(game);
    const board = finalBoard(game);
    const written = writtenLines(resultFile);
    const right = linesIn(formatBoard(board ?? []));
    if (written.join("\n") === right.join("\n")) continue;
    const hasRightSquares = squaresIn(resultFile).join() === board?.join();
    // If the board shown is wrong, it cannot tell what the file should hold.
    if (!hasRightSquares && hasWrongBoard) return skipAfter("board");
    return fail(
      "ResultBoard.dat should be the board shown, with one space between squares.",
      !hasRightSquares && squaresIn(resultFile).join() === gameCase.level.board.join()
        ? "It holds the board as it was before the game."
        : whyFileDiffers(resultFile, hasRightSquares),
      ...compared("It wrote", written, right),
      boardLines(gameCase),
    );
  }
  return pass("ResultBoard.dat is the board shown, with single spaces.");
}

function whyNoFile({ otherFiles }: PlayedGame): string {
  if (otherFiles.length === 0) return "";
  return `It wrote ${otherFiles.slice(0, 3).join(" and ")}: is the name right?`;
}

function noResultFile(game: PlayedGame): Finding {
  const { refusals = [], gameCase } = game;
  const seen = "It left no ResultBoard.dat in the current folder.";
  const finding = fail(seen, whyNoFile(game), boardLines(gameCase));
  const elsewhere = failedFile(refusals, "write");
  return elsewhere ? { ...finding, ...wrongFile(elsewhere, "that") } : finding;
}
