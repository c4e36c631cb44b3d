// The steps for one piece of work: compile it, call the methods, play games, run its tests.

import { resolve } from "node:path";
import { describeFileError } from "../disk/file_error.ts";
import { infoAt } from "../disk/file_info.ts";
import { Failure } from "../terminal/failure.ts";
import { BOARD_FILES, OTHER_BOARD_FILE, RESULT_FILE } from "./boards.ts";
import { CannotRun, skip } from "./finding.ts";
import { judgeGames, withoutGames } from "./games/check_table.ts";
import type { Scope } from "./games/exam.ts";
import { type PlayerSettings, processPlayer } from "./games/play/process_player.ts";
import { compile, type Program } from "./java/compile.ts";
import { JavaLauncher } from "./java/java_launcher.ts";
import { Java } from "./java/prepare.ts";
import { usesJUnit } from "./java/scan.ts";
import * as CALLER_SOURCES from "./methods/caller/caller_sources.ts";
import { javaCaller } from "./methods/calls.ts";
import { allSixOpen, judgeMethods } from "./methods/six_methods.ts";
import { JUnitJar } from "./own_tests/junit.ts";
import { judgeTests } from "./own_tests/own_tests.ts";
import { testsLeftOpen } from "./own_tests/test_points.ts";
import { commandLauncher, type Launcher } from "./running/launcher.ts";
import { withoutOurPaths } from "./running/temp_paths.ts";
import { withScratch } from "./running/scratch.ts";
import type { CheckFinding, MethodFinding, TestsFinding, Verdict } from "./verdict.ts";
import type { Choice } from "./work/choose.ts";
import { dataWithout } from "./work/data.ts";
import type { Work } from "./work/work.ts";

export type Options = PlayerSettings & Scope;

/** What a whole batch shares. */
export interface Tools {
  /** Its temporary folder. */
  folder: string;
  java: Java;
  /** Is set only with `--junit`. */
  jar?: JUnitJar;
}

const MAX_ERROR_LENGTH = 200;
/** A student's own file of such a name would be taken for ours, or for what the program wrote. */
const OUR_FILES = [...BOARD_FILES, OTHER_BOARD_FILE, RESULT_FILE];

export function toolsIn(folder: string, signal: AbortSignal, jarPath?: string): Tools {
  const jar = jarPath ? new JUnitJar(jarPath, folder) : undefined;
  return { folder, java: new Java(folder, CALLER_SOURCES, signal, jar), jar };
}

export async function verifyJava(work: Work, tools: Tools, options: Options): Promise<Verdict> {
  // The tests are kept apart, so that nothing about them can change the methods' points.
  const judging = judgeProgram(work, tools, options);
  const testing = judgeOwnTests(work, judging, tools, options);
  await Promise.allSettled([judging, testing]);
  const hasTests = work.tests.sources.length > 0;
  return { ...await judging, tests: await testing, hasTests };
}

function judgeProgram(work: Work, tools: Tools, options: Options): Promise<Verdict> {
  return withScratch(async (scratch) => {
    try {
      if (work.error) throw work.error;
      return await judgeWork(work, tools, scratch, options);
    } catch (error) {
      const methods = allSixOpen(skip("Not called, so the points are open: see runs."));
      return { methods, ...notRun(error, options) };
    }
  }, tools.folder);
}

async function judgeOwnTests(
  work: Work,
  judging: Promise<Verdict>,
  { folder, java, jar }: Tools,
  limits: Options,
): Promise<TestsFinding | undefined> {
  if (!jar) return undefined;
  try {
    const judge = (scratch: string): Promise<TestsFinding> =>
      judgeTests(work, judging, { java, jar, scratch, limits });
    return await withScratch(judge, folder);
  } catch (error) {
    return testsLeftOpen(asCannotRun(error).finding.seen);
  }
}

async function judgeWork(
  work: Work,
  { java, jar }: Tools,
  scratch: string,
  options: Options,
): Promise<Verdict> {
  const choice = work.choice!;
  const data = dataWithout(OUR_FILES, work.data());
  const jdk = await java.find();
  const libraries = choice.needed.some(usesJUnit) ? jar?.jars : undefined;
  const toCompile = { ...choice, resources: data.withClasses, libraries };
  const compiling = compile(toCompile, jdk, scratch, options.signal);
  // To save time these go together. A fault of the machine's must be told before the student's.
  await Promise.allSettled([compiling, java.prove()]);
  const launcher = new JavaLauncher(await java.prove(), scratch, data.inFolder);
  const program = await compiling;

  const caller = javaCaller(program, launcher, options);
  const methods = await judgeMethods(caller, program.sources);
  const checks = await judgeMain(choice, program, launcher, methods, options);
  const hasOurPosition = program.sources.includes(choice.supplied!);
  return {
    methods,
    checks,
    hasOurPosition,
    emptyIfs: program.emptyIfs,
    refusals: launcher.refusals,
  };
}

function judgeMain(
  { main }: Choice,
  { sources, classPath }: Program,
  launcher: JavaLauncher,
  methods: MethodFinding[],
  options: Options,
): Promise<CheckFinding[]> {
  if (typeof main !== "string") return Promise.resolve(withoutGames(main, options));
  const java = { words: [main], classPath, limitMs: options.timeoutMs, purpose: "game" as const };
  const launch: Launcher = (order, use) => launcher.run({ ...order, ...java }, use);
  return judgeGames(processPlayer(launch, options), { ...options, sources, methods });
}

/** Judges the whole games of a solution in any language. */
export function verifyCommand(
  words: string[],
  folder: string,
  options: Options,
): Promise<Verdict> {
  return withScratch(async (scratch) => {
    const player = processPlayer(commandLauncher(words.map(madeAbsolute), scratch), options);
    try {
      return { methods: [], checks: await judgeGames(player, options) };
    } catch (error) {
      return { methods: [], ...notRun(error, options) };
    }
  }, folder);
}

function notRun(error: unknown, scope: Scope): Pick<Verdict, "checks" | "notRun"> {
  const failure = asCannotRun(error);
  return { checks: withoutGames(failure.finding, scope), notRun: failure };
}

/** Trouble with one solution must not stop the others. Only the machine's, and Ctrl-C, may. */
function asCannotRun(error: unknown): CannotRun {
  if (error instanceof Failure || !(error instanceof Error)) throw error;
  if (error instanceof CannotRun) return error;
  const why = withoutOurPaths(describeFileError(error)).slice(0, MAX_ERROR_LENGTH);
  return new CannotRun(`verify met an error of its own: ${why}.`, "Mark it by hand.");
}

/** A run has a folder of its own, so a word that names something here is made absolute. */
function madeAbsolute(word: string, index: number): string {
  const info = infoAt(word);
  // A folder called `java` is not the program.
  return info && (index > 0 || info.isFile) ? resolve(word) : word;
}
