// Compiles a student's tests apart from their program, runs them, and gives their points.

import { formatLevel } from "../../formats/plain_format.ts";
import { BOARD_FILES, drawnLevel } from "../boards.ts";
import { CannotRun } from "../finding.ts";
import { compile, type Program } from "../java/compile.ts";
import { type FencedJdk, JavaLauncher } from "../java/launcher.ts";
import type { JavaSource } from "../java/scan.ts";
import type { Limits } from "../running/limits.ts";
import type { Files } from "../running/scratch.ts";
import type { MethodFinding, TestsFinding } from "../verdict.ts";
import type { Work } from "../work/work.ts";
import type { JUnit } from "./junit.ts";
import { markTests, NO_TESTS, openTests } from "./points.ts";
import { Rounds } from "./rounds.ts";
import { withSeededChance, withSwitches } from "./spoil.ts";
import { tryTests } from "./trials.ts";

export interface Setting {
  jdk: FencedJdk;
  junit: JUnit;
  /** An empty folder, as `JavaLauncher` needs it. */
  scratch: string;
  limits: Limits;
}

/** The exercise's own test expects it, and leaves it to the student to make or to assume it. */
const EXERCISES_BOARD = formatLevel(
  drawnLevel("4 4 / 0 2 / 2 2 / 0 # # # / # -3 # -5 / # # # # / # # -1 #"),
);

/** @param ours What our own calls found out about the six methods. */
export async function judgeTests(
  work: Work,
  ours: MethodFinding[],
  setting: Setting,
): Promise<TestsFinding> {
  const { sources, failure } = work.tests;
  if (failure) return openTests(failure.finding.seen);
  if (sources.length === 0) return NO_TESTS;
  try {
    return await runTests(work, ours, setting);
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    const { seen, forMarker } = error.finding;
    return openTests(forMarker ? `They do not compile: ${forMarker}` : seen);
  }
}

/** For work that could not be run. */
export function testsNotRun({ choice, tests }: Work): TestsFinding {
  const hasNone = choice && !tests.failure && tests.sources.length === 0;
  return hasNone ? NO_TESTS : openTests("They were not run, because the program could not be.");
}

async function runTests(
  work: Work,
  ours: MethodFinding[],
  setting: Setting,
): Promise<TestsFinding> {
  const { jdk, junit, scratch, limits } = setting;
  const tests = work.tests.sources;
  const data = work.tests.data();
  const program = await compileWithSwitches(work, data.withClasses, setting);
  const launcher = new JavaLauncher(jdk, scratch);
  const libraries = [junit.runner, ...junit.jars];
  const rounds = new Rounds(launcher, libraries, classesOf(tests, program), limits);
  try {
    const files = withBoard(data.inFolder);
    const trials = await tryTests((round) => rounds.run(round), files, limits.timeoutMs);
    return { ...markTests(trials, ours, tests), refusals: launcher.refusals };
  } finally {
    await rounds.end();
  }
}

function compileWithSwitches(work: Work, resources: Files, setting: Setting): Promise<Program> {
  const { jdk, junit, scratch, limits } = setting;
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
  const libraries = [junit.runner, ...junit.jars];
  return compile({ placed, roots, resources, libraries }, jdk, scratch, limits.signal);
}

function classesOf(tests: JavaSource[], { classes }: Program): string[] {
  const names = tests.flatMap(({ prefix, classes }) => classes.map((name) => prefix + name));
  return names.filter((name) => classes.includes(name));
}

/** Under both of its spellings, since Windows takes them for one. */
function withBoard(files: Files): Files {
  const own = Object.keys(files).find((path) => path.toLowerCase() === BOARD_FILES[0]);
  const board = own ? files[own]! : EXERCISES_BOARD;
  return { ...Object.fromEntries(BOARD_FILES.map((name) => [name, board])), ...files };
}
