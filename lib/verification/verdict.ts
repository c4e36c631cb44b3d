import type { Finding } from "./finding.ts";
import type { Refusal } from "./refusal.ts";

export interface NamedFinding extends Finding {
  name: string;
}

export interface MethodFinding extends NamedFinding {
  /** They are open, `null`, if the method could not be judged. */
  points: number | null;
  maxPoints: number;
  lost: Loss[];
  /** Whether no method is even like it. */
  isMissing?: boolean;
}

/** Points that were lost, and the part that they were for. */
export interface Loss {
  name: string;
  points: number;
}

/** All that was found out about one solution. */
export interface Verdict {
  /** There are none for a solution that was given as a command. */
  methods: MethodFinding[];
  /** The checks on whole games. */
  checks: NamedFinding[];
  /** Why it could not be run at all, as in "Compile error". The check `runs` says more. */
  notRun?: string;
  /** Every file that was handed in. */
  files?: FileFate[];
  /** What the fence refused in any of its runs. */
  refusals?: Refusal[];
  hasOurPosition?: boolean;
  /** Whether another row of its class has the same ID. */
  sharesId?: boolean;
}

export interface FileFate {
  path: string;
  /** "Set aside" is for all that may hold the six methods, and was not judged. */
  fate: "judged" | "replaced" | "not work" | "set aside";
  /** Where the marker's folder has a copy of it, if it has one. */
  folder?: "sources" | "earlier";
  read(): Uint8Array;
}

export function hasPassed({ methods, checks }: Verdict): boolean {
  return [...methods, ...checks].every(({ status }) => status !== "fail");
}

/** The total is open if any method's points are. */
export function totalOf({ methods }: Verdict): { points: number | null; maxPoints: number | null } {
  const sum = (numbers: (number | null)[]): number | null =>
    numbers.length === 0 || numbers.includes(null) ? null : numbers.reduce((a, b) => a! + b!);
  return {
    points: sum(methods.map(({ points }) => points)),
    maxPoints: sum(methods.map(({ maxPoints }) => maxPoints)),
  };
}
