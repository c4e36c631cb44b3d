import { type Line, linesOf } from "./lines.ts";
import { InputError, ProblemList, quote } from "./problems.ts";

const TOKEN = /[[\](){}]|[^\s,[\](){}]+/g;
const CLOSER_OF = new Map([["[", "]"], ["(", ")"], ["{", "}"]]);

/**
 * The draws in a log: digits 0 to 7, parted by white space or commas, with or without brackets.
 *
 * @throws {InputError} With the place of anything else.
 */
export function parseDirections(text: string, fileName: string): Uint8Array {
  // Every draw but the last takes at least two characters.
  const draws = new Uint8Array(Math.ceil(text.length / 2));
  let count = 0;
  const problems = new ProblemList();
  let open: { line: Line; column: number; closer: string } | undefined;

  for (const line of linesOf(text, () => true)) {
    for (const { 0: token, index } of line.text.matchAll(TOKEN)) {
      if (token.length === 1 && token >= "0" && token <= "7") draws[count++] = Number(token);
      else if (token === open?.closer) open = undefined;
      else if (!open && CLOSER_OF.has(token)) {
        open = { line, column: index + 1, closer: CLOSER_OF.get(token)! };
      } else problems.add(line, index + 1, () => whyNotDirection(token));
    }
  }
  if (open) problems.add(open.line, open.column, `this bracket is never closed by ${open.closer}`);
  if (problems.problemCount > 0) throw new InputError(problems, fileName);
  return draws.subarray(0, count);
}

function whyNotDirection(token: string): string {
  if (/^[[({]$/.test(token)) return "this bracket opens inside another";
  if (/^[\])}]$/.test(token)) return "this bracket has no partner before it";
  const hint = /^[0-7]+$/.test(token) ? "; part the digits with spaces or commas" : "";
  return `${quote(token)} is not a direction: expected one digit from 0 to 7${hint}`;
}
