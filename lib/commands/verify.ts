import type { Arguments, Syntax } from "../cli/arguments.ts";
import { fileFlag, secondsFlag, switchFlag, textFlag } from "../cli/flags.ts";
import { describeFileError } from "../disk/file_error.ts";
import { requireAccess } from "../disk/permission.ts";
import { expandPaths } from "../disk/wildcards.ts";
import { Failure, UsageError } from "../terminal/failure.ts";
import { note } from "../terminal/output.ts";
import { interruption } from "../terminal/signals.ts";
import { commandJob, javaJobs } from "../verification/batch.ts";
import { type Batch, type BatchOptions, judgeBatch, keptIn } from "../verification/judging.ts";
import { MAX_TIMEOUT_SECONDS } from "../verification/running/limits.ts";
import { withScratch } from "../verification/running/scratch.ts";
import { toolsIn } from "../verification/solution.ts";

const OUTPUT = {
  ...fileFlag("output", "write marks.csv, and each student's report and sources", undefined),
  placeholder: "DIR",
};
const JUNIT = {
  ...fileFlag("junit", "also mark the student's own tests, with JUnit's single jar", undefined),
  placeholder: "JAR",
};
const ANSWERS = textFlag("answers", "TEXT", "what to type, separated by |", "{board}|{start}");
const REPLAY = switchFlag("replay", 'replay the draws that it prints, as in "Direction: 3"');
const TIMEOUT = secondsFlag("timeout", "how long one run may take", {
  max: MAX_TIMEOUT_SECONDS,
  byDefault: 10,
});
const AS_JSON = switchFlag("json", "print one line of JSON for each solution");

export const SYNTAX: Syntax = {
  flags: [OUTPUT, JUNIT, ANSWERS, REPLAY, TIMEOUT, AS_JSON],
  maxPaths: Infinity,
};

export const HELP = `Examples:
  obstacle-warrior verify my-homework
  obstacle-warrior verify submissions.zip --output marks
  obstacle-warrior verify marks/sources --junit junit.jar --output final
  obstacle-warrior verify -- python3 warrior.py

Checks a solution of the exercise, the Java assignment that this game comes
from. It calls the six methods and gives up to 80 points. Then it plays whole
games on boards of its own. With --junit, the student's own tests earn up to 10
points more. The status is 0 only if everything passes.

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

export async function run(args: Arguments): Promise<number> {
  const output = args.get(OUTPUT);
  const options = optionsIn(args);
  checkUsage(args);
  askForPermissions([...args.paths, args.get(JUNIT) ?? "."], output);
  if (output) checkPathsExist(args.paths);
  const signal = interruption({ onHangUp: true });
  try {
    return await withScratch(async (folder) => {
      const batch = await batchFor(args, folder, signal);
      return judgeBatch(batch, { ...options, signal }, args.get(AS_JSON));
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    note("Stopped.");
    return signal.reason;
  }
}

/** Throws before anyone is judged if this machine cannot compile and run Java. */
async function batchFor(args: Arguments, folder: string, signal: AbortSignal): Promise<Batch> {
  if (args.afterDashes.length > 0) return { jobs: [commandJob(args.afterDashes, folder)] };
  const output = args.get(OUTPUT);
  const tools = toolsIn(folder, signal, args.get(JUNIT));
  const jobs = javaJobs(expandPaths(args.paths), tools);
  // For one report alone, the proofs are made while the work is compiled.
  if (jobs.length > 1 || output) {
    await tools.jar?.prove(tools.java, signal);
    if (jobs.some(({ hasCode }) => hasCode)) await tools.java.prove();
  }
  return output ? await keptIn(output, jobs, signal) : { jobs };
}

function optionsIn(args: Arguments): Omit<BatchOptions, "signal"> {
  const answers = args.get(ANSWERS).split("|");
  return {
    answers,
    asksForPath: answers.some((answer) => answer.includes("{board}")),
    asksToStart: answers.some((answer) => answer.includes("{start}")),
    replay: args.get(REPLAY),
    timeoutMs: 1000 * args.get(TIMEOUT),
  };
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
  if (afterDashes.length > 0 && args.has("junit")) {
    throw new UsageError("--junit marks the tests of Java sources, and a command has none");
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
