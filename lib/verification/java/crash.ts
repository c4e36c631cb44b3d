// Reads a Java exception from what a program printed, and guesses its cause.

import type { Exhibit } from "../finding.ts";

export interface Crash {
  /** The exception's own line, then the line of each exception that caused it. */
  lines: string[];
  /** The first few places in the student's code, such as `at Main.main(Main.java:12)`. */
  frames: string[];
}

export const EXCEPTION_TITLE = "The exception:";

const MAX_FRAMES = 3;
const MAX_LINE_LENGTH = 2000;
const FRAME = /^\t+(at |\.\.\. \d+ more)/;
const NOT_THE_STUDENTS = /^\t+(at (java|javax|jdk|sun|com\.sun|verifier)\.|\.\.\.)/;
/** Needed only where a message has several lines, or a prompt shares its line. */
const EXCEPTION = /(Exception in thread |Caused by: |^[\w.$]+(Exception|Error)\b).*/;

/** One with no frames, as when memory has run out. */
const BARE_EXCEPTION = /(Exception in thread ".*?" |^java\.[\w.]+(Exception|Error)\b).*/m;
const READ_TOO_FAR = /NoSuchElementException|NullPointerException.*readLine/;

const HINTS: [RegExp, string][] = [
  [
    /StackOverflowError/,
    "Does a method call itself without end, or once for each move? Use a loop.",
  ],
  [
    /unable to create native thread/,
    "It has over 256 threads. Does a loop start them without end?",
  ],
  [/OutOfMemoryError/, "Is an array far too large, or does a list or a text grow without end?"],
  [/NumberFormatException.*"#"/, "A # is not a number, so it must not reach parseInt."],
  [/NumberFormatException|InputMismatchException/, "It read a number where there is other text."],
  [
    // One past an array of one is more often a split that found nothing to split at.
    /ArrayIndexOutOfBounds\w+: (Index )?(-1\b|([2-9]|\d\d+) out of bounds for length \3\b)/,
    "An index is out of range. Indexes run from 0 to length - 1, and the row comes first.",
  ],
  [/Scanner closed|Stream closed/, "It reads from something that it has already closed."],
  [READ_TOO_FAR, "It read past the end of the file, or of a line."],
  [
    /IllegalFormatConversion/,
    "A format does not fit its value: %d is for an int, %s for a String.",
  ],
  [/(FileNotFound|NoSuchFile)Exception: .*[/\\]/, "Use the name as given, with no folder added."],
  [/NullPointerException/, "Something on that line is still null."],
];

/** The last stack trace in the text, if there is one. */
export function crashIn(text: string): Crash | undefined {
  let crash: Crash | undefined;
  let heading: string | undefined;
  let ownFrames = 0;
  for (const line of text.split(/\r?\n/)) {
    if (!FRAME.test(line)) {
      if (!line.startsWith("\t")) heading = EXCEPTION.exec(line)?.[0] ?? heading ?? line;
      continue;
    }
    if (heading !== undefined) {
      if (!crash || !heading.startsWith("Caused by: ")) crash = { lines: [], frames: [] };
      crash.lines = [...crash.lines.slice(0, MAX_FRAMES), heading.slice(0, MAX_LINE_LENGTH)];
      heading = undefined;
      ownFrames = 0;
    }
    if (!crash || NOT_THE_STUDENTS.test(line) || ownFrames === MAX_FRAMES) continue;
    // The frames of a cause are closer to the fault, so they replace the earlier ones.
    crash.frames = [...crash.frames.slice(0, ownFrames++), line.trim()];
  }
  const bare = BARE_EXCEPTION.exec(text)?.[0].slice(0, MAX_LINE_LENGTH);
  return crash ?? (bare ? { lines: [bare], frames: [] } : undefined);
}

/** As in `NullPointerException at Main.java:12`. */
export function nameAndPlace({ lines, frames }: Crash): string {
  const name = lines.at(-1)!.replace(/^(Exception in thread ".*?"|Caused by:) |:.*/gs, "");
  const place = /\((.*:\d+)\)$/.exec(frames[0] ?? "")?.[1];
  return name.replace(/.*[.$]/, "") + (place ? ` at ${place}` : "");
}

/** The exception's own line is not cut. */
export function crashExhibit({ lines, frames }: Crash): Exhibit {
  const places = frames.map((frame) => `  ${frame}`);
  return { title: EXCEPTION_TITLE, lines: [...lines, ...places], keep: "first" };
}

export function hintFor({ lines }: Crash): string {
  return HINTS.find(([pattern]) => pattern.test(lines.join("\n")))?.[1] ?? "";
}

/** Whether it read past the end of something, and not while it was reading the board. */
export function mayHaveWantedAnswer({ lines, frames }: Crash): boolean {
  const isInReader = frames.some((frame) => /read.*(board|file)/i.test(frame));
  return !isInReader && READ_TOO_FAR.test(lines.join("\n"));
}

/** `System.console()` is null wherever a program's input or output is not a terminal. */
export function consoleHint(code: string, crash: Crash | undefined): string | undefined {
  const mayBeNull = crash?.lines.some((line) => line.includes("NullPointerException")) ?? true;
  return mayBeNull && /\bSystem\s*\.\s*console\s*\(/.test(code)
    ? "System.console() is null here, as it is in most IDEs. Use a Scanner on System.in."
    : undefined;
}
