import assert from "node:assert/strict";
import { type LogLine, TestLog } from "../../../lib/verification/own_tests/test_log.ts";

function logOf(...lines: Partial<LogLine>[]) {
  const log = new TestLog();
  for (const line of lines) log.add({ at: 0, ...line });
  return log;
}

const began = (id: string, at = 0) => ({ event: "began", id, name: id.slice(1), at }) as const;
const ended = (id: string, outcome: LogLine["outcome"], at = 0) =>
  ({ event: "ended", id, name: id.slice(1), outcome, at }) as const;

Deno.test("each test gets the calls, refusals and throws since the one before it", () => {
  const log = logOf(
    began("e"),
    { event: "called", name: "MoveWarrior" },
    began("ea"),
    { refused: "read", name: "x" },
    { event: "threw" },
    ended("ea", "passed"),
    began("eb"),
    ended("eb", "failed"),
    ended("e", ""),
  );
  assert.deepEqual(
    log.results.map((
      { outcome, calls, refusals, hasThrown },
    ) => [outcome, calls, refusals.length, hasThrown]),
    [["passed", ["MoveWarrior"], 1, true], ["failed", [], 0, false]],
  );
  assert.deepEqual([log.isDone, log.stoppedBy, logOf({ event: "done" }).isDone], [
    false,
    undefined,
    true,
  ]);
});

Deno.test("repetitions are one test, which fails if any of them does", () => {
  const merged = (...outcomes: LogLine["outcome"][]) =>
    logOf(...outcomes.map((outcome) => ended("ea", outcome))).results
      .map(({ outcome, times }) => `${outcome} ${times}`).join();
  assert.equal(merged("passed", "passed", "skipped"), "passed 2");
  assert.equal(merged("passed", "failed", "passed"), "failed 2");
  assert.equal(merged("skipped"), "skipped 1");
});

Deno.test("only the time inside a class or a test counts, and the innermost is blamed", () => {
  const log = logOf(
    began("e"),
    began("eA", 900),
    began("eA#a", 950),
    ended("eA#a", "passed", 1020),
  );
  assert.deepEqual([log.slowestMs, log.heardAt, log.runningAs("late", "").name], [70, 1020, "A"]);
  log.add(began("eA#b"));
  assert.equal(log.runningAs("late", "").name, "A#b");
  assert.deepEqual([log.isInTest, logOf(began("e")).isInTest], [true, false]);
});

Deno.test("the log says how the student's code has ended Java", () => {
  assert.equal(logOf({ event: "stopped", message: "Full." }).stoppedBy, "Full.");
  assert.match(logOf({ refused: "disk" }).stoppedBy!, /64 MiB/);
});
