// How a JVM serves rounds, with a JVM that is only pretended.

import assert from "node:assert/strict";
import type { JavaLauncher } from "../../../lib/verification/java/java_launcher.ts";
import { PLAIN } from "../../../lib/verification/own_tests/conditions.ts";
import { type Round, TestJvm } from "../../../lib/verification/own_tests/test_jvm.ts";

const BEGAN = { event: "began", id: "a", name: "A#a" };
const PASSED = { ...BEGAN, event: "ended", outcome: "passed" };
const DONE = { event: "done" };
const ENDS = "Java ends here";
const LONG_AGO = { at: 0 };
const AN_HOUR_MS = 3_600_000;

/** In each round Java reports these lines, and one more at each look. */
async function served(lines: (object | string)[], rounds: Partial<Round>[] = [{}], more = {}) {
  const { timeoutMs, canRefill } = { timeoutMs: AN_HOUR_MS, canRefill: true, ...more };
  let starts = 0;
  function run(_order: unknown, use: (run: object) => Promise<void>) {
    const reported: object[] = [];
    let waiting: typeof lines = [];
    const child = {
      isOver: false,
      status: undefined as object | undefined,
      errors: "",
      lastLines: ["Killed"],
      type: () => waiting = [...lines],
      end() {},
      wait(_ms: number, isDone: () => boolean) {
        const line = waiting.shift();
        if (line === ENDS) Object.assign(child, { isOver: true, status: {} });
        else if (line) reported.push({ at: Date.now(), ...line as object });
        return Promise.resolve(child.isOver || isDone());
      },
    };
    const report = { lines: (from: number) => reported.slice(from) };
    return use({ child, report, refill: () => canRefill, written: () => [] });
  }
  const limits = { timeoutMs, signal: new AbortController().signal, onRun: () => starts++ };
  const jvm = new TestJvm(
    { run } as unknown as JavaLauncher,
    [],
    { tests: [], program: [] },
    limits,
  );
  const attempts = [];
  for (const round of rounds) attempts.push(await jvm.run({ ...PLAIN, ...round }));
  await jvm.end();
  return { ...attempts.at(-1)!, starts };
}

Deno.test("one JVM serves every round that it can", async () => {
  const lines = [LONG_AGO, BEGAN, PASSED, DONE];
  const { results, stopper, trouble, doubt, starts } = await served(lines, [{}, {}]);
  assert.deepEqual([results.length, stopper, trouble, doubt, starts], [
    1,
    undefined,
    undefined,
    undefined,
    1,
  ]);
  assert.equal((await served(lines, [{}, { lineEnd: "\r\n" }])).starts, 2);
  assert.equal((await served(lines, [{}, {}], { canRefill: false })).starts, 2);
});

Deno.test("a round that lacks threads is in doubt, and the next gets a new JVM", async () => {
  const lines = [BEGAN, { refused: "threads" }, PASSED, { ...PASSED, id: "b" }, DONE];
  const { doubt, trouble, starts } = await served(lines, [{}, {}]);
  assert.deepEqual([!!doubt, trouble, starts], [true, undefined, 2]);
});

Deno.test("a test is blamed for the end of Java only if it was seen to cause that", async () => {
  const exits = { event: "stopped", message: "It ended the program." };
  const { stopper } = await served([BEGAN, exits, ENDS]);
  assert.deepEqual([stopper!.name, stopper!.outcome, stopper!.message], [
    "A#a",
    "failed",
    exits.message,
  ]);
  for (const lines of [[BEGAN, ENDS], [exits, ENDS]]) {
    const { stopper, trouble } = await served(lines);
    assert.deepEqual([stopper, trouble], [undefined, "Java ended before the tests did. Killed"]);
  }
});

Deno.test("a test that has been silent for too long is stopped, and no other", async () => {
  const hung = await served([{ ...BEGAN, ...LONG_AGO }, PASSED, DONE]);
  assert.deepEqual([hung.stopper!.name, !!hung.doubt], ["A#a", true]);
  const between = await served([{ ...PASSED, ...LONG_AGO }, {}, DONE]);
  assert.deepEqual([between.stopper, between.trouble], [undefined, undefined]);
});

Deno.test("a round that is out of time blames no test", async () => {
  const { stopper, trouble } = await served([BEGAN, PASSED, DONE], [{ hangMs: AN_HOUR_MS }], {
    timeoutMs: -AN_HOUR_MS,
  });
  assert.deepEqual([stopper, trouble], [undefined, "Time ran out before they ended."]);
});
