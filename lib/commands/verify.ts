import type { Arguments, Syntax } from "../cli/arguments.ts";
import { fileFlag, secondsFlag, switchFlag, textFlag } from "../cli/flags.ts";
import { describeFileError } from "../disk/file_error.ts";
import { requireAccess } from "../disk/permission.ts";
import { expandPaths } from "../disk/wildcards.ts";
import { Failure, STATUS, UsageError } from "../terminal/failure.ts";
import { note, outputSize, print } from "../terminal/output.ts";
import { pause } from "../terminal/pause.ts";
import { withProgress } from "../terminal/progress.ts";
import { interruption } from "../terminal/signals.ts";
import { counted, printable } from "../terminal/text.ts";
import { commandBatch, javaBatch, type Job } from "../verification/batch.ts";
import { verdictJson } from "../verification/report/json.ts";
import { MarksFolder } from "../verification/report/marks_folder.ts";
import {
  fullReport,
  labelFor,
  type Look,
  reasonsFor,
  summaryRow,
} from "../verification/report/text.ts";
import { withScratch } from "../verification/running/scratch.ts";
import { hasPassed } from "../verification/verdict.ts";

const OUTPUT = {
  ...fileFlag("output", "write marks.csv, and each student's report and sources", undefined),
  placeholder: "DIR",
};
const ANSWERS = textFlag("answers", "TEXT", "what to type, separated by |", "{board}|{start}");
const REPLAY = switchFlag("replay", 'replay the draws that it prints, as in "Direction: 3"');
const TIMEOUT = secondsFlag("timeout", "how long one run may take", { max: 3600, byDefault: 10 });
const AS_JSON = switchFlag("json", "print one line of JSON for each solution");

export const SYNTAX: Syntax = {
  flags: [OUTPUT, ANSWERS, REPLAY, TIMEOUT, AS_JSON],
  maxPaths: Infinity,
};

export const HELP = `Examples:
  obstacle-warrior verify my-homework
  obstacle-warrior verify submissions.zip --output marks
  obstacle-warrior verify marks/sources --output final
  obstacle-warrior verify -- python3 warrior.py

Checks a solution of the exercise, the Java assignment that this game comes
from. It calls the six methods and gives up to 80 points. Then it plays whole
games on boards of its own. The status is 1 if anything fails.

A Java solution runs behind a fence, which keeps it inside a temporary folder.
A COMMAND has no fence: it can do all that you can do on this computer.

Usage:
  obstacle-warrior verify PATH... [FLAGS]
  obstacle-warrior verify [FLAGS] -- COMMAND...

A PATH is a folder or a zip. It holds one Java solution, or a whole class as it
was downloaded from Canvas, Moodle, Blackboard or Brightspace. It needs a JDK. A
COMMAND runs a solution in any language, and is checked only by whole games.
A draw is one random direction, 0 to 7.
In a clone of the project, type "deno task verify" for the first two words.
`;

