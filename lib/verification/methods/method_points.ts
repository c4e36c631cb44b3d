// From what a method's calls did to the points that it loses. It never sees the source.

import { sizeOf } from "../../model/board.ts";
import { Position } from "../../model/position.ts";
import type { Loss } from "../verdict.ts";
import { isSame } from "./cases/common.ts";
import {
  type CallResult,
  type MethodSpec,
  type Miss,
  type MissedCall,
  partsOf,
} from "./cases/spec.ts";

export const SWAP: Loss = { name: "x and y swapped", points: 3 };

export interface Marking {
  /** The misses that count, each under the part that it costs. */
  misses: MissedCall[];
  /** These add up to the points lost. */
  lost: Loss[];
}

export function mark(spec: MethodSpec, all: CallResult[]): Marking {
  const everyMiss = all.flatMap((result) =>
    spec.missesIn(result, all).map((miss) => ({ ...miss, result }))
  );
  const misses = countedMisses(spec, everyMiss);
  if (misses.length === 0) return { misses, lost: [] };
  if (doesNothing(all) || spec.isStuck?.(all)) return { misses, lost: partsOf(spec) };
  return { misses, lost: isRightIfSwapped(spec, all) ? [SWAP] : partsLost(spec, misses) };
}

export function pointsIn(parts: { points: number }[]): number {
  return parts.reduce((sum, { points }) => sum + points, 0);
}

/** A harder call is excused for what the plain calls got wrong, if they earned half or more. */
function countedMisses(spec: MethodSpec, misses: MissedCall[]): MissedCall[] {
  const plain = misses.filter(({ result }) => !result.call.hardPart);
  const hardParts = new Set(spec.calls.map(({ hardPart }) => hardPart));
  const plainPoints = (parts: Loss[]): number =>
    pointsIn(parts.filter(({ name }) => !hardParts.has(name)));
  const isExcused = 2 * plainPoints(partsLost(spec, plain)) <= plainPoints(partsOf(spec));
  const excused = new Set(isExcused ? plain.map(({ part }) => part) : []);
  return misses.flatMap((miss) => {
    const { hardPart } = miss.result.call;
    if (!hardPart) return [miss];
    return excused.has(miss.part) ? [] : [{ ...miss, part: hardPart }];
  });
}

function partsLost(spec: MethodSpec, misses: Miss[]): Loss[] {
  return partsOf(spec).flatMap(({ name, points, needs, topics = 1 }) => {
    const own = misses.filter(({ part }) => part === name || part === needs);
    const missed = new Set(own.map(({ topic }) => topic)).size;
    return missed > 0 ? [{ name, points: Math.ceil(points * missed / topics) }] : [];
  });
}

/** It returns one value or its own argument, prints the same, and changes no position or file. */
function doesNothing(all: CallResult[]): boolean {
  const first = all[0]!;
  const returnsArgument = (i: number): boolean =>
    all.every(({ call, value }) => `${value}`.trim() === `${call.args[i]}`);
  const returnsSame = all.every(({ value }) => isSame(value, first.value)) ||
    [...first.call.args.keys()].some(returnsArgument);
  return all.length > 1 && returnsSame && all.every(({ call, places, files, printed }) => {
    const given = call.args.flatMap((one) => one instanceof Position ? [[one.x, one.y]] : []);
    return printed === first.printed && files.length === 0 &&
      places.every((place, i) => isSame(place, given[i]));
  });
}

function isRightIfSwapped(spec: MethodSpec, all: CallResult[]): boolean {
  const onSquareBoards = all.filter(({ call }) => {
    const { rows, columns } = sizeOf(call.level.board);
    return rows === columns;
  });
  const ways = spec.swapped?.(all[0]!.call) ?? [];
  return ways.some((_, way) => {
    const swapped = onSquareBoards.map((one) => ({ ...one, call: spec.swapped!(one.call)[way]! }));
    return swapped.every((result) => spec.missesIn(result, swapped).length === 0);
  });
}
