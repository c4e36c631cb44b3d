export interface Line {
  /** From 1, in the file as it was saved. */
  number: number;
  text: string;
}

/** Steps through a text's lines. There may be tens of millions, so it copies none unless asked. */
export class LineCursor {
  readonly text: string;
  /** Where the current line begins and ends in `text`. */
  from = 0;
  to = 0;
  #number = 0;
  #next: number;

  constructor(text: string) {
    this.text = text;
    // A byte-order mark takes no column in an editor.
    this.#next = text.startsWith("\ufeff") ? 1 : 0;
  }

  /** Moves to the next line, if there is one. */
  advance(): boolean {
    const { text } = this;
    let at = this.#next;
    if (at >= text.length) return false;
    this.from = at;
    while (at < text.length && !isLineEnd(text.charCodeAt(at))) at++;
    this.to = at;
    this.#next = at + (text[at] === "\r" && text[at + 1] === "\n" ? 2 : 1);
    this.#number++;
    return true;
  }

  line(): Line {
    return { number: this.#number, text: this.text.slice(this.from, this.to) };
  }
}

/** LF, CR, and Unicode's next line, line separator and paragraph separator. */
function isLineEnd(code: number): boolean {
  return code === 0x0a || code === 0x0d || code === 0x85 || code === 0x2028 || code === 0x2029;
}

/** The text without its last line if that has no line end yet. */
export function completeLines(text: string): string {
  return text.slice(0, Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
}

/** The column just past the last thing on a line, where something missing would go. */
export function endColumn(line: Line): number {
  return line.text.trimEnd().length + 1;
}
