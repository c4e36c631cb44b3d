import assert from "node:assert/strict";
import { isPlayed, type Run } from "../../lib/verification/games/play/player.ts";
import { processPlayer } from "../../lib/verification/games/play/process_player.ts";
import { REPEATED } from "../../lib/verification/games/game_cases.ts";
import { commandLauncher } from "../../lib/verification/running/launcher.ts";
import { DEADLINE_MS } from "../support/deadline.ts";
import { processTest, studentCommand } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";

async function playOnce(scratch: Scratch, command: string[], timeoutMs = DEADLINE_MS) {
  const { signal } = new AbortController();
  const settings = { answers: ["{board}", "{start}"], timeoutMs, signal, onRun() {} };
  return (await processPlayer(commandLauncher(command, scratch.folder), settings).play(
    REPEATED,
    "start",
    signal,
  ))!;
}

function checkWhole(run: Run) {
  assert.ok(isPlayed(run), run.lastLines.join("\n"));
  assert.deepEqual([run.otherFiles, run.hasOtherOrder], [[], false]);
  assert.equal(run.resultFile, run.results.board!.map((row) => `${row.join(" ")}\n`).join(""));
}

for (
  const habits of [
    "buffers",
    "startsLate",
    "buffers startsLate",
    "greets",
    "throws",
    "crashesAtOnce",
    "rewords crashesAtOnce",
    "waits writesLate",
    "writesSmallLetters",
    "opensCapitalBoard",
  ]
) {
  processTest(
    `a run gets the results and the file of a program that ${habits}`,
    async (scratch) => checkWhole(await playOnce(scratch, studentCommand(habits))),
  );
}

processTest(
  "a run ends a program that hangs or floods, and keeps little of it",
  async (scratch) => {
    for (const habit of ["hangs", "floods"]) {
      const run = await playOnce(scratch, studentCommand(habit), 1000);
      assert.equal(run.kind, "timeout");
      assert.ok(run.lastLines.join("").length <= 2000);
    }
  },
);

processTest("a run sees that a program asks for Start before the path", async (scratch) => {
  assert.equal((await playOnce(scratch, studentCommand("asksStartFirst"))).hasOtherOrder, true);
});

processTest("a run is not held up by what a wrapper script left running", async (scratch) => {
  const wrapper = `sleep 600 & echo $! > ../../pid; echo nothing`;
  const run = await playOnce(scratch, ["sh", "-c", wrapper]);
  Deno.kill(Number(scratch.read("pid")));
  assert.deepEqual([run.kind, run.lastLines], ["no results", ["nothing"]]);
}, ["unix"]);

// Both mostly wait, so they do that side by side.
processTest(
  "a run waits for a very late start, and closes the input if it must",
  async (scratch) => {
    const runs = await Promise.all([
      playOnce(scratch, studentCommand("startsVeryLate")),
      playOnce(scratch, studentCommand("buffers needsEnd"), 8000),
    ]);
    runs.forEach(checkWhole);
  },
);

processTest("a run keeps the exception of a crash, and the prompt before it", async (scratch) => {
  const trace = "java.lang.StackOverflowError\n" + "\tat Main.walk(Main.java:5)\n".repeat(1024);
  const script = `console.log("Path?"); console.error(${JSON.stringify(trace)}); Deno.exit(1);`;
  const run = await playOnce(scratch, [Deno.execPath(), "run", scratch.write("crash.js", script)]);
  assert.deepEqual([run.crash!.lines, run.lastLines], [["java.lang.StackOverflowError"], [
    "Path?",
  ]]);
});

processTest("a game is played again if the clock jumps, as after a closed lid", async (scratch) => {
  // The first run ends with no results.
  const script = `if [ -f ../../seen ]; then exec "$@"; fi; touch ../../seen`;
  const playing = playOnce(scratch, ["sh", "-c", script, "sh", ...studentCommand("")]);
  const { now } = Date;
  Date.now = () => now() + 12_000;
  try {
    assert.equal((await playing).kind, "played");
  } finally {
    Date.now = now;
  }
}, ["unix"]);
