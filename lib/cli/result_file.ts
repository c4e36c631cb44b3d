import { describeFileError } from "../disk/file_error.ts";
import { infoAt, isSameFile } from "../disk/file_info.ts";
import { BoardError } from "../formats/problems.ts";
import type { Board } from "../model/board.ts";
import { tryReadBoard } from "../read_board_from_file.ts";
import { Failure, STATUS } from "../terminal/failure.ts";
import { note, print, printError } from "../terminal/output.ts";
import { writeBoardToFile } from "../write_board_to_file.ts";
import { fileFlag, type Flag } from "./flags.ts";

export const OUTPUT: Flag<string> = fileFlag(
  "output",
  "where the final board goes",
  "ResultBoard.dat",
);

/** Where a game's final board goes, and what it must never replace. */
export class ResultFile {
  readonly #path: string;
  readonly #filesRead: string[] = [];

  constructor(path: string) {
    this.#path = path;
  }

  /** Protects a file that this run reads, even one that turns out to be faulty. */
  spare(fileName: string): void {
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
  saveAndShow(board: Board, results: string): number {
    // Asked again, since a board may have been saved there during a long game.
    let trouble = this.#danger();
    if (!trouble) {
      writeBoardToFile(this.#path, board, (cause) => {
        trouble = `cannot write ${this.#path}: ${describeFileError(cause)}`;
      });
    }
    print(results);
    if (trouble) printError(trouble);
    else note(`Wrote the final board to ${this.#path}.`);
    return trouble ? STATUS.trouble : STATUS.done;
  }

  #danger(): string | undefined {
    // A pipe or a device is never replaced, and reading one could wait for ever.
    if (!infoAt(this.#path)?.isFile) return undefined;
    const refusal = (reason: string): string =>
      `${this.#path} ${reason}, so a result will not replace it: name another file with --output`;
    if (!(tryReadBoard(this.#path) instanceof BoardError)) return refusal("holds a valid board");
    const wasRead = this.#filesRead.some((file) => isSameFile(file, this.#path));
    return wasRead ? refusal("was read in this run") : undefined;
  }
}
