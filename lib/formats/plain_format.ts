import { type Board, type Level, sizeOf } from "../model/board.ts";

/** The result file's format: squares joined by one space, and `\n` after each row. */
export function formatBoard(board: Board): string {
  return board.map((row) => `${row.join(" ")}\n`).join("");
}

/** The exercise's format for a board file. */
export function formatLevel({ board, start, exit }: Level): string {
  const { rows, columns } = sizeOf(board);
  return `${rows} ${columns}\n${start.x} ${start.y}\n${exit.x} ${exit.y}\n${formatBoard(board)}`;
}

/** Whether `text` is the exercise's format to the byte, but for its line ends and the last one. */
export function isPlain(text: string, level: Level): boolean {
  const lines = text.replace(/\r\n?/g, "\n");
  return (lines.endsWith("\n") ? lines : `${lines}\n`) === formatLevel(level);
}
