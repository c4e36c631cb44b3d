// Why the tests of one method have not earned all of its share. This never changes a point.

import type { MethodName } from "../method_names.ts";
import type { Gap } from "../verdict.ts";
import { failureOf } from "./failures.ts";
import type { Spoil } from "./spoils.ts";
import type { TestCode } from "./test_code.ts";
import { shortNamesOf } from "./test_log.ts";
import { hasCheck, type Reaction, type TriedTest } from "./test_record.ts";

/** What is nearest to earning the points comes first. */
const STANDINGS = ["failed", "by chance", "only once", "sound", "unsure", "skipped"] as const;
const NOT_SOUND = {
  "by chance": "{passes|pass} only sometimes. Check what is true of every direction.",
  "only once": "{fails|fail} when run a second time.",
  "skipped": "{is|are} skipped by JUnit.",
};

export function gapIn(
  method: MethodName,
  allMissed: Spoil[],
  tests: TriedTest[],
  code: TestCode,
): Gap | undefined {
  const missed = allMissed.filter((spoil) => spoil.method === method);
  if (missed.length === 0) return undefined;
  const isAboutIt = (test: TriedTest): boolean =>
    test.calls.includes(method) || test.outcome !== "passed" && code.mentions(test.name, method);
  const byStanding = Map.groupBy(tests.filter(isAboutIt), ({ standing }) => standing);
  const standing = STANDINGS.find((one) => byStanding.has(one));
  // JUnit 3 runs a test that has no `@Test`.
  const wereRun = shortNamesOf(tests);
  const unmarked = code.unmarked(method).filter((name) => !wereRun.includes(name));
  if (unmarked.length > 0 && standing !== "failed") {
    return { tests: unmarked, says: "{needs|need} @Test on the line above." };
  }
  if (!standing) return neverCalled(method, wereRun, code);

  const some = byStanding.get(standing)!;
  if (standing === "failed") return failureOf(some, method, code);
  if (standing === "sound" || standing === "unsure") return weakness(some, missed, code);
  return about(some, NOT_SOUND[standing]);
}

function weakness(all: TriedTest[], missed: Spoil[], code: TestCode): Gap {
  const checking = all.filter((test) => hasCheck(test, code));
  if (checking.length === 0) return about(all, "{has|have} no assertion that can fail.");
  const thatDid = (wanted: Reaction): TriedTest[] =>
    checking.filter(({ reactions }) => missed.some((spoil) => reactions.get(spoil) === wanted));
  const onStub = thatDid("passes the stub");
  if (onStub.length > 0) return about(onStub, "{passes|pass} on your method, which earns nothing.");

  const when = `when ${missed[0]!.method} ${missed.map(({ shown }) => shown).join(", or ")}`;
  const hiding = thatDid("hides a failure").filter(({ name }) => code.hasCatch(name));
  const gap = hiding.length > 0
    ? about(hiding, `{passes|pass} ${when}, because a catch takes the failure. Call fail() there.`)
    : about(checking, `{does|do} not fail ${when}.`);
  return { ...gap, namesMethod: true };
}

function neverCalled(method: MethodName, wereRun: string[], code: TestCode): Gap {
  const notRun = code.marked(method).filter((name) => !wereRun.includes(name));
  if (notRun.length === 0) return { tests: [], says: "not called by any test." };
  const says = "{is|are} not run by JUnit. A test must be void, and not private or static.";
  return { tests: notRun, says };
}

function about(tests: TriedTest[], says: string): Gap {
  return { tests: shortNamesOf(tests), says };
}
