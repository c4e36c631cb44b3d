// The words that the text, the JSON and the sheet of marks share.

import { listed } from "../../terminal/text.ts";
import type { Finding } from "../finding.ts";
import { isSource } from "../submissions/entry.ts";
import { type MethodFinding, pathsIn, type Verdict } from "../verdict.ts";

export const NO_GAME = "The program plays no game.";
export const SET_ASIDE = "Set aside, so not marked";

export function messageOf({ seen, cause, ruling }: Finding): string {
  const decided = ruling && `Where the exercise is not clear, our ruling is that ${ruling}.`;
  return [seen, cause, decided].filter(Boolean).join(" ");
}

export function lossesOf({ lost = [], points, maxPoints }: Partial<MethodFinding>): string {
  if (points === 0) return `Lost: every part (${maxPoints}).`;
  const parts = lost.map(({ name, points }) => `${name} (${points})`);
  return parts.length === 0 ? "" : `Lost: ${parts.join(", ")}.`;
}

/** What was done with the sources, for the student to read. */
export function remarksOn(verdict: Verdict): string {
  const leftOut = pathsIn(verdict, ({ path, fate }) => fate === "not work" && isSource(path));
  return [
    naming(SET_ASIDE, pathsIn(verdict, ({ fate }) => fate === "set aside")),
    !verdict.notRun && naming("Sources that were left out", leftOut),
    verdict.hasOurPosition && "No Position was handed in, so we supplied the exercise's.",
  ].filter(Boolean).join(" ");
}

export function naming(what: string, paths: string[]): string {
  return paths.length > 0 ? `${what}: ${listed(paths)}.` : "";
}
