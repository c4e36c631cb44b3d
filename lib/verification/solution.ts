// The steps for one piece of work: find its sources, compile, call the methods, play games.

import { resolve } from "node:path";
import { describeFileError } from "../disk/file_error.ts";
import { infoAt } from "../disk/file_info.ts";
import { CannotRun, type Finding, skip } from "./finding.ts";
import { judgeGames, withoutGames } from "./games/check_table.ts";
import type { Scope } from "./games/exam.ts";
import { type Choice, choose } from "./java/choose.ts";
import { compile, type Program } from "./java/compile.ts";
import type { Jdk } from "./java/jdk.ts";
import { scan } from "./java/scan.ts";
import { javaLanguage, otherVersions } from "./java/sources.ts";
import { CALLER_SOURCE } from "./methods/caller_source.ts";
import { javaCaller } from "./methods/calls.ts";
import { allSixOpen, judgeMethods, METHOD_NAMES } from "./methods/six_methods.ts";
import { processPlayer, type Settings } from "./running/process_player.ts";
import { withScratch } from "./running/scratch.ts";
import type { Submission } from "./submissions/entry.ts";
import { gather, type Gathered, type Language } from "./submissions/gather.ts";
import type { SourcesUsed, Verdict } from "./verdict.ts";

export const JAVA: Language = javaLanguage(METHOD_NAMES);

/** Judges the methods and the whole games of a Java solution. `jdk` is asked only if needed. */
export function verifyJava(
  submission: Submission,
  jdk: () => Promise<Jdk>,
  settings: Settings & Scope,
): Promise<Verdict> {
  return withScratch(async (scratch) => {
    try {
      const files = gather(submission, JAVA);
      const choice = choose(files, METHOD_NAMES);
      const caller = scan("", CALLER_SOURCE);
      const program = await compile(choice, caller, await jdk(), scratch, settings.signal);

      const { main, methodsTie } = choice;
      const methods = methodsTie ? allSixOpen(methodsTie.finding) : await judgeMethods(
        javaCaller(program, scratch, settings),
        program.sources,
        navigator.hardwareConcurrency,
      );
      const code = program.sources.map(({ code }) => code).join("\n");
      const checks = main.kind === "none" ? withoutGames(main.why, settings) : await judgeGames(
        processPlayer([...program.java, main.name], scratch, settings),
        { ...settings, code },
      );
      return { methods, checks, sources: sourcesUsed(files, choice, program) };
    } catch (error) {
      return {
        methods: allSixOpen(skip("Not called, so the points are open: see runs.")),
        checks: withoutGames(failureFrom(error), settings),
      };
    }
  });
}

function sourcesUsed(files: Gathered, { supplied }: Choice, { sources }: Program): SourcesUsed {
  const used = new Set(sources.map(({ path }) => path));
  return {
    leftOut: files.sources.map(({ path }) => path).filter((path) => !used.has(path)),
    otherVersions: otherVersions(files, sources, METHOD_NAMES),
    hasOurPosition: sources.includes(supplied!),
  };
}

/** Judges the whole games of a solution in any language. */
export function verifyCommand(words: string[], settings: Settings & Scope): Promise<Verdict> {
  return withScratch(async (scratch) => {
    const checks = await judgeGames(
      processPlayer(words.map(madeAbsolute), scratch, settings),
      settings,
    )
      .catch((error) => withoutGames(failureFrom(error), settings));
    return { methods: [], checks };
  });
}

/** Trouble with one solution must not stop the others. Anything else is thrown again. */
function failureFrom(error: unknown): Finding {
  if (error instanceof CannotRun) return error.finding;
  if (!(error instanceof Error && error.message.includes("(os error "))) throw error;
  const seen = `Its copy could not be written or read: ${describeFileError(error)}.`;
  return new CannotRun(seen, "Try it by hand.").finding;
}

/** A run has a folder of its own, so a word that names something here is made absolute. */
function madeAbsolute(word: string, index: number): string {
  const info = infoAt(word);
  // A folder called `java` is not the program.
  return info && (index > 0 || info.isFile) ? resolve(word) : word;
}
