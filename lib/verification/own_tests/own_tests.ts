// Compiles a student's tests apart from their program, runs them, and gives their points.

import { CannotRun } from "../finding.ts";
import { compile, type Program } from "../java/compile.ts";
import { JavaLauncher } from "../java/java_launcher.ts";
import type { Java } from "../java/prepare.ts";
import { fullNamesIn, type JavaSource } from "../java/scan.ts";
import { isMachineBusy } from "../running/clock.ts";
import type { Limits } from "../running/limits.ts";
import type { Files } from "../running/scratch.ts";
import { CLASSES, workPaths } from "../running/temp_paths.ts";
import { folderEntries } from "../submissions/folder_entries.ts";
import {
  isSlow,
  type MethodFinding,
  namesOf,
  type TestsFinding,
  type Verdict,
} from "../verdict.ts";
import type { Data } from "../work/data.ts";
import type { Work } from "../work/work.ts";
import { conditionsFor } from "./conditions.ts";
import { gatherEvidence } from "./evidence.ts";
import type { JUnitJar } from "./junit.ts";
import { Referee } from "./referee.ts";
import { TestCode } from "./test_code.ts";
import { type Attempt, TestJvm } from "./test_jvm.ts";
import { markTests, NO_TESTS, testsLeftOpen } from "./test_points.ts";

/** The tests that draw a direction are repeated for this many timeouts at most. */
const REPEAT_TIMEOUTS = 2;

export interface TestTools {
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

/**
 * To save time the tests are compiled at once, but they run only when all else has been judged.
 *
 * @param judging What our own calls and games will find out.
 */
export async function judgeTests(
  work: Work,
  judging: Promise<Verdict>,
  tools: TestTools,
): Promise<TestsFinding> {
  const finding = await findingOnTests(work, judging, tools);
  // A test that has earned something shows that the jar works. Else the fault may be the jar's.
  if (!finding.points) await tools.jar.prove(tools.java, tools.limits.signal);
  return finding;
}

async function findingOnTests(
  work: Work,
  judging: Promise<Verdict>,
  tools: TestTools,
): Promise<TestsFinding> {
  const { sources, failure } = work.tests;
  const canCompile = !work.error && !failure && sources.length > 0;
  const compiling = canCompile ? compileTests(work, tools) : undefined;
  await Promise.allSettled([compiling, judging]);
  const { methods, notRun } = await judging;
  if (work.choice && !failure && sources.length === 0) return NO_TESTS;
  if (notRun) return testsLeftOpen("They were not run, because the program could not be.");
  if (methods.some(isSlow)) return testsLeftOpen("They were not run, because a method is open.");
  try {
    if (failure) throw failure;
    return await runTests(work, await compiling!, methods, tools);
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    const { seen, cause, forMarker, exhibits } = error.finding;
    return testsLeftOpen(forMarker ? `They do not compile: ${forMarker}` : seen, cause, exhibits);
  }
}

async function compileTests(work: Work, tools: TestTools): Promise<Compiled> {
  const { java, jar, scratch, limits } = tools;
  const choice = work.choice!;
  const placed = [...new Set([...choice.placed, ...work.tests.sources])];
  const roots = [...new Set([...choice.roots, ...work.tests.sources])];
  const data = work.tests.data();
  const toCompile = { placed, roots, resources: data.withClasses, libraries: jar.jars };
  const program = await compile(toCompile, await java.find(), scratch, limits.signal);
  return { program, data: { ...data, inFolder: { ...data.inFolder, ...classFilesIn(scratch) } } };
}

function classFilesIn(scratch: string): Files {
  const entries = folderEntries(workPaths(scratch).classes, () => false);
  const files = entries.filter(({ path }) => !path.endsWith("/"));
  return Object.fromEntries(files.map(({ path, read }) => [`${CLASSES}/${path}`, read()]));
}

async function runTests(
  { tests, choice }: Work,
  { program, data }: Compiled,
  methods: MethodFinding[],
  { java, jar, scratch, limits }: TestTools,
): Promise<TestsFinding> {
  const launcher = new JavaLauncher(await java.prove(), scratch);
  const classesIn = (sources: JavaSource[]): string[] =>
    sources.flatMap(fullNamesIn).filter((name) => program.classes.includes(name));
  const classes = { tests: classesIn(tests.sources), program: classesIn(choice!.placed) };
  const jvm = new TestJvm(launcher, jar.libraries, classes, limits);
  const code = new TestCode(tests.sources, choice!.placed);
  const referee = new Referee(
    async (round) => excused(await jvm.run(round), code),
    limits.timeoutMs,
  );
  const plan = {
    conditions: conditionsFor(data, methods),
    stubs: namesOf(methods.filter(({ isStub }) => isStub)),
    code,
    repeatMs: REPEAT_TIMEOUTS * limits.timeoutMs,
  };
  const tried = await gatherEvidence(referee, plan).finally(() => jvm.end());
  return { ...markTests(tried, code), refusals: launcher.refusals };
}

/** A test that times itself may fail only because the machine is busy. */
function excused(attempt: Attempt, code: TestCode): Attempt {
  const timed = attempt.results.filter((test) => test.isAssertion && code.readsClock(test.name));
  if (timed.length === 0 || !isMachineBusy()) return attempt;
  for (const test of timed) test.outcome = "late";
  return attempt;
}
