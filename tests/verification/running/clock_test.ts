import assert from "node:assert/strict";
import { isMachineBusy } from "../../../lib/verification/running/clock.ts";

Deno.test("the machine is busy if time passes while we get no work done", () => {
  const { now } = performance;
  let time = 0;
  // An hour passes between any two looks at the clock.
  performance.now = () => time += 3_600_000;
  try {
    assert.equal(isMachineBusy(), true);
  } finally {
    performance.now = now;
  }
});
