import type { Arguments, Syntax } from "../cli/arguments.ts";
import { switchFlag } from "../cli/flags.ts";
import { summarizeLevel } from "../cli/level_summary.ts";
import { sourceOf } from "../cli/load_level.ts";
import { sourceName } from "../disk/read_text.ts";
import { expandPaths } from "../disk/wildcards.ts";
import { isPlain } from "../formats/plain_format.ts";
import { BoardError } from "../formats/problems.ts";
import type { Level } from "../model/board.ts";
import { readBoard } from "../read_board_from_file.ts";
import { STATUS, UsageError } from "../terminal/failure.ts";
import { jsonLine } from "../terminal/json.ts";
import { note, print, printDiagnostics } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";

const AS_JSON = switchFlag("json", "print one line of JSON for each board");

export const SYNTAX: Syntax = { flags: [AS_JSON], maxPaths: Infinity };

export const HELP = `Examples:
  obstacle-warrior check my.dat
  obstacle-warrior check boards/*.dat --json

Checks board files. A good one gets a line, a bad one its problems and status 1.
A board passes with a note if it is not in the plain format of the exercise,
the Java assignment that this game comes from.

Usage:
  obstacle-warrior check BOARD... [--json]

BOARD is a board file, or - for standard input.
`;

type Verdict = { level: Level; plain: boolean } | BoardError;

/** Checks every board, and goes on past a bad one. */
export async function run(args: Arguments): Promise<number> {
  if (args.paths.length === 0) throw new UsageError("check needs at least one board file");
  let status: number = STATUS.done;
  for (const file of expandPaths(args.paths)) {
    const verdict = judge(file);
    if (verdict instanceof BoardError) status = STATUS.trouble;
    if (args.get(AS_JSON)) print(verdictJson(file, verdict));
    else await printVerdict(sourceName(sourceOf(file)), verdict);
  }
  return status;
}

function judge(file: string): Verdict {
  try {
    const { level, text } = readBoard(sourceOf(file));
    return { level, plain: isPlain(text, level) };
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}

async function printVerdict(name: string, verdict: Verdict): Promise<void> {
  if (verdict instanceof BoardError) return await printDiagnostics(verdict);
  print(`${printable(name)}: ok, ${summarizeLevel(verdict.level)}\n`);
  if (!verdict.plain) {
    note(
      `${name}: note: not in the exercise's plain format; a student's own reader may refuse it`,
    );
  }
}

function verdictJson(file: string, verdict: Verdict): string {
  if (!(verdict instanceof BoardError)) {
    return jsonLine({ file, ok: true, plain: verdict.plain, problemCount: 0, problems: [] });
  }
  const problems = verdict.problems.map(({ line, column, message }) => ({ line, column, message }));
  return jsonLine({ file, ok: false, plain: false, problemCount: verdict.problemCount, problems });
}
