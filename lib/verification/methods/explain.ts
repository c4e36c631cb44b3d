// Finds the one call that shows best what is wrong with a method, and puts it into words.

import { fail, type Finding } from "../finding.ts";
import { RULINGS } from "../rulings.ts";
import { consoleHint, crashIn, crashLines, hintFor, nameAndPlace } from "../java/crash.ts";
import type { Clues } from "./clues.ts";
import { type Marking, pointsIn, SWAP } from "./points.ts";
import type { CallResult, Diagnosis, MethodSpec, MissedCall } from "./cases/spec.ts";

const TROUBLES: Record<string, [did: string, cause: string]> = {
  keyboard: ["It read the keyboard.", "A unit test types nothing, so ask for input in main."],
  exit: ["It ended the program.", "Return, and call System.exit only in main."],
  hang: ["It did not return in time.", "Does a loop never end? If it is slow, raise --timeout."],
};

export function explain(
  spec: MethodSpec,
  all: CallResult[],
  { misses, lost }: Marking,
  { code, setByMain }: Clues,
): Finding {
  const miss = misses.reduce((best, next) => rankOf(next, spec) < rankOf(best, spec) ? next : best);
  const { trouble, trace } = miss.result;
  const crash = trace ? crashIn(trace) ?? { lines: [trace.trim()], frames: [] } : undefined;
  let [did, cause] = TROUBLES[trouble ?? ""] ?? [miss.did, miss.cause];
  if (crash) {
    did = `It threw ${nameAndPlace(crash)}.`;
    cause = consoleHint(code, crash) ?? hintFor(crash);
  }

  let diagnosis: Diagnosis | undefined;
  if (lost.includes(SWAP)) diagnosis = { cause: "x and y are swapped.", ruling: RULINGS.xIsRow };
  else if (setByMain && 2 * pointsIn(lost) >= pointsIn(Object.values(spec.parts))) {
    const cause = `It uses ${setByMain}, which only main sets, and a unit test does not run main.`;
    diagnosis = { cause, ruling: RULINGS.withoutMain };
  } else if (!trouble || crash && all.some(({ trouble }) => !trouble)) {
    diagnosis = spec.diagnose(all, code);
  }
  const exhibits = crash ? [crashLines(crash)] : miss.exhibits ?? [];
  const origin = diagnosis?.ruling ?? crash?.frames[0];
  return { ...fail(`${miss.should} ${did}`, cause ?? "", ...exhibits), ...diagnosis, origin };
}

/** Lowest for the call that ended the run, then the clearest, the first part, the smallest board. */
function rankOf(miss: MissedCall, { parts }: MethodSpec): number {
  const { part, isClearest, result: { trouble, call } } = miss;
  if (trouble === "not called") return Infinity;
  if (trouble === "exit" || trouble === "hang") return -2;
  if (isClearest) return -1;
  return 1000 * Object.keys(parts).indexOf(part) + call.level.board.flat().length;
}
