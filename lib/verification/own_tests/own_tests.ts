// Compiles a student's tests apart from their program, runs them, and gives their points.

import { CannotRun } from "../finding.ts";
import { compile, type Program } from "../java/compile.ts";
import { withHooks, withSeededChance } from "../java/hook/hook.ts";
import { JavaLauncher } from "../java/java_launcher.ts";
import type { Java } from "../java/prepare.ts";
import { fullNamesIn, type JavaSource } from "../java/scan.ts";
import type { Limits } from "../running/limits.ts";
import { type MethodFinding, namesOf, type TestsFinding, type Verdict, works } from "../verdict.ts";
import type { Data } from "../work/data.ts";
import type { Work } from "../work/work.ts";
import { conditionsFor } from "./conditions.ts";
import { gatherEvidence } from "./evidence.ts";
import type { JUnitJar } from "./junit.ts";
import { Rounds } from "./rounds.ts";
import { TestCode } from "./test_code.ts";
import { markTests, NO_TESTS, testsLeftOpen } from "./test_points.ts";
import { WholeRounds } from "./whole_rounds.ts";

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
  const hasOwnRandom = placed.some(({ classes }) => classes.some((name) => /\bRandom$/.test(name)));
  const edit = (source: JavaSource): string => {
    const text = choice.placed.includes(source) ? withHooks(source.text) : source.text;
    return withSeededChance(text, hasOwnRandom);
  };
  const data = work.tests.data();
  const toCompile = { placed, roots, resources: data.withClasses, libraries: jar.jars };
  const program = await compile(toCompile, await java.find(), scratch, limits.signal, edit);
  if (program.isEdited) return { program, data };
  throw new CannotRun("We could not make a copy of the program with a method spoiled.", "");
}

async function runTests(
  { tests, choice }: Work,
  { program, data }: Compiled,
  ours: MethodFinding[],
  { java, jar, scratch, limits }: TestTools,
): Promise<TestsFinding> {
  const launcher = new JavaLauncher(await java.prove(), scratch);
  const rounds = new Rounds(launcher, jar.libraries, classesOf(tests.sources, program), limits);
  const wholeRounds = new WholeRounds((round) => rounds.run(round), limits.timeoutMs);
  const code = new TestCode(tests.sources, choice!.placed);
  const wrong = ours.filter((method) => !works(method));
  const plan = {
    conditions: conditionsFor(data, namesOf(wrong)),
    stubs: namesOf(wrong.filter(({ isTodo }) => isTodo)),
    code,
    repeatMs: limits.timeoutMs / 2,
  };
  const evidence = await gatherEvidence(wholeRounds, plan).finally(() => rounds.end());
  return { ...markTests(evidence, ours, code), refusals: launcher.refusals };
}

function classesOf(tests: JavaSource[], { classes }: Program): string[] {
  return tests.flatMap(fullNamesIn).filter((name) => classes.includes(name));
}
