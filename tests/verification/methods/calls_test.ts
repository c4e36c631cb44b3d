import assert from "node:assert/strict";
import {
  type CallerLine,
  type Ending,
  outcomeOf,
} from "../../../lib/verification/methods/calls.ts";
import { WRITE_BOARD } from "../../../lib/verification/methods/cases/write_board.ts";

const CALL = WRITE_BOARD.calls[0]!;
const FOUND: CallerLine[] = [{ at: 0, isFound: true }, { at: 0, isFound: true }];

/** The plan is a read and then three calls. Gives what came of each call. */
function troubles(lines: CallerLine[], by: Ending["by"]) {
  const ending = { at: 10_000, by, timeoutMs: 10_000 };
  const run = outcomeOf([undefined, CALL, CALL, CALL], [...FOUND, ...lines], ending);
  return run.kind === "called"
    ? run.results.map(({ trouble }) => trouble ?? "ok").join(", ")
    : run.kind;
}

Deno.test("outcomeOf() tells a hang from a method that is still answering", () => {
  assert.equal(troubles([{ at: 1 }, { at: 2 }], "timeout"), "ok, hang, not called");
  assert.equal(troubles([{ at: 1 }, { at: 4000 }], "timeout"), "ok");
  assert.equal(troubles([{ at: 1 }, { at: 2 }, { at: 3 }, { at: 4 }], "itself"), "ok, ok, ok");
});

Deno.test("outcomeOf() blames an exit on the call that made it", () => {
  assert.equal(
    troubles([{ at: 1 }, { at: 2, trouble: "exit" }], "itself"),
    "exit, not called, not called",
  );
  assert.equal(troubles([{ at: 1 }, { at: 2 }], "itself"), "ok, exit, not called");
  assert.equal(troubles([{ at: 1, trouble: "exit" }], "itself"), "stopped by the reader");
  assert.equal(troubles([], "timeout"), "stopped by the reader");
});

Deno.test("outcomeOf() does not blame a method for a JVM that was killed or never began", () => {
  assert.equal(troubles([{ at: 1 }, { at: 2 }], "system"), "not run");
  assert.equal(outcomeOf([CALL], [], { at: 1, by: "timeout", timeoutMs: 1 }).kind, "not run");
});

Deno.test("outcomeOf() needs a Position only for the method's own calls", () => {
  assert.equal(troubles([{ at: 1 }, { at: 2, trouble: "position" }], "itself"), "no position");
  const onlyTheRead: CallerLine[] = [{ at: 1, trouble: "position" }, { at: 2 }, { at: 3 }, {
    at: 4,
  }];
  assert.equal(troubles(onlyTheRead, "itself"), "ok, ok, ok");
});
