// Finds the one call that shows best what is wrong with a method, and puts it into words.

import { fail, type Finding } from "../finding.ts";
import { consoleHint, crashIn, crashLines, hintFor } from "../running/crash.ts";
import type { Clues } from "./clues.ts";
import type { Diagnosis, MissedCall } from "./spec.ts";

const TROUBLES = {
  keyboard: ["It read the keyboard.", "A unit test types nothing, so ask for input in main."],
  exit: ["It ended the program.", "Return, and call System.exit only in main."],
  hang: [
    "It did not return in time.",
    "Does a loop never end? If it is only slow, raise --timeout.",
  ],
} as const;

/** The smallest of the misses that cost points, or the same mistake on an even smaller board. */
export function smallestOf(misses: MissedCall[], everyMiss: MissedCall[]): MissedCall {
  const smallest = (list: MissedCall[]): MissedCall =>
    list.reduce((best, next) => rankOf(next) < rankOf(best) ? next : best);
  const shrunk = (miss: MissedCall): MissedCall => {
    const alike = everyMiss.filter(({ topic, result }) =>
      topic && topic === miss.topic && result.trouble === miss.result.trouble
    );
    return { ...smallest([miss, ...alike]), cause: miss.cause };
  };
  return smallest(misses.map(shrunk));
}

export function explain(
  miss: MissedCall,
  diagnosis: Diagnosis | undefined,
  { code, setByMain }: Clues,
  isLate: boolean,
): Finding {
  const { trouble, trace } = miss.result;
  const crash = crashIn(trace ?? "");
  let did = miss.did;
  let cause = diagnosis?.cause ?? miss.cause;
  if (trouble === "exception") {
    did = "It threw an exception.";
    cause = diagnosis?.cause ?? (crash && (consoleHint(code, crash) ?? hintFor(crash)));
  } else if (trouble && trouble !== "not called") [did, cause] = TROUBLES[trouble];
  const causes = [
    cause,
    setByMain && `It uses ${setByMain}, which only main sets. A unit test does not run main, so ` +
      "use the arguments.",
    isLate && "Time ran out before the other calls, so raise --timeout to try them too.",
  ];
  return fail(
    `${miss.should} ${did}`,
    causes.filter(Boolean).join(" "),
    crash ? crashLines(crash) : [],
    miss.exhibit ?? [],
  );
}

/** Lowest for the call that ended the run, and then for the smallest board. */
function rankOf({ result: { trouble, call } }: MissedCall): number {
  if (trouble === "not called") return Infinity;
  if (trouble === "exit" || trouble === "hang") return -1;
  return call.level.board.flat().length;
}
