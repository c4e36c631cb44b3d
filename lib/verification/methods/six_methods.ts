import { diagnoseLines, READ_BOARD, READER_PROBES } from "./cases/read_board.ts";
import { SIX_METHODS } from "./cases/six.ts";
import { endsRun, type MethodSpec, nameOf } from "./cases/spec.ts";
import { fail, type Finding } from "../finding.ts";
import type { JavaSource } from "../java/scan.ts";
import { POOL } from "../running/pool.ts";
import type { Loss, MethodFinding } from "../verdict.ts";
import type { Caller, MethodRun } from "./calls.ts";
import { withLossForCapitals } from "./capitals.ts";
import { findingOn, withPoints } from "./finding_on.ts";

const NEEDS_READER: Loss = { name: "a call with no reader before it", points: 2 };
const ONLY_AFTER_READER = "It works only after ReadBoardFromFile has run, but a unit test calls " +
  "it alone. Take what it needs from its parameters, such as the size from boardArray.length.";

/** Calls each method as a unit test would, and gives its points. */
export function judgeMethods(
  caller: Caller,
  sources: JavaSource[],
): Promise<MethodFinding[]> {
  const spellings = new Map<string, string | undefined>();
  const noting: Caller = async (spec, readerUse) => {
    const run = await caller(spec, readerUse);
    if (run.kind === "called") spellings.set(nameOf(spec), run.spelling);
    return run;
  };
  const reading = callWithoutReader(READ_BOARD, noting);
  return POOL.sideBySide(SIX_METHODS, async (spec) => {
    const finding = await judgeMethod(spec, await reading, noting, sources);
    return withLossForCapitals(finding, spellings.get(finding.name));
  });
}

async function judgeMethod(
  spec: MethodSpec,
  readersRun: MethodRun,
  caller: Caller,
  sources: JavaSource[],
): Promise<MethodFinding> {
  if (spec === READ_BOARD) return judgeReader(readersRun, caller, sources);
  // A reader that hangs or exits must not cost the other methods anything.
  if (!wasCutShort(readersRun)) return judgeWithReader(spec, caller, sources);
  return findingOn(spec, await callWithoutReader(spec, caller), sources);
}

/** A busy machine can look like a hang, so such a run must happen twice to count. */
async function callWithoutReader(spec: MethodSpec, caller: Caller): Promise<MethodRun> {
  const run = await caller(spec, "never");
  return wasCutShort(run) ? await caller(spec, "never") : run;
}

async function judgeReader(
  run: MethodRun,
  caller: Caller,
  sources: JavaSource[],
): Promise<MethodFinding> {
  const finding = findingOn(READ_BOARD, run, sources);
  const needsCause = isRealAndWrong(finding) && !finding.refusal && !wasCutShort(run);
  if (!needsCause || run.kind !== "called") return finding;
  const probed = await caller({ ...READ_BOARD, calls: READER_PROBES }, "never");
  const results = probed.kind === "called" ? probed.results : [];
  return { ...finding, ...diagnoseLines(run.results, results) };
}

/** Some solutions keep the size in static fields that their reader sets, so that is tried too. */
async function judgeWithReader(
  spec: MethodSpec,
  caller: Caller,
  sources: JavaSource[],
): Promise<MethodFinding> {
  const judged = (run: MethodRun): MethodFinding => findingOn(spec, run, sources);
  const first = await caller(spec, "if needed");
  if (first.kind === "stopped by the reader") return judged(await callWithoutReader(spec, caller));
  const alone = judged(first);
  if (!wasCutShort(first) && !mayNeedReader(spec, first, alone)) return alone;

  const afterReader = judged(await caller(spec, "always"));
  if ((afterReader.points ?? -1) <= (alone.points ?? -1)) return alone;
  // The first run may have been cut short by the machine, and not for want of the reader.
  const again = wasCutShort(first) ? judged(await caller(spec, "if needed")) : alone;
  return withLossForReader(spec, again, afterReader);
}

function mayNeedReader(spec: MethodSpec, run: MethodRun, alone: MethodFinding): boolean {
  if (run.kind !== "called" || !isRealAndWrong(alone)) return false;
  return !spec.isRandom || run.results.some(({ trouble }) => trouble);
}

function withLossForReader(
  spec: MethodSpec,
  alone: MethodFinding,
  afterReader: MethodFinding,
): MethodFinding {
  const points = afterReader.points! - NEEDS_READER.points;
  if (alone.points === null || alone.points > points) return alone;
  const lost = [...afterReader.lost, NEEDS_READER];
  if (afterReader.status === "fail") {
    const cause = `${afterReader.cause} Also, it needs ReadBoardFromFile to have run first.`.trim();
    return withPoints(spec, { ...afterReader, cause }, lost);
  }
  const finding = fail(alone.seen, ONLY_AFTER_READER);
  return withPoints(spec, { ...finding, origin: NEEDS_READER.name }, lost);
}

function isRealAndWrong({ status, isTodo }: Finding): boolean {
  return status === "fail" && !isTodo;
}

/** All six left open for one reason. */
export function allSixOpen(why: Finding): MethodFinding[] {
  return SIX_METHODS.map((spec) => withPoints(spec, { ...why, status: "skipped" }));
}

function wasCutShort(run: MethodRun): boolean {
  if (run.kind !== "called") return run.kind === "not run" || run.kind === "stopped by the reader";
  return run.results.some(({ trouble }) => endsRun(trouble));
}
