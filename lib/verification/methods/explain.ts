// Finds the one call that shows best what is wrong with a method, and puts it into words.

import { type Exhibit, fail, type Finding, titled } from "../finding.ts";
import { ENDLESS_WRITER, OPENS_WINDOW, wrongFile, WROTE_TOO_MUCH } from "../reaching_out.ts";
import { failedFile, hasKind, isOnlyMissing, type Refusal } from "../refusal.ts";
import { linesToShow } from "../running/child.ts";
import { RULINGS } from "../rulings.ts";
import { consoleHint, crashExhibit, crashIn, hintFor, nameAndPlace } from "../java/crash.ts";
import { sleeps } from "../java/scan.ts";
import type { MethodClues } from "./method_clues.ts";
import { type Marking, pointsIn, SWAP } from "./method_points.ts";
import {
  type CallResult,
  type Diagnosis,
  endsRun,
  type MethodSpec,
  type MissedCall,
} from "./cases/spec.ts";

const TROUBLES: Record<string, [did: string, cause: string]> = {
  keyboard: ["It read the keyboard.", "A unit test types nothing, so ask for input in main."],
  exit: ["It ended the program.", "Return, and call System.exit only in main."],
  hang: ["It did not return in time.", "Does a loop never end?"],
  disk: [WROTE_TOO_MUCH, ""],
};

const FILE_TROUBLE = /FileNotFound|NoSuchFile|NullPointer/;

export function explain(
  spec: MethodSpec,
  all: CallResult[],
  { misses, lost }: Marking,
  { code, setByMain }: MethodClues,
  refusals: Refusal[],
): Finding {
  const miss = misses.reduce((best, next) => rankOf(next, spec) < rankOf(best, spec) ? next : best);
  const { trouble, trace } = miss.result;
  const crash = trace ? crashIn(trace) ?? { lines: [trace.trim()], frames: [] } : undefined;
  let [did, cause] = TROUBLES[trouble ?? ""] ?? [miss.did, miss.cause];
  if (trouble === "hang" && sleeps(code)) cause = "It calls sleep. Take that out.";
  if (crash) {
    did = `It threw ${nameAndPlace(crash)}.`;
    cause = consoleHint(code, crash) ?? hintFor(crash);
  }

  const refused = causeInRefusals(spec, all, miss, refusals);
  // An exception would only say the same again.
  if (refused) return { ...fail(`${miss.should} ${did}`, ""), ...refused };

  let diagnosis: Diagnosis | undefined;
  if (lost.includes(SWAP)) diagnosis = { cause: "x and y are swapped.", ruling: RULINGS.xIsRow };
  else if (setByMain && 2 * pointsIn(lost) >= pointsIn(Object.values(spec.parts))) {
    const cause = `It uses ${setByMain}, which only main sets, and a unit test does not run main.`;
    diagnosis = { cause, ruling: RULINGS.withoutMain };
  } else if (!trouble || crash && all.some(({ trouble }) => !trouble)) {
    diagnosis = spec.diagnose(all, code);
  }
  const exhibits = crash ? [crashExhibit(crash)] : [...miss.exhibits ?? []];
  if (!spec.mayPrintResult) exhibits.push(printedBy(miss.result));
  const origin = diagnosis?.ruling ?? crash?.frames[0];
  return { ...fail(`${miss.should} ${did}`, cause ?? "", ...exhibits), ...diagnosis, origin };
}

function printedBy({ said = "" }: CallResult): Exhibit {
  return titled("It printed:", linesToShow(said), "first");
}

/** A refusal is the cause only if the call shows it. The program may have carried on after one. */
function causeInRefusals(
  { fileUse }: MethodSpec,
  all: CallResult[],
  { result }: MissedCall,
  refusals: Refusal[],
): Diagnosis | undefined {
  if (result.trouble === "disk") return ENDLESS_WRITER;
  if (hasKind(refusals, "window") && result.trace?.includes("Headless")) return OPENS_WINDOW;
  const file = fileUse && failedFile(refusals, fileUse);
  if (!file) return undefined;
  const hasUsedNoFile = all.every(({ files, places }) =>
    files.length === 0 && places.flat().every((number) => number === 0)
  );
  const hasOtherTrouble = result.trace !== undefined && !FILE_TROUBLE.test(result.trace);
  const isCause = hasUsedNoFile && !(hasOtherTrouble && isOnlyMissing(file));
  return isCause ? wrongFile(file, `${result.call.args[0]}`) : undefined;
}

/** Lowest for the call that ended the run, then the clearest, the first part, the smallest board. */
function rankOf(miss: MissedCall, { parts }: MethodSpec): number {
  const { part, isClearest, result: { trouble, call } } = miss;
  if (trouble === "not called") return Infinity;
  if (endsRun(trouble)) return -2;
  if (isClearest) return -1;
  return 1000 * Object.keys(parts).indexOf(part) + call.level.board.flat().length;
}
