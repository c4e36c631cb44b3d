import { writeWhole } from "./disk/write_whole.ts";
import { formatBoard } from "./formats/plain_format.ts";
import type { Board } from "./model/board.ts";

/**
 * Writes a board's squares, joined by one space and with no header. If that fails, an old
 * file stays as it was.
 *
 * @param onError Is called with the cause of a failure.
 * @returns Whether the file was written.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const file = Deno.makeTempFileSync();
 * assert.equal(writeBoardToFile(file, [["#", "-3"], ["0", "#"]]), true);
 * assert.equal(Deno.readTextFileSync(file), "# -3\n0 #\n");
 * Deno.removeSync(file);
 * ```
 */
export function writeBoardToFile(
  fileName: string,
  board: Board,
  onError?: (cause: Error) => void,
): boolean {
  try {
    writeWhole(fileName, formatBoard(board));
    return true;
  } catch (error) {
    onError?.(error instanceof Error ? error : new Error(String(error)));
    return false;
  }
}
