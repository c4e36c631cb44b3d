import assert from "node:assert/strict";
import { pause } from "../../../lib/terminal/pause.ts";
import { judgeBatch } from "../../../lib/verification/judging.ts";
import { MarksFolder } from "../../../lib/verification/report/marks/marks_folder.ts";
import { runToEnd } from "../../../lib/verification/running/child.ts";
import { commandLauncher } from "../../../lib/verification/running/launcher.ts";
import { POOL, Pool } from "../../../lib/verification/running/pool.ts";
import { fileTest } from "../../support/scratch.ts";
import { WRONG } from "../report/verdicts.ts";

const GIBIBYTE = 2 ** 30;
const { signal } = new AbortController();

/** How many of ten pieces of work had a slot at the same time. Every other one fails. */
async function mostAtOnce(pool: Pool) {
  let [now, most] = [0, 0];
  await Promise.allSettled(Array.from({ length: 10 }, (_, i) =>
    pool.withSlot(async () => {
      most = Math.max(most, ++now);
      await pause(0);
      now--;
      if (i % 2 === 0) throw new Error();
    })));
  return most;
}

Deno.test("a pool has a slot for each core, as far as the memory allows", async () => {
  for (const [gibibytes, slots] of [[64, 8], [4, 4], [0.5, 1], [NaN, 8]]) {
    const pool = new Pool(8);
    pool.fitInto(gibibytes! * GIBIBYTE);
    assert.equal(await mostAtOnce(pool), slots);
  }
});

fileTest("no child starts while every slot is taken", async (scratch) => {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const holders = Array.from(
    { length: navigator.hardwareConcurrency },
    () => POOL.withSlot(() => released),
  );
  const command = [Deno.execPath(), "--version"];
  const { spawn } = Deno.Command.prototype;
  let started = 0;
  Deno.Command.prototype.spawn = function () {
    started++;
    return spawn.call(this);
  };
  try {
    const children = [
      runToEnd(command, { folder: scratch.folder, signal }, 60_000),
      commandLauncher(command, scratch.folder)({ files: {}, signal }, () => Promise.resolve()),
    ];
    await pause(0);
    const whileTaken = started;
    release();
    await Promise.all([...holders, ...children]);
    assert.deepEqual([whileTaken, started], [0, 2]);
  } finally {
    Deno.Command.prototype.spawn = spawn;
  }
}, ["run"]);

fileTest(
  "the next student begins beside a slow one, and the rows keep their order",
  async (scratch) => {
    const names = ["slow", "b", "c"];
    const marks = new MarksFolder(scratch.folder);
    for (const name of names) marks.keep({ student: { name }, files: [] });
    const ended: string[] = [];
    const { promise: lastEnded, resolve } = Promise.withResolvers<void>();
    const jobs = names.map((name) => ({
      name,
      studentName: name,
      async verify() {
        if (name === "slow") await pause(5000, lastEnded);
        if (ended.push(name) === 2) resolve();
        return WRONG;
      },
    }));
    const options = {
      answers: [],
      timeoutMs: 1,
      replay: false,
      asksForPath: true,
      asksToStart: true,
    };
    await judgeBatch({ jobs, marks }, { ...options, signal }, false);
    assert.deepEqual(ended, ["b", "c", "slow"]);
    assert.deepEqual(scratch.read("marks.csv").match(/(?<=\n)\w+/g), names);
  },
  ["cores"],
);

Deno.test("an error in one piece of work is thrown once the others have ended", async () => {
  let hasEnded = false;
  const working = new Pool(2).sideBySide([true, false], async (fails) => {
    if (fails) throw new Error("Lost");
    await pause(0);
    hasEnded = true;
  });
  await assert.rejects(working, /Lost/);
  assert.ok(hasEnded);
});
