import assert from "node:assert/strict";
import { FULL_SCREEN } from "../../lib/terminal/escapes.ts";
import { endlessBoardText } from "../support/boards.ts";
import {
  ON_TERMINAL,
  preloading,
  processTest,
  Running,
  SEED_42,
  untimed,
} from "../support/process.ts";

/** Checks that the terminal was taken once and given back, and returns what followed. */
function afterRestoring({ stdout, stderr }: { stdout: string; stderr: string }) {
  assert.ok(stdout.startsWith(FULL_SCREEN.enter));
  // The first pair is the trial of whether it can be done.
  assert.equal(stderr.match(/<raw>|<cooked>/g)!.join(""), "<raw><cooked>".repeat(2));
  const parts = stdout.split(FULL_SCREEN.leave);
  assert.equal(parts.length, 2);
  return parts[1]!;
}

processTest("play --watch plays the seed's game and leaves the results", async (scratch) => {
  const args = ["play", "--watch", "--seed", "42", "--speed", "500"];
  const ended = await new Running(scratch, args, ON_TERMINAL).ended();
  assert.match(ended.stdout, /reached the Exit/);
  assert.doesNotMatch(ended.stdout, /38;5/, "NO_COLOR was ignored");
  assert.equal(untimed(afterRestoring(ended)), SEED_42.results);
  assert.deepEqual([ended.code, scratch.read("ResultBoard.dat")], [0, SEED_42.file]);
});

processTest("play --watch steps, changes speed, and skips to the end", async (scratch) => {
  const args = ["play", "--watch", "--seed", "42", "--speed", "1"];
  const game = new Running(scratch, args, { ...ON_TERMINAL, noColor: "" });
  // On a busy machine, a move may be made before the first key is read.
  const pausedAt = /Moves (\d+) .{1,20}Speed 1\/s {2}paused/;
  await game.type(" ");
  await game.until(pausedAt);
  const moves = Number(pausedAt.exec(game.stdout)![1]);
  await game.type("\x1b[C\x1b[C\x1b[C++");
  await game.until(new RegExp(`Moves ${moves + 3} .{1,20}Speed 5/s {2}paused`));
  await game.type("\r");
  const ended = await game.ended();
  assert.match(ended.stdout, /38;5/);
  assert.equal(untimed(afterRestoring(ended)), SEED_42.results);
});

const WAYS_OUT: [string, (game: Running) => unknown, number][] = [
  ["q", (game) => game.type("q"), 0],
  ["Ctrl-C", (game) => game.type("\x03"), 130],
  ["SIGTERM", (game) => game.child.kill("SIGTERM"), 143],
  ["the end of input", (game) => game.closeStdin(), 0],
];

for (const [way, leave, status] of WAYS_OUT) {
  processTest(`play --watch restores the terminal on ${way} in a long skip`, async (scratch) => {
    scratch.write("long.dat", endlessBoardText());
    const game = new Running(scratch, ["play", "long.dat", "--watch", "--seed=1"], ON_TERMINAL);
    await game.type("\r");
    await game.until(/Moves \d+,\d+,\d+ /);
    await leave(game);
    const ended = await game.ended();
    assert.equal(afterRestoring(ended), "");
    assert.deepEqual([ended.code, scratch.names()], [status, ["long.dat"]]);
  }, ["unix"]);
}

processTest("play --watch restores the terminal on an error", async (scratch) => {
  scratch.write("draws", "0 0");
  const args = ["play", "--watch", "--directions", "draws", "--speed", "500"];
  const ended = await new Running(scratch, args, ON_TERMINAL).ended();
  assert.match(afterRestoring(ended), /^The warrior stands at \(0, 2\) after 2 valid moves/);
  assert.deepEqual([ended.code, scratch.names()], [1, ["draws"]]);
});

processTest("play --watch times a game from its first move", async (scratch) => {
  scratch.write("b.dat", "2 2\n0 0\n0 1\n# #\n# #\n");
  scratch.write("draws", "3");
  const options = preloading(
    scratch,
    `let now = 0; performance.now = () => now;
    const write = Deno.stdout.writeSync.bind(Deno.stdout);
    Deno.stdout.writeSync = (bytes) => (now += 1000, write(bytes));`,
    ON_TERMINAL,
  );
  const args = ["play", "b.dat", "--watch", "--directions", "draws"];
  // Time passes only while the screen is drawn, and the one move comes after that.
  assert.match((await new Running(scratch, args, options).ended()).stdout, / in 0 milli/);
});

processTest("play --watch takes the terminal again after it was stopped", async (scratch) => {
  const game = new Running(scratch, ["play", "--watch", "--speed=1", "--seed=42"], ON_TERMINAL);
  await game.type(" ");
  await game.until(/paused/);
  game.stdout = game.stderr = "";
  game.child.kill("SIGCONT");
  await game.until(/paused/);
  await game.type("q");
  const { stdout, stderr } = await game.ended();
  assert.ok(stdout.startsWith(FULL_SCREEN.enter) && stderr.startsWith("<raw>"));
}, ["unix"]);
