// Why the tests of one method have not earned all of its share. This never changes a point.

import type { Gap, MethodFinding } from "../verdict.ts";
import type { TestEvidence, TriedTest } from "./evidence.ts";
import { failureOf } from "./failures.ts";
import { shortNameOf } from "./round_results.ts";
import { SPOILS } from "./spoils.ts";
import type { TestCode } from "./test_code.ts";

/** What is nearest to earning the points comes first. */
const STANDINGS = ["failed", "by chance", "only once", "sound", "no check", "skipped"] as const;

export function gapIn(
  method: MethodFinding,
  { tests, caught }: TestEvidence,
  code: TestCode,
): Gap | undefined {
  const { name } = method;
  const missed = SPOILS.filter((spoil) => spoil.method === name && !caught.includes(spoil));
  if (missed.length === 0) return undefined;
  const isAboutIt = (test: TriedTest): boolean =>
    test.calls.includes(name) || test.outcome !== "passed" && code.mentions(test.name, name);
  const byStanding = Map.groupBy(tests.filter(isAboutIt), ({ standing }) => standing);
  const standing = STANDINGS.find((one) => byStanding.has(one));
  const unmarked = code.unmarked(name);
  if (unmarked.length > 0 && standing !== "failed") return { why: "no mark", tests: unmarked };
  if (!standing) return neverCalled(name, tests, code);

  const some = byStanding.get(standing)!;
  if (standing === "failed") return failureOf(some, method, code);
  const names = [...new Set(some.map(shortNameOf))];
  if (standing !== "sound") return { why: standing, tests: names };
  const passesStub = method.isTodo && !some.some(({ replaced }) => replaced.includes(name));
  if (passesStub) return { why: "stub", tests: names };
  const values = missed.map(({ shown }) => shown).join(", or always ");
  return { why: "weak", tests: names, detail: `${name} does nothing and always returns ${values}` };
}

function neverCalled(method: string, tests: TriedTest[], code: TestCode): Gap {
  const wereRun = tests.map(shortNameOf);
  const notRun = code.marked(method).filter((name) => !wereRun.includes(name));
  return notRun.length > 0 ? { why: "not run", tests: notRun } : { why: "not called", tests: [] };
}
