import { CLEAR, OBSTACLES } from "../model/board.ts";
import { encodingHint, quote } from "./problems.ts";

const PLAIN_SQUARES = new Map([CLEAR, ...OBSTACLES].map((square) => [square, square]));
const WHOLE_NUMBER = /^(-)?(\d+)(?:\.0+)?$/;
const FRACTION = /^-?\d*[.,]\d+$/;

/** The text with a plain minus for any dash that it opens with. */
export function withMinus(text: string): string {
  return text.charCodeAt(0) > 0x7f ? replaceDash(text) : text;
}

/** On its own, since a function with `\p` loads the Unicode tables when it is first called. */
function replaceDash(text: string): string {
  return text.replace(/^\p{Dash}/u, "-");
}

/** The value of a whole number, however it is spelled: `-02`, `-7.0`, or with any dash. */
export function wholeNumberIn(text: string): number | undefined {
  const match = WHOLE_NUMBER.exec(withMinus(text));
  if (!match) return undefined;
  const magnitude = Number(match[2]);
  return match[1] && magnitude > 0 ? -magnitude : magnitude;
}

/**
 * The square that a cell spells. It is always one of twelve shared strings, so a board costs a
 * pointer a square, and the game compares squares by that pointer.
 */
export function squareIn(text: string): string | undefined {
  const plain = PLAIN_SQUARES.get(text);
  if (plain !== undefined) return plain;
  // Any other spelling takes two characters at least.
  const value = text.length > 1 ? wholeNumberIn(text) : undefined;
  return value === undefined || value > 0 ? undefined : OBSTACLES[Math.abs(value)];
}

/** Why a cell is no square, with the likely cause. */
export function whyNotSquare(text: string): string {
  if (text === "") return "a square is missing: a clear square is written #";
  const value = wholeNumberIn(text);
  const fault = `${quote(text)} is not a square`;
  if (value !== undefined) {
    const hint = value > 0 && value < OBSTACLES.length ? `; did you mean -${value}?` : "";
    return `${fault}: obstacles run from 0 to -10${hint}`;
  }
  if (FRACTION.test(withMinus(text))) return `${fault}: obstacles are whole numbers`;
  if (/^[oO]$/.test(text)) return `${fault}: it is a letter; did you mean the digit 0?`;
  if (withMinus(text) === "-") return `${fault}: a minus joins its number, and clear is #`;
  return `${fault}: expected # or a whole number from 0 to -10${encodingHint(text)}`;
}
