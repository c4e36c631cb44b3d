import { diagnoseLines, READ_BOARD, READER_PROBES } from "./cases/read_board.ts";
import { SIX_METHODS } from "./cases/six.ts";
import { endsRun, type MethodSpec } from "./cases/spec.ts";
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
  const reading = patient(caller)(READ_BOARD, "never");
  return POOL.sideBySide(SIX_METHODS, async (spec) => {
    const readersRun = await reading;
    if (spec === READ_BOARD) return judgeReader(readersRun, caller, sources);
    // A reader that hangs or exits must not cost the other methods anything.
    return judgeOther(spec, !wasEnded(readersRun), patient(caller), sources);
  });
}

/** For the runs of one method. A busy machine or a kill can end a run, so it must be seen twice. */
function patient(caller: Caller): Caller {
  let hasEndedBefore = false;
  return async (spec, readerUse) => {
    let run = await caller(spec, readerUse);
    if (run.kind === "not run") run = await caller(spec, readerUse);
    if (!wasEnded(run) || hasEndedBefore) return run;
    const again = await caller(spec, readerUse);
    hasEndedBefore = wasEnded(again);
    return again;
  };
}

async function judgeReader(
  run: MethodRun,
  caller: Caller,
  sources: JavaSource[],
): Promise<MethodFinding> {
  const finding = findingOn(READ_BOARD, run, sources);
  const needsCause = isRealAndWrong(finding) && !finding.refusal && !wasEnded(run);
  if (!needsCause || run.kind !== "called") return withLossForCapitals(finding, run);
  const probed = await caller({ ...READ_BOARD, calls: READER_PROBES }, "never");
  const results = probed.kind === "called" ? probed.results : [];
  return withLossForCapitals({ ...finding, ...diagnoseLines(run.results, results) }, run);
}

/** Some solutions keep the size in static fields that their reader sets, so that is tried too. */
async function judgeOther(
  spec: MethodSpec,
  canRead: boolean,
  caller: Caller,
  sources: JavaSource[],
): Promise<MethodFinding> {
  const run = await caller(spec, canRead ? "if needed" : "never");
  if (canRead && run.kind === "stopped by the reader") {
    return judgeOther(spec, false, caller, sources);
  }
  const alone = findingOn(spec, run, sources);
  if (!canRead || !mayNeedReader(spec, run, alone)) return withLossForCapitals(alone, run);

  const second = await caller(spec, "always");
  if (second.kind === "stopped by the reader") return withLossForCapitals(alone, run);
  const afterReader = findingOn(spec, second, sources);
  // It might have done better there.
  if (afterReader.points === null) return afterReader;
  return withLossForCapitals(withLossForReader(spec, alone, afterReader), second);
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
  if (alone.points! > points) return alone;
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

function wasEnded(run: MethodRun): boolean {
  if (run.kind !== "called") return run.kind === "stopped by the reader";
  return run.results.some(({ trouble }) => endsRun(trouble));
}
