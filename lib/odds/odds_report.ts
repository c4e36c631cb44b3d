import { type Level, type Size, sizeOf } from "../model/board.ts";
import type { Summary } from "../simulation/distribution.ts";
import { sideBySide, table, widthOf } from "../terminal/layout.ts";
import { counted, grouped, percent, printable } from "../terminal/text.ts";
import { histogram } from "./charts.ts";
import { hitList, hitMap, MAP_SQUARE_WIDTH } from "./hit_rates.ts";
import { marginOfMean } from "./margin.ts";
import type { Odds, SeededGame } from "./odds.ts";

/** A board's odds, laid out to fit `window` where they can. */
export function oddsReport(
  name: string,
  odds: Odds,
  level: Level,
  window: Size,
  replayArguments: (seed: number) => string,
): string {
  const replay = (which: string, { score, moves, seed }: SeededGame): string[] => [
    `${which} game: ${counted(score, "point")} in ${counted(moves, "move")}.`,
    `  ${replayArguments(seed)}`,
  ];
  const rest = [
    "",
    `Scores: ${percent(odds.belowZeroRate, 1)} of games end below zero`,
    ...histogram(odds.scoreBins, window.columns - 1),
    "To replay, run the same command with these arguments.",
    ...replay("Best", odds.best),
    ...replay("Worst", odds.worst),
  ];
  const { rows, columns } = sizeOf(level.board);
  const title = `${printable(name)}, ${rows}x${columns}`;
  const room = { rows: window.rows - rest.length - 1, columns: window.columns };
  return `${[title, ...withHitRates(figures(odds), odds, level, room), ...rest].join("\n")}\n`;
}

function figures({ games, moves, score }: Odds): string[] {
  const row = (label: string, show: (summary: Summary) => string): string[] => [
    label,
    show(moves),
    show(score),
  ];
  const margins = [moves, score].map(({ sd }) => marginOfMean(sd, games));
  const decimals = decimalsFor(margins[0]!, games);
  return table([
    [counted(games, "game"), "Moves", "Score"],
    row("Mean", ({ mean }) => grouped(mean, decimals)),
    ["  give or take (95%)", ...margins.map((m) => games < 2 ? "n/a" : `±${grouped(m, decimals)}`)],
    row("Spread (std. dev.)", ({ sd }) => grouped(sd, decimals)),
    row("Minimum", ({ min }) => grouped(min)),
    row("Median", ({ median }) => grouped(median)),
    row("95th percentile", ({ p95 }) => grouped(p95)),
    row("Maximum", ({ max }) => grouped(max)),
  ]);
}

/** As many decimals as the margin gives meaning to. */
function decimalsFor(margin: number, games: number): number {
  if (games < 2) return 2;
  if (margin >= 10) return 0;
  return margin >= 0.01 ? 2 : 4;
}

/** The figures with the hit rates beside or under them: as a map if that fits, else as a list. */
function withHitRates(lines: string[], { obstacles }: Odds, level: Level, room: Size): string[] {
  if (obstacles.length === 0) return lines;
  const height = Math.max(room.rows, lines.length);
  const fitting = (...blocks: string[][]): string[] | undefined =>
    blocks.find((block) => widthOf(block) <= room.columns && block.length <= height);
  const { rows, columns } = sizeOf(level.board);
  if (rows < height && columns * MAP_SQUARE_WIDTH <= room.columns + 1) {
    const map = hitMap(level, obstacles);
    const drawn = fitting(sideBySide(lines, map), [...lines, "", ...map]);
    if (drawn) return drawn;
  }
  const list = hitList(obstacles);
  return fitting(sideBySide(lines, list)) ?? [...lines, "", ...list];
}
