// Compiles a student's tests apart from their program, runs them, and gives their points.

import { formatLevel } from "../../formats/plain_format.ts";
import { BOARD_FILES, drawnLevel } from "../boards.ts";
import { CannotRun } from "../finding.ts";
import { compile, type Program } from "../java/compile.ts";
import { JavaLauncher } from "../java/launcher.ts";
import type { Java } from "../java/prepare.ts";
import { fullNamesIn, type JavaSource } from "../java/scan.ts";
import type { Limits } from "../running/limits.ts";
import type { Files } from "../running/scratch.ts";
import type { MethodFinding, TestsFinding, Verdict } from "../verdict.ts";
import type { Data } from "../work/data.ts";
import type { Work } from "../work/work.ts";
import type { JUnitJar } from "./junit.ts";
import { markTests, NO_TESTS, openTests } from "./points.ts";
import { Rounds } from "./rounds.ts";
import { withSeededChance, withSwitches } from "./spoil.ts";
import { tryTests } from "./trials.ts";

export interface Setting {
  java: Java;
  jar: JUnitJar;
  /** An empty folder, as `JavaLauncher` needs it. */
  scratch: string;
  limits: Limits;
}

interface Compiled {
  program: Program;
  data: Data;
}

/** The exercise's own test expects it, and leaves it to the student to make or to assume it. */
const EXERCISES_BOARD = formatLevel(
  drawnLevel("4 4 / 0 2 / 2 2 / 0 # # # / # -3 # -5 / # # # # / # # -1 #"),
);

/**
 * To save time the tests are compiled at once, but they run only when all else has been judged.
 *
 * @param judging What our own calls and games will find out.
 */
export async function judgeTests(
  work: Work,
  judging: Promise<Verdict>,
  setting: Setting,
): Promise<TestsFinding> {
  const { sources, failure } = work.tests;
  const canCompile = !work.error && !failure && sources.length > 0;
  const compiling = canCompile ? compileWithSwitches(work, setting) : undefined;
  await Promise.allSettled([compiling, judging]);
  const { methods, notRun } = await judging;
  await setting.jar.prove();
  if (work.choice && !failure && sources.length === 0) return NO_TESTS;
  if (notRun) return openTests("They were not run, because the program could not be.");
  if (failure) return openTests(failure.finding.seen);
  try {
    return await runTests(work, await compiling!, methods, setting);
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    const { seen, forMarker } = error.finding;
    return openTests(forMarker ? `They do not compile: ${forMarker}` : seen);
  }
}

async function runTests(
  { tests }: Work,
  { program, data }: Compiled,
  ours: MethodFinding[],
  { java, jar, scratch, limits }: Setting,
): Promise<TestsFinding> {
  const launcher = new JavaLauncher(await java.prove(), scratch);
  const { libraries } = await jar.open();
  const rounds = new Rounds(launcher, libraries, classesOf(tests.sources, program), limits);
  try {
    const files = withBoard(data.inFolder);
    const trials = await tryTests((round) => rounds.run(round), files, limits.timeoutMs);
    return { ...markTests(trials, ours, tests.sources), refusals: launcher.refusals };
  } finally {
    await rounds.end();
  }
}

async function compileWithSwitches(work: Work, setting: Setting): Promise<Compiled> {
  const { java, jar, scratch, limits } = setting;
  const choice = work.choice!;
  const all = [...new Set([...choice.placed, ...work.tests.sources])];
  const hasOwnRandom = all.some(({ classes }) => classes.some((name) => /\bRandom$/.test(name)));
  const placed = all.map((source) => {
    const switched = choice.placed.includes(source) ? withSwitches(source) : source;
    return withSeededChance(switched, hasOwnRandom);
  });
  const isRoot = (source: JavaSource): boolean =>
    choice.roots.includes(source) || work.tests.sources.includes(source);
  const roots = placed.filter((_, i) => isRoot(all[i]!));
  const data = work.tests.data();
  const { libraries } = await jar.open();
  const toCompile = { placed, roots, resources: data.withClasses, libraries };
  const program = await compile(toCompile, await java.find(), scratch, limits.signal);
  return { program, data };
}

function classesOf(tests: JavaSource[], { classes }: Program): string[] {
  return tests.flatMap(fullNamesIn).filter((name) => classes.includes(name));
}

/** Under both of its spellings, since Windows takes them for one. */
function withBoard(files: Files): Files {
  const own = Object.keys(files).find((path) => path.toLowerCase() === BOARD_FILES[0]);
  const board = own ? files[own]! : EXERCISES_BOARD;
  return { ...Object.fromEntries(BOARD_FILES.map((name) => [name, board])), ...files };
}
