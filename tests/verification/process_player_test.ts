import assert from "node:assert/strict";
import { isPlayed } from "../../lib/verification/running/player.ts";
import { processPlayer } from "../../lib/verification/running/process_player.ts";
import { REPEATED } from "../../lib/verification/games/trials.ts";
import { processTest, studentCommand } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";

/** The default timeout would outlast any test run, so a test that meets it never ends. */
async function playOnce(scratch: Scratch, command: string[], timeoutMs = 600_000) {
  const { signal } = new AbortController();
  const settings = { answers: ["{board}", "{start}"], timeoutMs, signal, onRun() {} };
  return (await processPlayer(command, scratch.folder, settings).play(REPEATED, "start", signal))!;
}

for (
  const habits of ["buffers", "startsLate", "buffers startsLate", "throws", "waits writesLate"]
) {
  processTest(
    `a run gets the results and the file of a program that ${habits}`,
    async (scratch) => {
      const run = await playOnce(scratch, studentCommand(habits));
      assert.ok(isPlayed(run), run.lastLines.join("\n"));
      assert.equal(run.resultFile, run.results.board!.map((row) => `${row.join(" ")}\n`).join(""));
    },
  );
}

processTest(
  "a run ends a program that hangs or floods, and keeps little of it",
  async (scratch) => {
    for (const habit of ["hangs", "floods"]) {
      const run = await playOnce(scratch, studentCommand(habit), 1000);
      assert.equal(run.results, "timeout");
      assert.ok(run.lastLines.join("").length <= 2000);
    }
  },
);

processTest("a run is not held up by what a wrapper script left running", async (scratch) => {
  const wrapper = `sleep 600 & echo $! > ../pid; echo nothing`;
  const run = await playOnce(scratch, ["sh", "-c", wrapper]);
  Deno.kill(Number(scratch.read("pid")));
  assert.deepEqual(run.results, {
    shortfall: "ended without printing its results",
  });
}, ["unix"]);
