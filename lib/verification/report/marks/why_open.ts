// A file that is too large to judge, or that cannot be read, may be missing from `sources/` too.
// So the list keeps why the points were open, and a second marking does not turn that into a mark.

import { CannotRun } from "../../finding.ts";
import type { Choice } from "../../work/choose.ts";
import type { Work } from "../../work/work.ts";

interface SavedFailure {
  seen: string;
  cause: string;
  paths: string[];
}

export interface WhyOpen {
  program?: SavedFailure;
  /** It counts only if the program then does not compile. */
  missing?: SavedFailure;
  tests?: SavedFailure;
}

export function whyOpen(work: Work): WhyOpen | undefined {
  const program = saved(work.error);
  const missing = saved(work.choice?.missing);
  const tests = saved(work.tests.failure);
  return program || missing || tests ? { program, missing, tests } : undefined;
}

export function stillOpen(work: Work, { program, missing, tests }: WhyOpen): Work {
  const failure = restored(tests) ?? work.tests.failure;
  const error = restored(program) ?? work.error;
  const choice = work.choice && missing ? lacking(work.choice, restored(missing)) : work.choice;
  return { ...work, choice, error, tests: { ...work.tests, failure } };
}

/** Our own Position must not cover for the student's, which was only not copied. */
function lacking({ supplied, ...choice }: Choice, missing: CannotRun | undefined): Choice {
  return { ...choice, placed: choice.placed.filter((source) => source !== supplied), missing };
}

function saved(error: unknown): SavedFailure | undefined {
  if (!(error instanceof CannotRun)) return undefined;
  const { seen, cause = "" } = error.finding;
  return { seen, cause, paths: error.paths };
}

function restored(failure: SavedFailure | undefined): CannotRun | undefined {
  return failure && new CannotRun(failure.seen, failure.cause, { paths: failure.paths });
}
