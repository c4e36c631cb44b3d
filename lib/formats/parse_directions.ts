import { findKind, kindAt, OTHER, OTHER_BRACKET, ROUND_BRACKET } from "./cells.ts";
import { LineCursor } from "./lines.ts";
import { InputError, ProblemList, quote } from "./problems.ts";

/** As in `Direction: 3`. No `\b`, since the last draw may run into the next label. */
export const LABELLED_DRAW = /(?<![a-z])direction[ \t]*(?:[:=][ \t]*)?(-?\d+(?:\.\d+)?)/i;
const CLOSER_OF: Record<string, string | undefined> = { "[": "]", "(": ")", "{": "}" };
const BRACKET = ROUND_BRACKET | OTHER_BRACKET;

type OnDraw = (direction: number) => void;
type OnProblem = (index: number, message: () => string) => void;

/**
 * The draws in a log. If any is labelled, only those count, so a program's whole output will do.
 * Otherwise it is digits 0 to 7, separated as a board's squares are, with or without brackets.
 *
 * @throws {InputError} With the place of anything else.
 */
export function parseDirections(text: string, fileName: string): Uint8Array {
  // Every draw but the last takes at least two characters.
  const draws = new Uint8Array(Math.ceil(text.length / 2));
  let count = 0;
  const problems = new ProblemList();
  let lines = new LineCursor(text);
  const read = LABELLED_DRAW.test(text) ? readLabelled : readBare;
  read(text, (direction) => draws[count++] = direction, (index, message) => {
    if (problems.isFull) return void problems.problemCount++;
    if (index < lines.from) lines = new LineCursor(text);
    while (lines.to <= index) lines.advance();
    problems.add(lines.line(), index - lines.from + 1, message);
  });
  if (problems.problemCount > 0) throw new InputError(problems, fileName);
  return draws.subarray(0, count);
}

function readLabelled(text: string, onDraw: OnDraw, onProblem: OnProblem): void {
  for (const match of text.matchAll(new RegExp(LABELLED_DRAW, "gi"))) {
    const number = match[1]!;
    if (/^[0-7]$/.test(number)) onDraw(Number(number));
    else onProblem(match.index + match[0].length - number.length, () => notDirection(number));
  }
}

function readBare(text: string, onDraw: OnDraw, onProblem: OnProblem): void {
  let openedAt = 0;
  let closer: string | undefined;
  for (const lines = new LineCursor(text); lines.advance();) {
    const { to } = lines;
    for (let at = lines.from; (at = findKind(text, at, to, OTHER | BRACKET)) < to;) {
      const from = at;
      const isBracket = kindAt(text, from) !== OTHER;
      at = isBracket ? from + 1 : findKind(text, from, to, ~OTHER);
      const token = text.slice(from, at);
      const digit = token.charCodeAt(0) - "0".charCodeAt(0);
      if (token.length === 1 && digit >= 0 && digit <= 7) onDraw(digit);
      else if (token === closer) closer = undefined;
      else if (isBracket && !closer && CLOSER_OF[token]) {
        [openedAt, closer] = [from, CLOSER_OF[token]];
      } else onProblem(from, () => whyNotDirection(token));
    }
  }
  if (closer) onProblem(openedAt, () => `this bracket is never closed by ${closer}`);
}

function whyNotDirection(token: string): string {
  if (/^[[({]$/.test(token)) return "this bracket opens inside another";
  if (/^[\])}]$/.test(token)) return "this bracket was never opened";
  const hint = /^[0-7]+$/.test(token) ? "; separate the digits with spaces or commas" : "";
  return notDirection(token) + hint;
}

function notDirection(token: string): string {
  return `${quote(token)} is not a direction: expected one digit from 0 to 7`;
}
