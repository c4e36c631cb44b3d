// Every terminal escape that the program prints.

export const ERASE_REST_OF_LINE = "\x1b[K";

/** The alternate screen, with the cursor hidden and long lines cut rather than wrapped. */
export const FULL_SCREEN = {
  enter: "\x1b[?1049h\x1b[?25l\x1b[?7l",
  leave: "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l",
};

/**
 * Draws lines over the last frame. Nothing is erased before it is redrawn, so nothing flickers.
 * There is no newline in it, because Deno would split the write there.
 */
export function overdraw(lines: string[]): string {
  const [hold, eraseBelow, show] = ["\x1b[?2026h", "\x1b[J", "\x1b[?2026l"];
  const placed = lines.map((line, i) => `\x1b[${i + 1};1H${line}${ERASE_REST_OF_LINE}`);
  return hold + placed.join("") + eraseBelow + show;
}

// Mid-tones of the 256-colour palette: unlike the first 16, each has a contrast of 3 or more
// on both white and black.
export const STYLES = {
  strong: "1",
  faint: "38;5;244",
  start: "1;38;5;32",
  exit: "1;38;5;28",
  penalty: "38;5;167",
  zero: "1;38;5;134",
  trail: "38;5;166",
  warrior: "1;38;5;16;48;5;166",
  hurt: "1;38;5;231;48;5;160",
  returned: "1;38;5;231;48;5;93",
  arrived: "1;38;5;231;48;5;28",
};

export type Style = keyof typeof STYLES;

export function paint(text: string, style: Style): string {
  return `\x1b[${STYLES[style]}m${text}\x1b[0m`;
}
