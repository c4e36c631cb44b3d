// From a method's results to its points.

import { sizeOf } from "../../model/board.ts";
import { pass, skipAsLate } from "../finding.ts";
import { RULINGS } from "../rulings.ts";
import type { MethodFinding } from "../verdict.ts";
import type { Clues } from "./clues.ts";
import { explain, smallestOf } from "./explain.ts";
import {
  type CallResult,
  type Diagnosis,
  type MethodSpec,
  type Miss,
  type MissedCall,
  nameOf,
} from "./spec.ts";

/** A finding with no points yet: `null` if the method is skipped, and else 0. */
export function unmarked(
  spec: MethodSpec,
  finding: Omit<MethodFinding, "name" | "points" | "maxPoints">,
): MethodFinding {
  const points = finding.status === "skipped" ? null : 0;
  return { ...finding, name: nameOf(spec), points, maxPoints: pointsIn(spec.parts) };
}

/** There are fewer results than calls only if the method was still answering when time ran out. */
export function mark(spec: MethodSpec, all: CallResult[], clues: Clues): MethodFinding {
  const maxPoints = pointsIn(spec.parts);
  const everyMiss = all.flatMap((result) =>
    spec.missesIn(result, all).map((miss) => ({ ...miss, result }))
  );
  const misses = countedOnce(everyMiss);
  const isLate = all.length < spec.calls.length;
  if (misses.length === 0) {
    if (isLate) return unmarked(spec, skipAsLate("It was still answering when its time ran out."));
    return {
      ...unmarked(spec, pass(spec.summary)),
      cause: spec.remarkOn?.(all),
      points: maxPoints,
    };
  }

  const diagnosis = indexSlipIn(misses) ??
    (all.every(({ trouble }) => trouble) ? undefined : spec.diagnose(all, clues.code));
  const lost = partsLost(spec, all, misses, diagnosis);
  const earned = maxPoints - pointsIn(spec.parts.filter(({ name }) => lost.has(name)));
  const points = diagnosis?.kind === "one slip" ? Math.max(earned, maxPoints / 2) : earned;

  const finding = explain(smallestOf(misses, everyMiss), diagnosis, clues, isLate);
  return {
    ...unmarked(spec, finding),
    ruling: diagnosis?.ruling ?? (clues.setByMain && RULINGS.withoutMain),
    isLate,
    points,
    lostParts: points > 0
      ? spec.parts.map(({ name }) => name).filter((name) => lost.has(name))
      : [],
  };
}

/** One mistake costs points once: a harder call is not blamed for what a plain call got wrong. */
function countedOnce(misses: MissedCall[]): MissedCall[] {
  const topicOf = ({ topic, part }: Miss): string => topic ?? part;
  const known = new Set(misses.filter(({ result }) => !result.call.hardPart).map(topicOf));
  return misses.flatMap((miss) => {
    const { hardPart } = miss.result.call;
    if (!hardPart) return [miss];
    return known.has(topicOf(miss)) ? [] : [{ ...miss, part: hardPart }];
  });
}

function partsLost(
  spec: MethodSpec,
  all: CallResult[],
  misses: MissedCall[],
  diagnosis: Diagnosis | undefined,
): Set<string> {
  const names = spec.parts.map(({ name }) => name);
  if (diagnosis?.kind === "stub") return new Set(names);
  const lost = new Set(misses.map(({ part }) => part));
  for (const { name, needs } of spec.parts) if (needs && lost.has(needs)) lost.add(name);
  const hardParts = new Set(spec.calls.map(({ hardPart }) => hardPart));
  // If the plain calls got nothing right, the harder ones had nothing left to try.
  const gotNothing = names.every((name) => hardParts.has(name) || lost.has(name)) &&
    !all.some((result) => result.call.hardPart && spec.missesIn(result, all).length === 0);
  if (gotNothing || diagnosis?.kind === "first try") {
    for (const name of names) if (hardParts.has(name)) lost.add(name);
  }
  return lost;
}

/** One wrong bound in a loop can make every call throw, and so hide all that is right. */
function indexSlipIn(misses: MissedCall[]): Diagnosis | undefined {
  const isOneOff = ({ result: { call, trace } }: MissedCall): boolean => {
    const index = /^java\.lang\.ArrayIndexOutOfBoundsException: (?:Index )?(-?\d+)/.exec(
      trace ?? "",
    );
    return index !== null &&
      [-1, ...Object.values(sizeOf(call.level.board))].includes(Number(index[1]));
  };
  return misses.every(isOneOff)
    ? {
      kind: "one slip",
      cause:
        "An index is just off the board. Indexes run from 0 to length - 1, and the row comes first.",
    }
    : undefined;
}

function pointsIn(parts: { points: number }[]): number {
  return parts.reduce((sum, { points }) => sum + points, 0);
}
