import { table, widthOf } from "../terminal/layout.ts";
import { grouped, percent } from "../terminal/text.ts";
import type { Bin } from "./histogram.ts";

const PART_BLOCKS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A line for each bin, with the longest bar reaching `width`. */
export function histogram(bins: Bin[], width: number): string[] {
  const labels = table(bins.map((bin) => ["", rangeOf(bin), percent(bin.rate, 1)]));
  const room = Math.max(0, width - widthOf(labels) - 1);
  const tallest = Math.max(...bins.map(({ rate }) => rate));
  return bins.map(({ rate }, i) => `${labels[i]} ${bar(rate / tallest * room)}`.trimEnd());
}

/** How far a run has come, and how long the rest should take at the same pace. */
export function progressBar(done: number, total: number, elapsedMs: number, width: number): string {
  const left = done === 0
    ? "no game has finished yet"
    : `about ${duration(elapsedMs / done * (total - done))} left`;
  const share = `${Math.floor(done / total * 100)}%`.padStart(4);
  const text = `${share}  ${left}. Ctrl-C reports the games so far.`;
  const room = Math.min(40, width - 66);
  return room < 5 ? text : `[${bar(done / total * room).padEnd(room)}]${text}`;
}

function bar(length: number): string {
  const eighths = Math.round(length * 8);
  return "█".repeat(eighths >> 3) + PART_BLOCKS[eighths & 7];
}

function rangeOf({ from, to }: Bin): string {
  if (from === -Infinity) return `${grouped(to)} or less`;
  if (to === Infinity) return `${grouped(from)} or more`;
  return from === to ? grouped(from) : `${grouped(from)} to ${grouped(to)}`;
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 120) return `${seconds} s`;
  if (seconds < 7200) return `${Math.round(seconds / 60)} min`;
  const hours = Math.round(seconds / 3600);
  return hours < 48 ? `${hours} h` : `${grouped(hours / 24)} days`;
}
