import { READ_BOARD } from "./cases/read_board.ts";
import { SIX_METHODS } from "./cases/six.ts";
import { endsRun, type MethodSpec, nameOf, partsOf } from "./cases/spec.ts";
import { type Finding, pass, skip, skipAsSlow } from "../finding.ts";
import type { JavaSource } from "../java/scan.ts";
import { inLanes } from "../running/lanes.ts";
import type { Loss, MethodFinding } from "../verdict.ts";
import type { Caller, MethodRun } from "./calls.ts";
import { cluesOn, hasRealWork } from "./clues.ts";
import { nearestTo, notFound } from "./declaration.ts";
import { explain } from "./explain.ts";
import { mark, pointsIn } from "./points.ts";

/** Calls each method as a unit test would, and gives its points. */
export async function judgeMethods(
  caller: Caller,
  sources: JavaSource[],
  lanes: number,
): Promise<MethodFinding[]> {
  // A machine that stops for a while looks like a hang, so such a run must happen twice to count.
  const call: Caller = async (spec, readsFirst) => {
    const run = await caller(spec, readsFirst);
    return wasCutShort(run) ? await caller(spec, readsFirst) : run;
  };
  // Some solutions keep the size or Start in static fields, which their reader sets. So it is
  // called before the other methods too, unless it would end their runs.
  const reading = call(READ_BOARD, false);
  return await inLanes(lanes, SIX_METHODS, async (spec) => {
    const readsFirst = spec !== READ_BOARD && !wasCutShort(await reading);
    let run = await (spec === READ_BOARD ? reading : call(spec, readsFirst));
    if (run.kind === "stopped by the reader") run = await call(spec, false);
    const finding = findingOn(spec, run, sources);
    const isReallyWrong = finding.status === "fail" && !finding.isTodo && !finding.refusal &&
      !wasCutShort(run);
    if (!spec.probes || !isReallyWrong || run.kind !== "called") return finding;
    const probed = await caller({ ...spec, calls: spec.probes.calls }, false);
    const results = probed.kind === "called" ? probed.results : [];
    return { ...finding, ...spec.probes.diagnose(run.results, results) };
  });
}

/** All six left open for one reason. */
export function allSixOpen(why: Finding): MethodFinding[] {
  return SIX_METHODS.map((spec) => withPoints(spec, { ...why, status: "skipped" }));
}

function wasCutShort(run: MethodRun): boolean {
  if (run.kind !== "called") return run.kind === "not run" || run.kind === "stopped by the reader";
  return run.results.some(({ trouble }) => endsRun(trouble));
}

function findingOn(spec: MethodSpec, run: MethodRun, sources: JavaSource[]): MethodFinding {
  const name = nameOf(spec);
  switch (run.kind) {
    case "called": {
      const finding = findingOnCalls(spec, run, sources);
      const isStub = finding.points === 0 && !hasRealWork([name], sources);
      return isStub ? { ...finding, cause: "It is not written yet.", isTodo: true } : finding;
    }
    case "not found": {
      const nearest = nearestTo(spec, run.declared);
      const isTodo = !hasRealWork([name, nearest?.name ?? name], sources);
      const finding = withPoints(spec, notFound(spec, nearest), partsOf(spec));
      return isTodo
        ? { ...finding, isTodo, isMissing: !nearest }
        : { ...finding, forMarker: finding.seen };
    }
    case "no position":
      return withPoints(spec, {
        ...skip("Its Position is not like the exercise's, so it could not be called."),
        cause: "Give Position a constructor with x and y, and int getX() and int getY().",
      });
    default:
      return withPoints(spec, skipAsSlow("Java stopped before it had made the calls."));
  }
}

function findingOnCalls(
  spec: MethodSpec,
  { results: all, refusals = [] }: MethodRun & { kind: "called" },
  sources: JavaSource[],
): MethodFinding {
  const marking = mark(spec, all);
  const ranOutOfTime = all.length < spec.calls.length;
  if (marking.misses.length > 0) {
    const finding = explain(spec, all, marking, cluesOn(spec, sources), refusals);
    return withPoints(spec, { ...finding, ranOutOfTime }, marking.lost);
  }
  if (ranOutOfTime) return withPoints(spec, skipAsSlow("It was still answering at the timeout."));
  return withPoints(spec, { ...pass("Every call was right."), cause: spec.remarkOn?.(all) });
}

function withPoints(spec: MethodSpec, finding: Finding, lost: Loss[] = []): MethodFinding {
  const maxPoints = pointsIn(partsOf(spec));
  const points = finding.status === "skipped" ? null : maxPoints - pointsIn(lost);
  return { ...finding, name: nameOf(spec), points, maxPoints, lost };
}
