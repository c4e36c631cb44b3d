// Tries a student's tests on their own code, and then with one method at a time spoiled. A test
// that still passes has checked nothing.

import { METHOD_NAMES } from "../method_names.ts";
import type { Files } from "../running/scratch.ts";
import { namesOf } from "../verdict.ts";
import type { TestResult } from "./results.ts";
import type { Outcome, Round } from "./rounds.ts";
import { waysToSpoil } from "./spoil.ts";

/** What the tests did. */
export interface Trials {
  /** On the student's own code. */
  results: TestResult[];
  /** The IDs of the tests that pass with some draws, and fail with others. */
  byChance: Set<string>;
  /** The methods whose spoiling made a test fail. */
  noticed: Set<string>;
  /** Why not everything could be tried. */
  trouble?: string;
}

export type RunRound = (round: Round) => Promise<Outcome>;

/** A test that fails once in eight times gets through this many less than once in 3,000. */
const REPEATS = 60;
/** Each takes half of the timeout, and a new JVM. */
const MAX_STOPPERS = 8;
/** With a method spoiled, a test hangs if it takes this long, and ten times as long as any before. */
const LEAST_HANG_MS = 2000;
const SLOWEST_TEST_RATIO = 10;

export async function tryTests(run: RunRound, files: Files, timeoutMs: number): Promise<Trials> {
  const { plain, stoppers } = await runPlainly(run, files);
  const results = [...plain.results, ...stoppers];
  const trials: Trials = { results, byChance: new Set(), noticed: new Set() };
  if (plain.trouble) return { ...trials, trouble: plain.trouble };
  if (plain.stopper) return { ...trials, trouble: `Over ${MAX_STOPPERS} of them hang or exit.` };

  const hangMs = Math.max(LEAST_HANG_MS, SLOWEST_TEST_RATIO * plain.slowestMs);
  const round = { files, leftOut: namesOf(stoppers), hangMs: Math.min(hangMs, timeoutMs / 2) };
  trials.byChance = await findByChance(run, round, plain.results, timeoutMs / 2);
  const passing = results.filter((one) => one.outcome === "passed" && !trials.byChance.has(one.id));
  // A file that was handed in may be what the test wrote last time, and would cover for the writer.
  const unwritten = Object.entries(files).filter(([path]) => !plain.written.includes(path));
  for (const method of METHOD_NAMES) {
    if (!plain.results.some(({ calls }) => calls.includes(method))) continue;
    const given = method === "WriteBoardToFile" ? Object.fromEntries(unwritten) : files;
    const answer = await isNoticed(run, { ...round, files: given }, method, passing);
    if (answer === true) trials.noticed.add(method);
    if (typeof answer === "string") trials.trouble = answer;
  }
  return trials;
}

/** A test that hangs or exits costs only itself, so the round is run again without it. */
async function runPlainly(
  run: RunRound,
  files: Files,
): Promise<{ plain: Outcome; stoppers: TestResult[] }> {
  const stoppers: TestResult[] = [];
  while (true) {
    const plain = await run({ files, leftOut: namesOf(stoppers) });
    if (!plain.stopper || stoppers.length === MAX_STOPPERS) return { plain, stoppers };
    stoppers.push(plain.stopper);
  }
}

/** Repeats the tests that draw a direction, each time with other draws, for `ms` at most. */
async function findByChance(
  run: RunRound,
  round: Round,
  results: TestResult[],
  ms: number,
): Promise<Set<string>> {
  const drawing = results.filter(({ calls }) => calls.includes("GenerateDirection"));
  const others = namesOf(results).filter((name) => !namesOf(drawing).includes(name));
  const leftOut = [...round.leftOut ?? [], ...others];
  const seen = new Map(drawing.map(({ id }) => [id, new Set<string>()]));
  const mixed = (): string[] => [...seen].filter(([, { size }]) => size > 1).map(([id]) => id);
  const endAt = performance.now() + ms;
  for (let seed = 0; seed < REPEATS; seed++) {
    if (mixed().length === drawing.length || performance.now() > endAt) break;
    const repeat = await run({ ...round, leftOut, seed });
    for (const { id, outcome } of repeat.results) seen.get(id)?.add(outcome);
  }
  return new Set(mixed());
}

/** Whether a test that passes fails once the method is spoiled, or why that cannot be told. */
async function isNoticed(
  run: RunRound,
  round: Round,
  method: string,
  passing: TestResult[],
): Promise<boolean | string> {
  if (passing.length === 0) return false;
  for (const way of waysToSpoil(method)) {
    const outcome = await runPastFailingTests(run, { ...round, spoiled: { method, way } }, passing);
    if (outcome.trouble) return outcome.trouble;
    // One that is missing has hung, or its class has failed.
    const holds = ({ id }: TestResult): boolean =>
      outcome.results.some((one) => one.id === id && one.outcome !== "failed");
    if (!passing.every(holds)) return true;
  }
  return false;
}

/** If a test that never passed stops a round, that says nothing about the others. */
async function runPastFailingTests(
  run: RunRound,
  round: Round,
  passing: TestResult[],
): Promise<Outcome> {
  const outcome = await run(round);
  const name = outcome.stopper?.name;
  if (!name || passing.some((one) => `${one.name}#`.startsWith(`${name}#`))) return outcome;
  const leftOut = round.leftOut ?? [];
  if (leftOut.includes(name)) return { ...outcome, trouble: `${name} cannot be left out.` };
  return await runPastFailingTests(run, { ...round, leftOut: [...leftOut, name] }, passing);
}
