import type { Level } from "../model/board.ts";
import { table } from "../terminal/layout.ts";
import { percent, place } from "../terminal/text.ts";
import type { ObstacleOdds } from "./odds.ts";

export const MAP_SQUARE_WIDTH = 5;
const LISTED = 3;

/** The board, with the share of games that hit it in the place of each obstacle. */
export function hitMap({ board, start, exit }: Level, obstacles: ObstacleOdds[]): string[] {
  const squares = board.map((row) => row.map(() => "·"));
  for (const { row, column, hitRate } of obstacles) squares[row]![column] = percent(hitRate);
  squares[start.x]![start.y] = "S";
  // Every game hits an obstacle on the Exit.
  squares[exit.x]![exit.y] = "E";
  const rows = squares.map((row) => row.map((text) => text.padStart(MAP_SQUARE_WIDTH)).join(""));
  return ["How often each obstacle is hit", ...rows.map((row) => row.slice(1))];
}

/** The most and the least hit obstacles, for a board too large to draw. */
export function hitList(obstacles: ObstacleOdds[]): string[] {
  const ranked = obstacles.toSorted((a, b) => b.hitRate - a.hitRate);
  const most = ranked.slice(0, Math.min(LISTED, Math.ceil(ranked.length / 2)));
  const least = ranked.slice(most.length).slice(-LISTED);
  const lines = table([...most, ...least].map(({ row, column, value, hitRate }) => [
    "",
    `${value} at ${place(row, column)}`,
    percent(hitRate, 1),
  ]));
  return [
    "Most hit obstacles",
    ...lines.slice(0, most.length),
    ...(least.length > 0 ? ["Least hit", ...lines.slice(most.length)] : []),
  ];
}
