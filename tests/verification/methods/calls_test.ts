import assert from "node:assert/strict";
import {
  type CallerLine,
  runOf,
  type Step,
  whyToEnd,
} from "../../../lib/verification/methods/calls.ts";
import { WRITE_BOARD } from "../../../lib/verification/methods/cases/write_board.ts";

const OWN: Step = { words: ["call"], call: WRITE_BOARD.calls[0]! };
/** A read, and then three calls with a step that is no call between them. */
const STEPS = [{ words: ["restart"] }, { words: ["call"] }, OWN, { words: ["save"] }, OWN, OWN];
const TIMEOUT = { now: 10_001, endAt: 10_000, limitMs: 10_000 };
const READ = { step: 1, at: 1 };
const FIRST = { step: 2, at: 2 };
const REST = [{ step: 4, at: 3 }, { step: 5, at: 4 }];

/** What came of each call. */
function troubles(lines: CallerLine[], timeout?: typeof TIMEOUT) {
  const all = [{ step: 0, at: 0, declared: "" }, ...lines];
  const run = runOf(STEPS, all, timeout && whyToEnd(STEPS, all, timeout));
  return run.kind === "called"
    ? run.results.map(({ trouble }) => trouble ?? "ok").join(", ")
    : run.kind;
}

Deno.test("runOf() tells a hang from a method that is still answering", () => {
  assert.equal(troubles([READ, FIRST], TIMEOUT), "ok, hang, not called");
  assert.equal(troubles([READ, { step: 2, at: 4000 }], TIMEOUT), "too slow");
  assert.equal(troubles([READ, FIRST, ...REST]), "ok, ok, ok");
});

Deno.test("runOf() sees a hang after a read that a busy machine made slow", () => {
  assert.equal(troubles([{ step: 1, at: 3000 }], TIMEOUT), "hang, not called, not called");
});

Deno.test("runOf() blames an exit or a hang on the call that made it", () => {
  assert.equal(troubles([READ, { ...FIRST, trouble: "exit" }]), "exit, not called, not called");
  assert.equal(troubles([{ ...READ, trouble: "exit" }]), "stopped by the reader");
  assert.equal(troubles([], TIMEOUT), "stopped by the reader");
});

Deno.test("runOf() does not blame a method for a JVM that broke down or never began", () => {
  assert.equal(troubles([READ, FIRST]), "not run");
  assert.equal(runOf(STEPS, [], "timeout").kind, "not run");
});

Deno.test("runOf() needs a Position and a method only for the method's own calls", () => {
  for (
    const [trouble, kind] of [["position", "no position"], ["not found", "not found"]] as const
  ) {
    assert.equal(troubles([READ, { ...FIRST, trouble }, ...REST]), kind);
    assert.equal(troubles([{ ...READ, trouble }, FIRST, ...REST]), "ok, ok, ok");
  }
});

Deno.test("whyToEnd() gives each call half of the time, but begins none after the end", () => {
  const endingAt = (now: number, readAt: number) =>
    whyToEnd(STEPS, [{ step: 0, at: 0 }, { step: 1, at: readAt }], { ...TIMEOUT, now });
  assert.deepEqual([endingAt(5000, 1), endingAt(5001, 1)], [undefined, "hang"]);
  assert.deepEqual([endingAt(13_000, 9000), endingAt(14_000, 9000)], [undefined, "hang"]);
  assert.equal(endingAt(10_200, 10_100), "timeout");
});
