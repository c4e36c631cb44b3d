import type { Position } from "../model/position.ts";
import { printable } from "./text.ts";

/** One line of JSON. `JSON.stringify` alone leaves some controls raw, such as U+009B. */
export function jsonLine(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

export function jsonPlace({ x, y }: Position): { row: number; column: number } {
  return { row: x, column: y };
}
