// Turns one run of a method into its points and its words.

import { type Finding, pass, skip, skipAsSlow } from "../finding.ts";
import type { JavaSource } from "../java/scan.ts";
import type { Loss, MethodFinding } from "../verdict.ts";
import type { MethodRun } from "./calls.ts";
import { type MethodSpec, nameOf, partsOf } from "./cases/spec.ts";
import { cluesOn, hasRealWork } from "./method_clues.ts";
import { nearestTo, notFound } from "./declaration.ts";
import { explain } from "./explain.ts";
import { mark, pointsIn } from "./method_points.ts";

export function findingOn(spec: MethodSpec, run: MethodRun, sources: JavaSource[]): MethodFinding {
  const name = nameOf(spec);
  switch (run.kind) {
    case "called": {
      const finding = findingOnCalls(spec, run, sources);
      if (finding.points !== 0) return finding;
      const isTodo = !hasRealWork([name], sources);
      if (isTodo) return { ...finding, cause: "It is not written yet.", isTodo, isStub: true };
      return { ...finding, isStub: run.results.every(({ value }) => (value ?? null) !== null) };
    }
    case "not found": {
      const nearest = nearestTo(spec, run.declared);
      const isTodo = !hasRealWork([name, nearest?.name ?? name], sources);
      const finding = withPoints(spec, notFound(spec, nearest), partsOf(spec));
      return isTodo
        ? { ...finding, isTodo, isStub: true, isMissing: !nearest }
        : { ...finding, forMarker: finding.seen };
    }
    case "no position":
      return withPoints(spec, {
        ...skip("Its Position is not like the exercise's, so it could not be called."),
        cause: "Give Position a constructor with x and y, and int getX() and int getY().",
      });
    case "too slow":
      return withPoints(spec, skipAsSlow("Time ran out before all its calls were made."));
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
  if (marking.misses.length > 0) {
    const finding = explain(spec, all, marking, cluesOn(spec, sources), refusals);
    return withPoints(spec, finding, marking.lost);
  }
  return withPoints(spec, { ...pass("Every call was right."), cause: spec.remarkOn?.(all) });
}

export function withPoints(spec: MethodSpec, finding: Finding, lost: Loss[] = []): MethodFinding {
  const maxPoints = pointsIn(partsOf(spec));
  const points = finding.status === "skipped" ? null : maxPoints - pointsIn(lost);
  return { ...finding, name: nameOf(spec), points, maxPoints, lost };
}
