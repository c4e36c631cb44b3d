export interface Line {
  /** From 1, in the file as it was saved. */
  number: number;
  text: string;
}

const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/g;

/** The lines of a text that pass `isWanted`, one at a time, as there may be millions. */
export function* linesOf(text: string, isWanted: (text: string) => boolean): Generator<Line> {
  const lineEnd = new RegExp(LINE_END);
  // A byte-order mark takes no column in an editor.
  let from = text.startsWith("\ufeff") ? 1 : 0;
  for (let number = 1; from < text.length; number++) {
    const end = lineEnd.exec(text);
    const line = text.slice(from, end?.index);
    if (line !== "" && isWanted(line)) yield { number, text: line };
    from = end ? lineEnd.lastIndex : text.length;
  }
}

/** The text without its last line if that has no line end yet. */
export function completeLines(text: string): string {
  return text.slice(0, Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
}

/** The column just past the last thing on a line, where something missing would go. */
export function endColumn(line: Line): number {
  return line.text.trimEnd().length + 1;
}
