// The finding on a run that gave no results.

import { sizeName } from "../boards.ts";
import { fail, type Finding, skipAsSlow, titled } from "../finding.ts";
import { consoleHint, crashExhibit, hintFor, nameAndPlace } from "../java/crash.ts";
import { ENDLESS_WRITER, OPENS_WINDOW, WROTE_TOO_MUCH } from "../reaching_out.ts";
import { failedFile, hasKind, isOnlyMissing } from "../refusal.ts";
import { MAX_TIMEOUT_SECONDS } from "../running/limits.ts";
import { SMALL_GAME_MAX, ZERO_WALK } from "./bounds.ts";
import { boardLines, type Exam } from "./exam.ts";
import { isPlayed, type Run } from "./play/player.ts";

const SLEEPS = "It calls sleep. Take that out, since some of our games have tens of " +
  "thousands of moves.";
const BUSY = "Try again when it is quiet.";
const FAR_TOO_SLOW =
  "Its moves take so long that our longest game would need hours. Take out any " +
  "pause after a move.";

/** The finding on the first of these runs on small boards that gave no results, if any did. */
export async function firstUnfinished(
  runs: Run[],
  exam: Exam,
  cause = "",
): Promise<Finding | undefined> {
  const run = runs.find((one) => !isPlayed(one));
  return run && await unfinished(run, exam, exam.isQuickEnoughFor(SMALL_GAME_MAX), cause);
}

/** A timeout is a fault only if it `hadTime`. An exception's own cause goes before `cause`. */
export async function unfinished(
  run: Run,
  exam: Exam,
  hadTime: boolean,
  cause = "",
): Promise<Finding> {
  const refused = stoppedByRefusal(run);
  if (refused) return refused;
  const mayBeSlow = run.kind === "timeout" && !(hadTime && await exam.hangsTwice(run));
  if (mayBeSlow) return leftOpen(run, exam);
  const { crash, lastLines } = run;
  // If it has played a game, it can read its answers.
  const noConsole = exam.hasPlayed ? undefined : consoleHint(exam.clues.code, crash);
  return fail(
    `${where(run)} it ${whatItDid(run, exam)}.`,
    noConsole ?? (crash ? hintFor(crash) : cause),
    crash && crashExhibit(crash),
    titled(crash ? "The last line before it:" : "Its last lines:", lastLines, "last"),
    boardLines(run.gameCase),
  );
}

/** The finding on a run that ran out of time, and is not blamed for that. */
export function leftOpen(run: Run, exam: Exam): Finding {
  if (run.kind === "timeout" && run.wasBusy) {
    return skipAsSlow(`${where(run)} it gave no results in time, but this machine is busy.`, BUSY);
  }
  return skipAsSlow(`${where(run)} it ${whatItDid(run, exam)}.`, whySlow(exam));
}

function where({ gameCase }: Run): string {
  return `On a ${sizeName(gameCase.level.board)} board`;
}

function whatItDid(run: Run, { player }: Exam): string {
  if (run.kind !== "no results") return `gave no results in ${player.timeoutMs / 1000} s`;
  if (run.crash) return `threw ${nameAndPlace(run.crash)}`;
  const ended = run.stoppedWith ? `stopped with ${run.stoppedWith}` : "ended";
  const missing = run.missing.join(" or ") || "its results";
  return `${ended}, and we did not find ${missing} in its output`;
}

/** Nothing, if more time may be all that it needs. */
function whySlow(exam: Exam): string | undefined {
  if (exam.clues.sleeps) return SLEEPS;
  return exam.msFor(ZERO_WALK.max) > 1000 * MAX_TIMEOUT_SECONDS ? FAR_TOO_SLOW : undefined;
}

/** The finding on a run that ended because of something that it could not have. */
function stoppedByRefusal(run: Run): Finding | undefined {
  const { refusals = [], crash } = run;
  if (hasKind(refusals, "disk")) return { ...fail(WROTE_TOO_MUCH, ""), ...ENDLESS_WRITER };
  if (!crash) return undefined;
  const threw = fail(`${where(run)} it threw ${nameAndPlace(crash)}.`, "");
  const text = crash.lines.join("\n");
  if (hasKind(refusals, "window") && text.includes("Headless")) {
    return { ...threw, ...OPENS_WINDOW };
  }
  if (!/FileNotFound|NoSuchFile/.test(text)) return undefined;
  const file = refusals.findLast((one) => failedFile([one], "read") ?? failedFile([one], "write"));
  if (!file) return undefined;
  const why = isOnlyMissing(file) ? "which is not there" : "which is outside its folder";
  return { ...threw, cause: `It opened ${file.name}, ${why}.`, refusal: file };
}
