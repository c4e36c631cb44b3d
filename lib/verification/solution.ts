// The steps for one piece of work: find its sources, compile, call the methods, play games.

import { resolve } from "node:path";
import { describeFileError } from "../disk/file_error.ts";
import { infoAt } from "../disk/file_info.ts";
import { Failure } from "../terminal/failure.ts";
import { CannotRun, skip } from "./finding.ts";
import { judgeGames, withoutGames } from "./games/check_table.ts";
import type { Scope } from "./games/exam.ts";
import { type Choice, choose } from "./work/choose.ts";
import { compile } from "./java/compile.ts";
import type { Java } from "./java/prepare.ts";
import { JavaLauncher } from "./java/launcher.ts";
import { commandLauncher, type Launcher } from "./running/launcher.ts";
import { javaCaller } from "./methods/calls.ts";
import { allSixOpen, judgeMethods } from "./methods/six_methods.ts";
import { processPlayer, type Settings } from "./games/play/process_player.ts";
import { withoutOurPaths, withScratch } from "./running/scratch.ts";
import type { Verdict } from "./verdict.ts";
import { withFates } from "./work/fates.ts";
import type { Work } from "./work/uploads.ts";

const MAX_ERROR_LENGTH = 200;

/** Judges the methods and the whole games of a Java solution. `jdk` is asked only if needed. */
export function verifyJava(
  work: Work,
  tools: Java,
  folder: string,
  settings: Settings & Scope,
): Promise<Verdict> {
  return withScratch(async (scratch) => {
    let choice: Choice | undefined;
    try {
      if (work.error) throw work.error;
      choice = choose(work.files);
      const compiling = compile(choice, await tools.find(), scratch, settings.signal);
      await Promise.allSettled([compiling, tools.prove()]);
      const launcher = new JavaLauncher(await tools.prove(), scratch);
      const program = await compiling;

      const [{ main, supplied }, { sources }] = [choice, program];
      const lanes = navigator.hardwareConcurrency;
      const methods = await judgeMethods(javaCaller(program, launcher, settings), sources, lanes);
      const code = sources.map(({ code }) => code).join("\n");
      const java = {
        words: [`${main}`],
        classPath: program.classPath,
        limitMs: settings.timeoutMs,
      };
      const launch: Launcher = (order, use) => launcher.run({ ...order, ...java }, use);
      const checks = typeof main !== "string" ? withoutGames(main, settings) : await judgeGames(
        processPlayer(launch, settings),
        { ...settings, code, hasRightMethods: methods.every(({ status }) => status === "pass") },
      );
      const hasOurPosition = sources.includes(supplied!);
      return {
        methods,
        checks,
        files: withFates(work, sources),
        hasOurPosition,
        refusals: launcher.refusals,
      };
    } catch (error) {
      const methods = allSixOpen(skip("Not called, so the points are open: see runs."));
      return { methods, ...notRun(error, settings), files: withFates(work, choice?.roots ?? []) };
    }
  }, folder);
}

/** Judges the whole games of a solution in any language. */
export function verifyCommand(
  words: string[],
  folder: string,
  settings: Settings & Scope,
): Promise<Verdict> {
  return withScratch(async (scratch) => {
    const player = processPlayer(commandLauncher(words.map(madeAbsolute), scratch), settings);
    try {
      return { methods: [], checks: await judgeGames(player, settings) };
    } catch (error) {
      return { methods: [], ...notRun(error, settings) };
    }
  }, folder);
}

/** Trouble with one solution must not stop the others. Only the machine's, and Ctrl-C, may. */
function notRun(error: unknown, scope: Scope): Pick<Verdict, "checks" | "notRun"> {
  if (error instanceof Failure || !(error instanceof Error)) throw error;
  const why = withoutOurPaths(describeFileError(error)).slice(0, MAX_ERROR_LENGTH);
  const { finding, heading } = error instanceof CannotRun
    ? error
    : new CannotRun(`verify met an error of its own: ${why}.`, "Mark it by hand.");
  return { checks: withoutGames(finding, scope), notRun: heading };
}

/** A run has a folder of its own, so a word that names something here is made absolute. */
function madeAbsolute(word: string, index: number): string {
  const info = infoAt(word);
  // A folder called `java` is not the program.
  return info && (index > 0 || info.isFile) ? resolve(word) : word;
}
