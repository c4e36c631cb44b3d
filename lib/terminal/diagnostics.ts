import type { InputError } from "../formats/problems.ts";
import { counted, printable } from "./text.ts";

const EXCERPT_LENGTH = 72;
const MAX_NAME_LENGTH = 300;
const CUT_MARK = "...";
const DOUBLE_WIDTH =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/gu;

/** A file's problems as a compiler shows them: the place and cause, the line, and a `^`. */
export function formatDiagnostics({ problems, problemCount, fileName = "" }: InputError): string {
  const name = fileName.length > MAX_NAME_LENGTH
    ? fileName.slice(0, MAX_NAME_LENGTH) + CUT_MARK
    : fileName;
  const lines = problems.flatMap(({ line, column, message, source }) =>
    source === null
      ? [printable(`${name}: ${message}`)]
      : [printable(`${name}:${line}:${column}: ${message}`), ...excerpt(source, column! - 1)]
  );
  const unlisted = problemCount - problems.length;
  if (unlisted > 0) lines.push(`${printable(name)}: and ${counted(unlisted, "more problem")}`);
  return `${lines.join("\n")}\n`;
}

/** The part of a line around `index`, and a `^` under it. */
function excerpt(source: string, index: number): [string, string] {
  const from = Math.max(0, Math.min(index - EXCERPT_LENGTH / 2, source.length - EXCERPT_LENGTH));
  const to = from + EXCERPT_LENGTH;
  const before = (from > 0 ? CUT_MARK : "") + shown(source.slice(from, index));
  const after = shown(source.slice(index, to)) + (to < source.length ? CUT_MARK : "");
  return [before + after, `${" ".repeat(screenWidth(before))}^`];
}

/** A tab or a wide space becomes one space, or the `^` would be in the wrong place. */
function shown(text: string): string {
  return printable(text.replace(/[\t\p{Zs}]/gu, " "));
}

function screenWidth(text: string): number {
  return [...text.replace(/\p{M}/gu, "").replace(DOUBLE_WIDTH, "  ")].length;
}
