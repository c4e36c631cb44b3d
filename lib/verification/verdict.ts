import type { Finding } from "./finding.ts";

export interface NamedFinding extends Finding {
  name: string;
}

/** All that was found out about one solution. */
export interface Verdict {
  /** How many times the solution was started. */
  runs: number;
  /** The checks on whole games. */
  checks: NamedFinding[];
}

export function hasPassed({ checks }: Verdict): boolean {
  return checks.every(({ status }) => status !== "fail");
}
