import type { Arguments, Syntax } from "../cli/arguments.ts";
import { secondsFlag, switchFlag, textFlag } from "../cli/flags.ts";
import { expandPaths } from "../disk/wildcards.ts";
import { Failure, STATUS, UsageError } from "../terminal/failure.ts";
import { outputSize, print } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { interruption } from "../terminal/signals.ts";
import { counted, printable } from "../terminal/text.ts";
import { verdictJson } from "../verification/report/json.ts";
import { failureReport, fullReport, summaryRow } from "../verification/report/text.ts";
import { type Solution, verify } from "../verification/solution.ts";
import { hasPassed, type Verdict } from "../verification/verdict.ts";

const ANSWERS = textFlag("answers", "TEXT", "what to type, parted by |", "{board}|{start}");
const REPLAY = switchFlag("replay", 'replay the draws that it prints, as in "Direction: 3"');
const TIMEOUT = secondsFlag("timeout", "how long one run may take", { max: 3600, byDefault: 10 });
const AS_JSON = switchFlag("json", "print one line of JSON for each solution");

export const SYNTAX: Syntax = { flags: [ANSWERS, REPLAY, TIMEOUT, AS_JSON], maxPaths: Infinity };

export const HELP = `Examples:
  obstacle-warrior verify my-homework
  obstacle-warrior verify class/*
  obstacle-warrior verify -- python3 warrior.py

Tells whether a solution of the exercise, the Java assignment that this game
comes from, is right. It plays the program up to 60 times on boards of its own,
and judges what it printed and wrote. The status is 1 if any check fails.

It is no sandbox: the program runs with your rights. Verify only code that you
would run yourself.

Usage:
  obstacle-warrior verify FOLDER... [FLAGS]
  obstacle-warrior verify [FLAGS] -- COMMAND...

A FOLDER holds one solution's Java sources, and needs a JDK. A COMMAND runs a
solution in any language. A draw is one random direction, 0 to 7.
In a clone of the project, type "deno task verify" for the first two words.
`;

/** Judges each solution in turn, and goes on past a broken one. */
export async function run(args: Arguments): Promise<number> {
  const solutions = solutionsIn(args);
  const settings = { answers: args.get(ANSWERS).split("|"), timeoutMs: 1000 * args.get(TIMEOUT) };
  await askToRunPrograms();

  const interrupt = interruption();
  const names = solutions.map((solution) => [solution].flat().join(" "));
  const nameWidth = Math.max(...names.map((name) => printable(name).length));
  const look = { width: outputSize().columns, hasColor: Deno.stdout.isTerminal() && !Deno.noColor };
  const isSeveral = solutions.length > 1;
  const verdicts: Verdict[] = [];

  for (const [i, name] of names.entries()) {
    let runs = 0;
    const place = isSeveral ? `${i + 1} of ${names.length}, ` : "";
    const live = { ...settings, signal: interrupt, onRun: (): void => void runs++ };
    const verdict = await withProgress(
      verify(solutions[i]!, live, args.get(REPLAY)),
      () => `Verifying ${place}${counted(runs, "run")}: ${printable(name)}`,
    ).catch((error) => {
      if (!interrupt.aborted) throw error;
    });
    if (!verdict || interrupt.aborted) return interrupt.reason;

    verdicts.push(verdict);
    if (args.get(AS_JSON)) print(verdictJson(name, verdict));
    else print(isSeveral ? summaryRow(name, nameWidth, verdict, look) : fullReport(verdict, look));
  }

  const passed = verdicts.filter(hasPassed).length;
  if (isSeveral && !args.get(AS_JSON)) {
    print(verdicts.map((verdict, i) => failureReport(names[i]!, verdict, look)).join(""));
    print(`\n${passed} of ${counted(verdicts.length, "solution")} passed.\n`);
  }
  return passed === verdicts.length ? STATUS.done : STATUS.trouble;
}

function solutionsIn({ paths, afterDashes }: Arguments): Solution[] {
  if (paths.length === 0) throw new UsageError("verify needs a folder, or -- and a command");
  if (afterDashes.length === 0) return expandPaths(paths);
  if (paths.length > afterDashes.length) {
    throw new UsageError("give folders or a command, not both");
  }
  return [afterDashes];
}

/** Once and for all programs, so that no question comes up in the middle of the progress line. */
async function askToRunPrograms(): Promise<void> {
  const { state } = await Deno.permissions.request({ name: "run" });
  if (state === "granted") return;
  throw new Failure(
    "verify starts other programs, so add --allow-run to the deno run, install or compile command",
  );
}