/** Judges each solution in turn, and goes on past a broken one. */
export async function run(args: Arguments): Promise<number> {
  const answers = args.get(ANSWERS).split("|");
  const timeoutMs = 1000 * args.get(TIMEOUT);
  const output = args.get(OUTPUT);
  const scope = {
    replay: args.get(REPLAY),
    asksToStart: answers.some((answer) => answer.includes("{start}")),
  };
  checkUsage(args);
  askForPermissions(args.paths, output);
  if (output) checkPathsExist(args.paths);
  const signal = interruption({ onHangUp: true });
  const marks = output ? new MarksFolder(output) : undefined;
  // No verdict is kept, since each holds on to its student's files.
  const judged: { reasons: string; isOk: boolean; isPass: boolean }[] = [];
  let jobs: Job[] = [];
  const stopped = (): string =>
    `Stopped, with no row for ${jobs.length - judged.length} of ${jobs.length} students.`;
  try {
    await withScratch(async (folder) => {
      jobs = args.afterDashes.length > 0
        ? commandBatch(args.afterDashes, folder)
        : await javaBatch(expandPaths(args.paths), folder, signal);
      const nameWidth = Math.max(...jobs.map(({ name }) => printable(name).length));
      for (const [i, job] of jobs.entries()) {
        let runs = 0;
        const place = jobs.length > 1 ? `${i + 1} of ${jobs.length}, ` : "";
        const verdict = await withProgress(
          job.verify({ ...scope, answers, timeoutMs, signal, onRun: () => runs++ }),
          () => `Verifying ${place}${counted(runs, "run")}: ${printable(job.name)}`,
        );
        // Ctrl-C reaches the solution's processes too, so this verdict may be wrong.
        await pause(0);
        signal.throwIfAborted();
        marks?.add(job.student, verdict);
        const reasons = reasonsFor(job.name, verdict, !!marks, look());
        judged.push({ reasons, isOk: hasPassed(verdict), isPass: labelFor(verdict) === "pass" });
        if (args.get(AS_JSON)) print(verdictJson(job.name, verdict, runs));
        else if (jobs.length > 1) print(summaryRow(job.name, nameWidth, verdict, look()));
        else print(fullReport(verdict, look()));
      }
    });
  } catch (error) {
    if (error instanceof Error && jobs.length > 1) error.message += `. ${stopped()}`;
    if (!signal.aborted) throw error;
  } finally {
    const sheet = marks?.close();
    if (jobs.length > 1 && !args.get(AS_JSON) && judged.length > 0) {
      const passed = judged.filter(({ isPass }) => isPass).length;
      print(judged.map(({ reasons }) => reasons).join(""));
      print(`\n${passed} of ${counted(judged.length, "solution")} passed.\n`);
    }
    const what = judged.length < jobs.length
      ? `only ${counted(judged.length, "row")}`
      : "the marks";
    if (sheet) note(`Wrote ${what} to ${sheet}, with the reports and the sources beside it.`);
  }
  if (!signal.aborted) return judged.every(({ isOk }) => isOk) ? STATUS.done : STATUS.trouble;
  note(jobs.length > 1 ? stopped() : "Stopped.");
  return signal.reason;
}

function look(): Look {
  return { width: outputSize().columns, hasColor: Deno.stdout.isTerminal() && !Deno.noColor };
}

function checkUsage(args: Arguments): void {
  const { paths, afterDashes } = args;
  if (paths.length === 0) {
    throw new UsageError("verify needs a folder or a zip, or -- and a command");
  }
  if (afterDashes.length > 0 && paths.length > afterDashes.length) {
    throw new UsageError("give folders or a command, not both");
  }
  if (afterDashes.length > 0 && args.has("output")) {
    throw new UsageError("--output writes points, and a command gets none");
  }
}

/** A typing mistake must not become a row in the sheet. */
function checkPathsExist(paths: string[]): void {
  for (const path of paths.filter((path) => expandPaths([path])[0] === path)) {
    try {
      Deno.statSync(path);
    } catch (error) {
      throw new Failure(`cannot read ${path}: ${describeFileError(error, path)}`);
    }
  }
}

/** Once for each kind, so that no question comes up in the middle of the progress line. */
function askForPermissions(paths: string[], output = "."): void {
  if (Deno.permissions.requestSync({ name: "run" }).state !== "granted") {
    throw new Failure(
      "verify starts other programs, so add --allow-run to the deno run, install or compile command",
    );
  }
  // Where Deno cannot ask, each call says what it lacks.
  if (!Deno.stdin.isTerminal() || !Deno.stderr.isTerminal()) return;
  try {
    for (const path of [output, ...paths]) requireAccess("read", path || ".");
    requireAccess("write", output);
  } catch {
    throw new Failure("verify reads and writes files, so it needs deno run -RW --allow-run");
  }
}
