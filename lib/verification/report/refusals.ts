// What the fence refused, in words.

import { listed } from "../../terminal/text.ts";
import { isOnlyMissing, isSameThing, type Refusal, wishIn } from "../refusal.ts";

const MAX_NAMED = 4;

/** One sentence that names each thing once, or nothing. It leaves out those that are `told`. */
export function refusedIn(refusals: Refusal[] = [], told: Refusal[] = []): string {
  const named: Refusal[] = [];
  for (const refusal of refusals.filter((one) => !isOnlyMissing(one))) {
    const isNew = ![...told, ...named].some((other) => isSameThing(other, refusal));
    if (isNew && !isFolderOfAny(refusal, [...told, ...named])) named.push(refusal);
  }
  if (named.length === 0) return "";
  return `It was not allowed to ${listed(named.map(wishIn), MAX_NAMED)}.`;
}

/** When it cannot make a folder, the JDK goes on to try those above it. */
function isFolderOfAny({ kind, name }: Refusal, others: Refusal[]): boolean {
  return kind === "read" &&
    others.some((other) => ["/", "\\"].some((slash) => other.name.startsWith(name + slash)));
}
