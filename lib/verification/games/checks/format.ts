import { displayBoard } from "../../../display_results.ts";
import { formatBoard } from "../../../formats/plain_format.ts";
import { compared, linesIn, whyFileDiffers, writtenLines } from "../../boards.ts";
import { fail, type Finding, pass, skipAfter } from "../../finding.ts";
import type { PlayedGame } from "../play/player.ts";
import { squaresIn } from "../play/reading.ts";
import { wrongFile } from "../../reaching_out.ts";
import { failedFile } from "../../refusal.ts";
import { boardLines, type Exam } from "../exam.ts";
import { finalBoard } from "./board.ts";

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
      'Is each square printed with "%5s" and nothing between, and each row on a line of its own?',
      ...compared("It showed", shown, right),
      boardLines(game.trial),
    );
  }
  return pass("The board is shown right-aligned in columns of 5.");
}

export function checkResultFile(games: PlayedGame[], exam: Exam): Finding {
  for (const game of games) {
    const { resultFile, trial } = game;
    if (resultFile === undefined) return noResultFile(game);
    const board = finalBoard(game);
    const written = writtenLines(resultFile);
    const right = linesIn(formatBoard(board ?? []));
    if (written.join("\n") === right.join("\n")) continue;
    const hasRightSquares = squaresIn(resultFile).join() === board?.join();
    // If the board shown is wrong, it cannot tell what the file should hold.
    if (!hasRightSquares && exam.failed("board")) return skipAfter("board");
    return fail(
      "ResultBoard.dat should be the board shown, with one space between squares.",
      !hasRightSquares && squaresIn(resultFile).join() === trial.level.board.join()
        ? "It holds the first board: is it written before the game, or from a copy?"
        : whyFileDiffers(resultFile, hasRightSquares),
      ...compared("It wrote", written, right),
      boardLines(trial),
    );
  }
  return pass("ResultBoard.dat is the board shown, with single spaces.");
}

function noResultFile({ otherFiles, refusals = [], trial }: PlayedGame): Finding {
  const cause = otherFiles.length > 0
    ? `It wrote ${otherFiles.slice(0, 3).join(" and ")}: is the name right?`
    : "Is WriteBoardToFile called, with that name and no folder?";
  const finding = fail(
    "It left no ResultBoard.dat in the current folder.",
    cause,
    boardLines(trial),
  );
  const elsewhere = failedFile(refusals, "write");
  return elsewhere ? { ...finding, ...wrongFile(elsewhere, "that") } : finding;
}
