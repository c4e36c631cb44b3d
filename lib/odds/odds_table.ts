import type { Size } from "../model/board.ts";
import { table } from "../terminal/layout.ts";
import { grouped, percent, printable } from "../terminal/text.ts";
import type { Odds } from "./odds.ts";

export interface ComparedBoard extends Pick<Odds, "moves" | "score" | "belowZeroRate"> {
  name: string;
  size: Size;
}

/** A row for each board. */
export function oddsTable(boards: ComparedBoard[]): string {
  const rows = boards.map(({ name, size, moves, score, belowZeroRate }) => [
    printable(name),
    `${size.rows}x${size.columns}`,
    ...[moves, score].flatMap(({ mean, median }) => [grouped(mean, 1), grouped(median)]),
    percent(belowZeroRate, 1),
  ]);
  const heads = [
    ["", "", "Mean", "Median", "Mean", "Median", "Below"],
    ["Board", "Size", "moves", "moves", "score", "score", "zero"],
  ];
  return `${table([...heads, ...rows]).join("\n")}\n`;
}
