// A file that is too large to judge, or that cannot be read, may be missing from `sources/` too.
// So the list keeps why the points were open, and a second marking does not turn that into 0.

import { CannotRun } from "../../finding.ts";
import type { Work } from "../../work/work.ts";

interface SavedFailure {
  seen: string;
  cause: string;
  paths: string[];
}

export interface WhyOpen {
  program?: SavedFailure;
  tests?: SavedFailure;
}

export function whyOpen(work: Work): WhyOpen | undefined {
  const program = saved(work.error);
  const tests = saved(work.tests.failure);
  return program || tests ? { program, tests } : undefined;
}

export function stillOpen(work: Work, { program, tests }: WhyOpen): Work {
  const failure = restored(tests) ?? work.tests.failure;
  return { ...work, error: restored(program) ?? work.error, tests: { ...work.tests, failure } };
}

function saved(error: unknown): SavedFailure | undefined {
  if (!(error instanceof CannotRun)) return undefined;
  const { seen, cause = "" } = error.finding;
  return { seen, cause, paths: error.paths };
}

function restored(failure: SavedFailure | undefined): CannotRun | undefined {
  return failure && new CannotRun(failure.seen, failure.cause, { paths: failure.paths });
}
