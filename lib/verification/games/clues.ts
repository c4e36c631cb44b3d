// What a Java program's source shows. It helps to name a cause, and never decides a check.

import { type JavaSource, sleeps } from "../java/scan.ts";

export class Clues {
  /** Without comments and strings. */
  readonly code: string;
  readonly #text: string;
  readonly #strings: string[];

  /** A command has no sources, and so shows nothing. */
  constructor(sources: JavaSource[] = []) {
    this.code = sources.map(({ code }) => code).join("\n");
    this.#text = sources.map(({ text }) => text).join("\n");
    this.#strings = sources.flatMap(({ strings }) => strings);
  }

  get sleeps(): boolean {
    return sleeps(this.code);
  }

  get startsThread(): boolean {
    return /\bnew\s+[\w.]*\b(Timer|Thread)\s*\(|\bextends\s+Thread\b|\bExecutors\b/.test(this.code);
  }

  get readsKeyboard(): boolean {
    return /System\s*\.\s*(in|console)\b/.test(this.code);
  }

  get closesKeyboard(): boolean {
    if (/\btry\s*\([^{;]*System\s*\.\s*in\b/.test(this.code)) return true;
    const readers = this.code.match(/\w+(?=\s*=\s*new\b[^;=]*System\s*\.\s*in\b)/g) ?? [];
    return readers.some((name) => this.code.includes(`${name}.close(`));
  }

  /** Whether "start" or "Start" can be the answer that it waits for, after a path as we type it. */
  get takesOurAnswers(): boolean {
    const ignoresCase = /equalsIgnoreCase|toUpperCase/.test(this.code);
    const start = ignoresCase ? /^start$/i : /^[Ss]tart$/;
    return this.#strings.some((text) => start.test(text)) && !/\bsubstring\b/.test(this.code);
  }

  get comparesAnswerWithSigns(): boolean {
    const hasBlank = /[!=]=\s+[;)&|?]|[(&|]\s+[!=]=/.test(this.code);
    return hasBlank && /[!=]=\s*"(start|exit)"|"(start|exit)"\s*[!=]=/i.test(this.#text);
  }

  /** As in `!answer.equals("start") || !answer.equals("exit")`, which is always true. */
  get asksWhileEitherDiffers(): boolean {
    return /!\s*(\w+)[\w.()]*\.equals\w*\(\s+\)\s*\|\|\s*!\s*\1\./.test(this.code);
  }

  get comparesPositions(): boolean {
    const { code } = this;
    const positions = new Set(code.match(/(?<=\bPosition +)\w+|\w+(?= *= *new +Position\b)/g));
    const hasOwnEquals = /\bboolean\s+equals\b/.test(code);
    const comparisons = [...code.matchAll(/\b(\w+) *([!=]=|\.equals *\() *(\w+)\b(?!\.)/g)];
    return comparisons.some(([, a, how, b]) =>
      positions.has(a!) && positions.has(b!) && !(hasOwnEquals && how!.includes("equals"))
    );
  }

  get keepsScoreAboveZero(): boolean {
    return /score\w*\s*<=?\s*0\b|\bmax\s*\([^;]*score/i.test(this.code);
  }

  /** Whether it has that method, and no call of it. */
  neverCalls(method: string): boolean {
    return this.#countOf(String.raw`\b${method}\b`) === 1;
  }

  /** Whether each call of that method is a statement by itself, so that its result is lost. */
  dropsResultOf(method: string): boolean {
    const calls = this.#countOf(String.raw`\b${method}\b`) - 1;
    const statements = this.#countOf(String.raw`([;{})]|\belse)\s*(\w+\.)?${method}\s*\(`);
    return calls > 0 && statements === calls;
  }

  #countOf(pattern: string): number {
    return this.code.match(new RegExp(pattern, "g"))?.length ?? 0;
  }
}
