import { SAMPLE_LEVEL } from "../../../model/board.ts";
import { DIRECTIONS } from "../../../model/directions.ts";
import { counted, grouped } from "../../../terminal/text.ts";
import type { Call, CallResult, Diagnosis, MethodSpec, Miss } from "./spec.ts";

export const DRAWS = 4000;
/** How far the count of one direction may be from its fair share. */
export const TOLERANCE = 0.25;
/** A method that throws may give fewer. From this many on, a missing direction cannot be chance. */
export const ENOUGH_DRAWS = 200;
const LONG_RUN = 50;

const FAIR = "equally often, in no pattern";
const PARTS = {
  "only 0 to 7": { points: 2 },
  "all eight directions": { points: 3 },
  [FAIR]: { points: 5 },
} as const;
type PartName = keyof typeof PARTS;

/** As in `new Random(seed)`. */
const SETS_SEED = /(Random|setSeed)\s*\(\s*[^\s)]/;
const EARLY_CAST = /\(\s*int\s*\)\s*(Math\.random\(\)|\(\s*Math\.random\(\)\s*\))/;

export const GENERATE_DIRECTION: MethodSpec<Call<PartName>> = {
  declaration: "int GenerateDirection()",
  parts: PARTS,
  isRandom: true,
  calls: Array.from({ length: DRAWS }, () => ({ args: [], level: SAMPLE_LEVEL })),
  missesIn(result, all): Miss<PartName>[] {
    const misses = result === all[0] ? missesInAll(all) : [];
    if (isDirection(result.value)) return misses;
    const should = "It should return a number from 0 to 7.";
    const cause = "nextInt(8) gives 0 to 7.";
    return [{ part: "only 0 to 7", should, did: `It returned ${result.value}.`, cause }, ...misses];
  },
  isStuck,
  diagnose,
};

function missesInAll(all: CallResult[]): Miss<PartName>[] {
  const draws = drawsIn(all);
  const calls = counted(all.length, "call");
  const should = `In ${calls}, it should give each of 0 to 7 about equally often.`;
  if (draws.length < ENOUGH_DRAWS) {
    if (draws.length === all.length) return [];
    const parts: PartName[] = ["all eight directions", FAIR];
    return parts.map((part) => ({ part, should, did: "Too few calls gave a number." }));
  }
  if (isStuck(all)) {
    const did = `It gave the same direction as the call before ${grouped(repeatsIn(draws))} times.`;
    return [{ part: FAIR, should, did }];
  }

  const misses: Miss<PartName>[] = [];
  const counts = DIRECTIONS.map((_, direction) =>
    draws.filter((draw) => draw === direction).length
  );
  const missing = [...counts.keys()].filter((direction) => counts[direction] === 0);
  if (missing.length > 0) {
    const did = `It never returns ${missing.join(" or ")}.`;
    misses.push({ part: "all eight directions", should, did, cause: "nextInt(8) gives 0 to 7." });
  }
  const share = draws.length / (counts.length - missing.length);
  const isUneven = counts.some((count) => count > 0 && Math.abs(count - share) > TOLERANCE * share);
  if (isUneven && draws.length === DRAWS && draws.every(isDirection)) {
    const did = `It gave them ${counts.map((count) => grouped(count)).join(", ")} times.`;
    misses.push({ part: FAIR, should, did, cause: "nextInt(8) is fair." });
  }
  if (followsPlan(draws.filter(isDirection))) {
    misses.push({ part: FAIR, should, did: "It goes through them in a fixed order." });
  }
  return misses;
}

/** Fair draws make nearly every pair, and a long run of them never comes again. */
function followsPlan(draws: number[]): boolean {
  if (draws.length < ENOUGH_DRAWS) return false;
  const pairs = new Set(draws.slice(1).map((draw, i) => `${draws[i]} ${draw}`));
  const text = draws.join("");
  return pairs.size <= new Set(draws).size ** 2 / 2 || text.includes(text.slice(0, LONG_RUN), 1);
}

function diagnose(all: CallResult[], code: string): Diagnosis | undefined {
  if (isStuck(all) && EARLY_CAST.test(code)) {
    return { cause: "(int) Math.random() is always 0. Write (int) (Math.random() * 8)." };
  }
  if (isStuck(all) && SETS_SEED.test(code)) {
    return { cause: "One seed always gives one direction. Keep a new Random() in a static field." };
  }
  if (/\bround\b/.test(code) && drawsIn(all).every(isDirection)) {
    return { cause: "Math.round makes the ends half as likely. Use nextInt(8)." };
  }
}

function drawsIn(all: CallResult[]): number[] {
  return all.flatMap(({ value }) => typeof value === "number" ? [value] : []);
}

/** Fair draws repeat one time in eight. */
function isStuck(all: CallResult[]): boolean {
  const draws = drawsIn(all);
  return draws.length >= ENOUGH_DRAWS && repeatsIn(draws) > 0.75 * draws.length;
}

function repeatsIn(draws: number[]): number {
  return draws.filter((draw, i) => draw === draws[i - 1]).length;
}

function isDirection(value: unknown): boolean {
  return typeof value === "number" && value in DIRECTIONS;
}
