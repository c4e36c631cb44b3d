import { paint, type Style } from "../terminal/escapes.ts";

/** A piece of a line. Its style is kept apart from its text so that the line can be measured. */
export type Span = [text: string, style?: Style];

/** The spans as one line, cut to `width`. */
export function renderSpans(spans: Span[], width: number, hasColor: boolean): string {
  let line = "";
  for (const [text, style] of spans) {
    const piece = text.slice(0, width);
    line += style && hasColor && piece ? paint(piece, style) : piece;
    width -= piece.length;
  }
  return line;
}
