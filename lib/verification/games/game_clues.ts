// What a Java program's source shows. It helps to name a cause, and never decides a check.

import { type JavaSource, sleeps } from "../java/scan.ts";
import { siteOf } from "./following/main_calls.ts";
import { linesOfProgram, type SourceLine } from "./following/source_lines.ts";

export class GameClues {
  /** Without comments and strings. */
  readonly code: string;
  readonly #sources: JavaSource[];
  #lines: SourceLine[] | undefined;

  /** A command has no sources, and so shows nothing. */
  constructor(sources: JavaSource[] = []) {
    this.code = sources.map(({ code }) => code).join("\n");
    this.#sources = sources;
  }

  /** Only a check that fails needs these. */
  get lines(): SourceLine[] {
    return this.#lines ??= linesOfProgram(this.#sources);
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

  /** The line that compares the answer with that word by `==` or `!=`. */
  comparesWithSigns(word: "start" | "exit"): string | undefined {
    const compares = new RegExp(String.raw`[!=]=\s*"${word}"|"${word}"\s*[!=]=`, "i");
    const line = this.lines.find(({ text }) => compares.test(text));
    return line && siteOf(line);
  }

  /** As in `!answer.equals("start") || !answer.equals("exit")`, which is always true. */
  get asksWhileEitherDiffers(): boolean {
    return /!\s*(\w+)[\w.()]*\.equals\w*\(\s+\)\s*\|\|\s*!\s*\1\./.test(this.code);
  }

  /** The line of a `nextLine()` that gives the answer, if a `next()` has read the path. */
  get readsRestOfLine(): string | undefined {
    const keyboards = this.code.match(/\w+(?=\s*=\s*new\s+Scanner\s*\(\s*System\.in\b)/g) ?? [];
    if (keyboards.length !== 1) return undefined;
    const reads = this.lines.filter(({ text }) => text.includes(`${keyboards[0]}.next`));
    const [path, answer] = reads;
    // Only inside one method is the order of the lines the order in which they run.
    if (!answer || reads.some(({ method }) => method !== path!.method)) return undefined;
    const usesLine = /[=(,!]\s*\w+\.nextLine\(\)/.test(answer.text);
    const leavesLine = path!.text.includes(".next()") && !path!.text.includes("nextLine");
    return usesLine && leavesLine ? siteOf(answer) : undefined;
  }
}
