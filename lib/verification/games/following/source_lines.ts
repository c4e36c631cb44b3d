// Finds lines in the file that made a call, so that a cause can name one.

import { blanked, type JavaSource, sixMethodsIn, withoutComments } from "../../java/scan.ts";
import type { CallSite } from "./main_calls.ts";

/** Of the six, only this one may clear a square or send the warrior back. */
const MAY_PLAY_A_PART = "CalculateWarriorScore";

export class SourceLines {
  readonly #call: CallSite;
  /** Without comments, and without the methods that have no part in the loop of the game. */
  readonly #lines: string[];

  constructor(sources: JavaSource[], call: CallSite) {
    const source = sources.find(({ className }) => `${className}.java` === call.file);
    this.#call = call;
    this.#lines = ["", ...codeOfLoop(source?.text ?? "").split(/\r\n?|\n/)];
  }

  text(line: number): string {
    return this.#lines[line] ?? "";
  }

  /** The numbers of the lines that match, with those nearest to the call first. */
  all(pattern: RegExp): number[] {
    const distanceOf = (line: number): number => Math.abs(line - this.#call.line);
    const lines = [...this.#lines.keys()].filter((line) => pattern.test(this.text(line)));
    return lines.sort((a, b) => distanceOf(a) - distanceOf(b));
  }

  nearest(pattern: RegExp): number | undefined {
    return this.all(pattern)[0];
  }

  /** The last line before the call that begins a loop. */
  get loop(): number {
    return this.all(/\b(while|do|for)\b/).find((line) => line <= this.#call.line) ?? 0;
  }

  /** The lines that change a variable. To declare it as 0 is no change. */
  changesOf(variable: string | undefined): number[] {
    if (!variable) return [];
    const change = String.raw`\b${variable}\s*([-+*]?=(?!=)|\+\+|--)|(\+\+|--)${variable}\b`;
    const atZero = new RegExp(String.raw`\b(int|long)\b.*\b${variable}\s*=\s*0\s*[;,]`);
    return this.all(new RegExp(change)).filter((line) => !atZero.test(this.text(line)));
  }

  /** The name of the variable that a call passes in that place, from 0, if it is a plain one. */
  argument(place: number, { method, file, line }: CallSite = this.#call): string | undefined {
    if (file !== this.#call.file) return undefined;
    const list = new RegExp(String.raw`\b${method}\s*\((.*)`, "i").exec(this.text(line))?.[1];
    return /^\s*([A-Za-z_][\w.]*)\s*($|\))/.exec(list?.split(",")[place] ?? "")?.[1];
  }

  /** Whether the call is a statement by itself, so that what it returns is lost. */
  dropsResult({ method, line }: CallSite = this.#call): boolean {
    const statement = String.raw`(^|[;{})]|\belse)\s*(\w+\.)?${method}\s*\(.*\)\s*;`;
    const goesOn = /[(=+,?]\s*$/.test(this.text(line - 1));
    return new RegExp(statement, "i").test(this.text(line)) && !goesOn;
  }
}

function codeOfLoop(text: string): string {
  let code = withoutComments(text);
  for (const { name, bodyAt, body } of sixMethodsIn(text)) {
    if (name === MAY_PLAY_A_PART) continue;
    const end = bodyAt + body.length;
    code = code.slice(0, bodyAt) + blanked(code.slice(bodyAt, end)) + code.slice(end);
  }
  return code;
}
