import {
  CannotRun,
  fail,
  type Finding,
  pass,
  skip,
  skipAsSlow,
} from "../../../lib/verification/finding.ts";
import { withoutGames } from "../../../lib/verification/games/check_table.ts";
import { allSixOpen } from "../../../lib/verification/methods/six_methods.ts";
import type { AccountedFile } from "../../../lib/verification/roles.ts";
import type { CheckFinding, MethodFinding, Verdict } from "../../../lib/verification/verdict.ts";

export const WITH_TEST: AccountedFile[] = [
  { path: "Main.java", reason: "needed", isCopied: true },
  { path: "MainTest.java", reason: "test", isCopied: true },
];

/** A verdict that passes, but for `MoveWarrior` and `walk` if they are given. */
export function verdictWith(
  move: Partial<MethodFinding> = {},
  walk: Finding = pass("Fine."),
): Verdict {
  const methods = allSixOpen(pass("Fine.")).map((one) => ({
    ...one,
    status: "pass" as const,
    points: one.maxPoints,
    ...one.name === "MoveWarrior" ? move : {},
  }));
  const checks: CheckFinding[] = [{ name: "runs", ...pass("Fine.") }, { name: "walk", ...walk }];
  return { methods, checks };
}

export const WRONG = verdictWith({
  ...fail("It stayed.", "Move it."),
  points: 12,
  lost: [{ name: "the steps", points: 8 }],
});
export const OPEN = verdictWith({ ...skipAsSlow("It was slow."), points: null });
const DAMAGED = new CannotRun("The zip is damaged.", "");
export const UNOPENED: Verdict = {
  methods: allSixOpen(skip("Not called.")),
  notRun: DAMAGED,
  checks: withoutGames(DAMAGED.finding, { replay: false, asksForPath: true, asksToStart: true }),
};
