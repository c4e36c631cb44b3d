import { type Finding, skip, skipAsLate } from "../finding.ts";
import type { JavaSource } from "../java/scan.ts";
import { inLanes } from "../running/lanes.ts";
import type { MethodFinding } from "../verdict.ts";
import type { Caller, MethodRun } from "./calls.ts";
import { CALCULATE_SCORE } from "./cases/calculate_score.ts";
import { DISPLAY_RESULTS } from "./cases/display_results.ts";
import { GENERATE_DIRECTION } from "./cases/generate_direction.ts";
import { MOVE_WARRIOR } from "./cases/move_warrior.ts";
import { READ_BOARD } from "./cases/read_board.ts";
import { WRITE_BOARD } from "./cases/write_board.ts";
import { cluesOn } from "./clues.ts";
import { notFound } from "./declaration.ts";
import { type MethodSpec, nameOf } from "./spec.ts";
import { mark, unmarked } from "./points.ts";

export const SIX_METHODS: MethodSpec[] = [
  READ_BOARD,
  WRITE_BOARD,
  GENERATE_DIRECTION,
  MOVE_WARRIOR,
  CALCULATE_SCORE,
  DISPLAY_RESULTS,
];
export const METHOD_NAMES: string[] = SIX_METHODS.map(nameOf);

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
    return findingOn(spec, run, sources);
  });
}

/** The same finding on all six, for work whose methods cannot be called. */
export function allSix(finding: Finding): MethodFinding[] {
  return SIX_METHODS.map((spec) => unmarked(spec, finding));
}

function wasCutShort(run: MethodRun): boolean {
  if (run.kind !== "called") return run.kind === "not run" || run.kind === "stopped by the reader";
  return run.results.some(({ trouble }) => trouble === "exit" || trouble === "hang");
}

function findingOn(spec: MethodSpec, run: MethodRun, sources: JavaSource[]): MethodFinding {
  if (run.kind === "called") {
    return { ...mark(spec, run.results, cluesOn(spec, sources)), wasCalled: true };
  }
  if (run.kind === "not found") {
    const others = METHOD_NAMES.filter((name) => name !== nameOf(spec));
    const declared = run.declared.filter((line) =>
      !others.some((name) => line.includes(` ${name}(`))
    );
    return unmarked(spec, notFound(spec, declared));
  }
  return unmarked(
    spec,
    run.kind === "no position"
      ? {
        ...skip("Its Position is not like the exercise's, so it could not be called."),
        cause: "Give Position a constructor with x and y, and the methods getX and getY.",
      }
      : skipAsLate("Java stopped before it had made the calls."),
  );
}
