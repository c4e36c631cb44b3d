// What a Java program's source shows. It helps to name a cause, and never decides a check.

import { type JavaSource, sleeps, withoutComments } from "../java/scan.ts";

export class GameClues {
  /** Without comments and strings. */
  readonly code: string;
  readonly #sources: JavaSource[];
  readonly #strings: string[];

  /** A command has no sources, and so shows nothing. */
  constructor(sources: JavaSource[] = []) {
    this.code = sources.map(({ code }) => code).join("\n");
    this.#sources = sources;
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
    return this.#keyboards.some((name) => this.code.includes(`${name}.close(`));
  }

  /** The variables that read the keyboard. */
  get #keyboards(): string[] {
    return this.code.match(/\w+(?=\s*=\s*new\b[^;=]*System\s*\.\s*in\b)/g) ?? [];
  }

  /** Whether "start" or "Start" can be the answer that it waits for, after a path as we type it. */
  get takesOurAnswers(): boolean {
    const ignoresCase = /equalsIgnoreCase|toUpperCase/.test(this.code);
    const start = ignoresCase ? /^start$/i : /^[Ss]tart$/;
    return this.#strings.some((text) => start.test(text)) && !/\bsubstring\b/.test(this.code);
  }

  /** The line that compares the answer with `==` or `!=`. */
  get comparesAnswerWithSigns(): string | undefined {
    return this.#siteOf(/[!=]=\s*"(start|exit)"|"(start|exit)"\s*[!=]=/i);
  }

  /** As in `!answer.equals("start") || !answer.equals("exit")`, which is always true. */
  get asksWhileEitherDiffers(): boolean {
    return /!\s*(\w+)[\w.()]*\.equals\w*\(\s+\)\s*\|\|\s*!\s*\1\./.test(this.code);
  }

  /** The line of a `nextLine()` that follows a `next()`, and so gets only the rest of its line. */
  get readsRestOfLine(): string | undefined {
    const sites = this.#keyboards.map((name) => {
      const nextLine = String.raw`\b${name}\.nextLine\(\)`;
      const reads = String.raw`\b${name}\.next\(\)((?!${nextLine})[^])*[=(,]\s*${nextLine}`;
      return this.#siteOf(new RegExp(reads));
    });
    return sites.find(Boolean);
  }

  /** Where the first match ends, as in `Main.java:12`. */
  #siteOf(pattern: RegExp): string | undefined {
    for (const { className, text } of this.#sources) {
      const found = pattern.exec(withoutComments(text));
      if (!found) continue;
      const lines = text.slice(0, found.index + found[0].length).split(/\r\n?|\n/);
      return `${className}.java:${lines.length}`;
    }
  }
}
