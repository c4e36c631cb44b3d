import assert from "node:assert/strict";
import { Stopwatch } from "../../lib/cli/stopwatch.ts";

Deno.test("Stopwatch gives whole milliseconds from its last start to its stop", () => {
  const { now } = performance;
  let clock = 100;
  performance.now = () => clock;
  try {
    const stopwatch = new Stopwatch();
    clock = 130.6;
    assert.equal(stopwatch.elapsedMs, 31);
    stopwatch.restart();
    clock += 5;
    stopwatch.stop();
    clock += 1000;
    assert.equal(stopwatch.elapsedMs, 5);
  } finally {
    performance.now = now;
  }
});
