import assert from "node:assert/strict";
import { dirname } from "node:path";
import { endlessBoardText, SMALL_TEXT } from "../support/boards.ts";
import { jsonLines, ON_TERMINAL, processTest, run, Running } from "../support/process.ts";

processTest("simulate gives the same JSON for any workers, and writes no file", async (scratch) => {
  const runs = [];
  for (const workers of ["1", "3"]) {
    const args = ["simulate", "--games=2000000", "--seed=5", "--json", "--workers", workers];
    const [{ elapsedMs, ...odds }] = jsonLines(await run(scratch, args));
    assert.ok(Number.isInteger(elapsedMs));
    runs.push(odds);
  }
  assert.deepEqual(runs[1], runs[0]);
  const { seed, games, partial, moves, score, best, worst, obstacles } = runs[0];
  assert.deepEqual([seed, games, partial, scratch.names()], [5, 2_000_000, false, []]);
  assert.deepEqual(Object.keys(moves), ["mean", "sd", "min", "median", "p95", "max"]);
  assert.deepEqual(Object.keys(best), ["seed", "score", "moves"]);
  assert.deepEqual([best.score, worst.score], [score.max, score.min]);
  assert.deepEqual({ ...obstacles[0], hitRate: 0 }, { row: 0, column: 1, value: -5, hitRate: 0 });
});

processTest("simulate prints commands that replay the best and the worst game", async (scratch) => {
  const board = "-it's a $board.dat";
  scratch.write(board, SMALL_TEXT);
  const { stdout } = await run(scratch, ["simulate", "--seed=1", "--", board]);
  assert.match(stdout, /^100,000 games/);
  const games = [...stdout.matchAll(/game: (-?\d+) points in (\d+) moves.*\n(.*)/g)];
  assert.equal(games.length, 2);
  for (const [, score, moves, command] of games) {
    const replayed = new Deno.Command("/bin/sh", {
      // Under npx the command begins with npx, which a test must not send to the network.
      args: ["-c", command!.replace(/npx \S+/, "deno")],
      cwd: scratch.folder,
      env: { PATH: dirname(Deno.execPath()) },
    }).outputSync();
    assert.match(
      new TextDecoder().decode(replayed.stdout),
      new RegExp(`made ${moves} valid moves .* is ${score} points`),
    );
  }
}, ["unix"]);

processTest("simulate shows progress, and on Ctrl-C the games that finished", async (scratch) => {
  const running = new Running(
    scratch,
    ["simulate", "--games=1000000000", "--workers=1"],
    ON_TERMINAL,
  );
  await running.until(/\r\[.*% {2}about .* left/);
  running.child.kill("SIGINT");
  const { code, stdout } = await running.ended();
  assert.match(
    stdout,
    /^([\d,]+) games .*\nPartial results: stopped after \1 of 1,000,000,000 games\.\n$/s,
  );
  assert.equal(code, 130);
}, ["unix"]);

processTest("simulate says so when Ctrl-C comes inside its first game", async (scratch) => {
  scratch.write("long.dat", endlessBoardText());
  const running = new Running(scratch, [
    "simulate",
    "long.dat",
    "--json",
    "--seed=1",
    "--workers=1",
  ]);
  await running.until(/Seed/);
  running.child.kill("SIGINT");
  const ended = await running.ended();
  assert.match(ended.stderr, /before any game finished/);
  const [{ games, partial, moves }] = jsonLines(ended);
  assert.deepEqual([ended.code, games, partial, moves], [130, 0, true, null]);
}, ["unix"]);
