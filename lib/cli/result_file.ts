import { describeFileError } from "../disk/file_error.ts";
import { fullPath, infoAt, isSameFile } from "../disk/file_info.ts";
import { MAX_BYTES, readOpening } from "../disk/read_text.ts";
import { requireWriting } from "../disk/write_whole.ts";
import { opensLikeBoard } from "../formats/parse_board.ts";
import type { GameResult } from "../game.ts";
import { Failure, STATUS } from "../terminal/failure.ts";
import { note, print, printError, terminalSize } from "../terminal/output.ts";
import { counted } from "../terminal/text.ts";
import { writeBoardToFile } from "../write_board_to_file.ts";
import { fileFlag, type Flag } from "./flags.ts";

export const OUTPUT: Flag<string> = fileFlag(
  "output",
  "where the final board goes",
  "ResultBoard.dat",
);

/** The notes, our last prompt and the shell's prompt. */
const CLOSING_LINES = 5;

/** Where a game's final board goes, and what it must never replace. */
export class ResultFile {
  readonly #path: string;
  readonly #filesRead: string[] = [];

  /** Lets Deno ask its questions now, while nothing else uses the keyboard. */
  constructor(path: string) {
    this.#path = path;
    try {
      requireWriting(path);
    } catch {
      // The game is still played, and its write will give the cause.
    }
  }

  /** Protects a file that this run reads, even a bad one. */
  protect(fileName: string): void {
    this.#filesRead.push(fileName);
  }

  /** Throws if the result would replace a board, or a file that this run read. */
  checkIsSafe(): void {
    const danger = this.#danger();
    if (danger) throw new Failure(danger);
  }

  /**
   * Writes the board, prints the results, and returns the exit status. The write comes first so
   * that trouble with the screen cannot lose it.
   */
  saveAndShow({ board, moves, score }: GameResult, results: string): number {
    // Asked again, since a board may have been saved there during a long game.
    let trouble = this.#danger();
    if (!trouble) {
      writeBoardToFile(this.#path, board, (cause) => {
        trouble = `cannot write ${this.#path}: ${describeFileError(cause, this.#path)}`;
      });
    }
    print(results);
    if (scrollsAway(results)) {
      note(`The warrior made ${counted(moves, "move")} and scored ${counted(score, "point")}.`);
    }
    if (trouble) printError(trouble);
    else note(`Wrote the final board to ${fullPath(this.#path)}.`);
    return trouble ? STATUS.trouble : STATUS.done;
  }

  #danger(): string | undefined {
    // A pipe or a device is never replaced, and reading one could wait for ever.
    if (!infoAt(this.#path)?.isFile) return undefined;
    const refusal = (reason: string): string =>
      `${this.#path} ${reason}, so a result will not replace it: name another file with --output`;
    if (holdsBoard(this.#path)) return refusal("holds a board");
    const wasRead = this.#filesRead.some((file) => isSameFile(file, this.#path));
    return wasRead ? refusal("was read in this run") : undefined;
  }
}

function holdsBoard(path: string): boolean {
  try {
    // Only a file that begins with very many titles is read further.
    return opensLikeBoard(readOpening(path, 2 ** 16)) ??
      opensLikeBoard(readOpening(path, MAX_BYTES)) ?? false;
  } catch {
    // If it cannot be read, the write will find out why.
    return false;
  }
}

/** Whether the results are so tall or so wide that their first line leaves the window. */
function scrollsAway(results: string): boolean {
  if (!Deno.stdout.isTerminal()) return false;
  const { rows, columns } = terminalSize();
  const lines = results.split("\n", rows);
  return lines.reduce((sum, line) => sum + Math.ceil((line.length || 1) / columns), CLOSING_LINES) >
    rows;
}
