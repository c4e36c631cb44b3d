import { CLEAR, OBSTACLES } from "../model/board.ts";
import { encodingHint, quote } from "./problems.ts";

const PLAIN_SQUARES = new Map([CLEAR, ...OBSTACLES].map((square) => [square, square]));
const WHOLE_NUMBER = /^\d+(?:\.0+)?$/;
const FRACTION = /^\d*[.,]\d+$/;

/** The text without its first character, if that is a dash. */
export function withoutDash(text: string): string {
  const hasDash = text[0] === "-" || text.charCodeAt(0) > 0x7f && opensWithDash(text);
  return hasDash ? text.slice(text.codePointAt(0)! > 0xffff ? 2 : 1) : text;
}

/** On its own, since a function with `\p` loads the Unicode tables when it is first called. */
function opensWithDash(text: string): boolean {
  return /^\p{Dash}/u.test(text);
}

/** The value of a whole number, however it is spelled: `-02`, `-7.0`, or with any dash. */
export function wholeNumberIn(text: string): number | undefined {
  const digits = withoutDash(text);
  if (!WHOLE_NUMBER.test(digits)) return undefined;
  const size = parseInt(digits, 10);
  return digits.length < text.length && size > 0 ? -size : size;
}

/**
 * The square that a cell spells. It is always one of twelve shared strings, so a board costs a
 * pointer a square, and the game compares squares by that pointer.
 */
export function squareIn(text: string): string | undefined {
  const plain = text.length <= "-10".length ? PLAIN_SQUARES.get(text) : undefined;
  if (plain !== undefined) return plain;
  // Any other spelling takes two characters at least.
  const value = text.length > 1 ? wholeNumberIn(text) : undefined;
  return value === undefined || value > 0 ? undefined : OBSTACLES[Math.abs(value)];
}

/** Why a cell is not a square, with the likely cause. */
export function whyNotSquare(text: string): string {
  if (text === "") return "a square is missing: a clear square is written #";
  const value = wholeNumberIn(text);
  const fault = `${quote(text)} is not a square`;
  if (value !== undefined) {
    const hint = value > 0 && value < OBSTACLES.length ? `; did you mean -${value}?` : "";
    return `${fault}: obstacles run from 0 to -10${hint}`;
  }
  if (FRACTION.test(withoutDash(text))) return `${fault}: obstacles are whole numbers`;
  if (/^[oO]$/.test(text)) return `${fault}: it is a letter; did you mean the digit 0?`;
  if (withoutDash(text) === "") {
    return `${fault}: write no space after a minus, and write # for a clear square`;
  }
  return `${fault}: expected # or a whole number from 0 to -10${encodingHint(text)}`;
}
