/** Rows of cells as lines, with the first column to the left and the others to the right. */
export function table(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => widthOf(rows.map((row) => row[column]!)));
  return rows.map((row) =>
    row.map((cell, column) =>
      column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!)
    )
      .join("  ")
  );
}

/** Two blocks of lines side by side. */
export function sideBySide(left: string[], right: string[]): string[] {
  const width = widthOf(left);
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, i) => `${(left[i] ?? "").padEnd(width)}    ${right[i] ?? ""}`.trimEnd(),
  );
}

export function widthOf(lines: string[]): number {
  return Math.max(...lines.map((line) => line.length));
}

/** A paragraph as lines that are no longer than `width`, unless one word is. */
export function wrap(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  // A place, such as (1, 0), stays on one line.
  for (const word of paragraph.match(/(, \d+\)|[^ ])+/g) ?? []) {
    const fits = lines.length > 0 && lines.at(-1)!.length + word.length < width;
    if (fits) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
