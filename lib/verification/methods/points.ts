// From a method's answers to its points.

import { sizeOf } from "../../model/board.ts";
import { pass, skipAsLate } from "../finding.ts";
import { RULINGS } from "../rulings.ts";
import type { MethodFinding } from "../verdict.ts";
import type { Clues } from "./clues.ts";
import { explain, smallestOf } from "./explain.ts";
import {
  type Answered,
  type MethodTest,
  type Miss,
  type MissedCall,
  nameOf,
  type Pattern,
} from "./method_test.ts";

/** A finding with no points yet: `null` if the method is skipped, and else 0. */
export function unmarked(
  test: MethodTest,
  finding: Omit<MethodFinding, "name" | "points" | "maxPoints">,
): MethodFinding {
  const points = finding.status === "skipped" ? null : 0;
  return { ...finding, name: nameOf(test), points, maxPoints: pointsIn(test.parts) };
}

/** There are fewer answers than calls only if the method was still answering when time ran out. */
export function mark(test: MethodTest, all: Answered[], clues: Clues): MethodFinding {
  const maxPoints = pointsIn(test.parts);
  const everyMiss = all.flatMap((answer) =>
    test.missesIn(answer, all).map((miss) => ({ ...miss, answer }))
  );
  const misses = countedOnce(everyMiss);
  const isLate = all.length < test.calls.length;
  if (misses.length === 0) {
    if (isLate) return unmarked(test, skipAsLate("It was still answering when its time ran out."));
    return {
      ...unmarked(test, pass(test.summary)),
      cause: test.remarkOn?.(all),
      points: maxPoints,
    };
  }

  const pattern = indexSlipIn(misses) ??
    (all.every(({ trouble }) => trouble) ? undefined : test.patternIn(all, clues.code));
  const lost = partsLost(test, all, misses, pattern);
  const earned = maxPoints - pointsIn(test.parts.filter(({ name }) => lost.has(name)));
  const points = pattern?.kind === "one slip" ? Math.max(earned, maxPoints / 2) : earned;

  const finding = explain(smallestOf(misses, everyMiss), pattern, clues, isLate);
  return {
    ...unmarked(test, finding),
    ruling: pattern?.ruling ?? (clues.setByMain && RULINGS.withoutMain),
    isLate,
    points,
    lostParts: points > 0
      ? test.parts.map(({ name }) => name).filter((name) => lost.has(name))
      : [],
  };
}

/** One mistake costs points once: a harder call is not blamed for what a plain call got wrong. */
function countedOnce(misses: MissedCall[]): MissedCall[] {
  const topicOf = ({ topic, part }: Miss): string => topic ?? part;
  const known = new Set(misses.filter(({ answer }) => !answer.call.hardPart).map(topicOf));
  return misses.flatMap((miss) => {
    const { hardPart } = miss.answer.call;
    if (!hardPart) return [miss];
    return known.has(topicOf(miss)) ? [] : [{ ...miss, part: hardPart }];
  });
}

function partsLost(
  test: MethodTest,
  all: Answered[],
  misses: MissedCall[],
  pattern: Pattern | undefined,
): Set<string> {
  const names = test.parts.map(({ name }) => name);
  if (pattern?.kind === "stub") return new Set(names);
  const lost = new Set(misses.map(({ part }) => part));
  for (const { name, needs } of test.parts) if (needs && lost.has(needs)) lost.add(name);
  const hardParts = new Set(test.calls.map(({ hardPart }) => hardPart));
  // If the plain calls got nothing right, the harder ones had nothing left to try.
  const gotNothing = names.every((name) => hardParts.has(name) || lost.has(name)) &&
    !all.some((answer) => answer.call.hardPart && test.missesIn(answer, all).length === 0);
  if (gotNothing || pattern?.kind === "first try") {
    for (const name of names) if (hardParts.has(name)) lost.add(name);
  }
  return lost;
}

/** One wrong bound in a loop can make every call throw, and so hide all that is right. */
function indexSlipIn(misses: MissedCall[]): Pattern | undefined {
  const isOneOff = ({ answer: { call, trace } }: MissedCall): boolean => {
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
