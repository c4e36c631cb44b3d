// The causes that a refusal gives, for methods and whole games alike.

import type { Finding } from "./finding.ts";
import { isOnlyMissing, type Refusal } from "./refusal.ts";

type CauseInRefusal = Pick<Finding, "cause" | "refusal" | "forMarker">;

export const WROTE_TOO_MUCH = "It wrote over 64 MiB, and was ended.";
export const ENDLESS_WRITER: CauseInRefusal = {
  cause: "Does a loop that writes never end?",
  refusal: { kind: "disk", name: "" },
};
export const OPENS_WINDOW: CauseInRefusal = {
  cause:
    "It opens a window or a dialog, and there is no screen here. Use System.out and a Scanner.",
  refusal: { kind: "window", name: "" },
};

/** For a program that fails after it has tried a path of its own. */
export function wrongFile(refusal: Refusal, given: string): CauseInRefusal {
  const opened = `It opened ${refusal.name} in place of ${given}.`;
  const cause = `${opened} Use the name as it is given, with no folder added.`;
  // The note names all that was refused. A folder of the student's home was only missing.
  const isInHome = isOnlyMissing(refusal) && refusal.name.startsWith("~");
  return { cause, refusal, forMarker: isInHome ? opened : undefined };
}
