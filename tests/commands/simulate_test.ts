import assert from "node:assert/strict";
import { ERASE_REST_OF_LINE } from "../../lib/terminal/escapes.ts";
import { endlessBoardText, SMALL_TEXT } from "../support/boards.ts";
import { jsonLines, MAIN, ON_TERMINAL, processTest, run, Running } from "../support/process.ts";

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
  const { file, belowZeroRate, scoreHistogram: bins } = runs[0];
  assert.deepEqual([file, bins[0], bins.at(-1).to], [null, {
    from: -15,
    to: -1,
    rate: belowZeroRate,
  }, null]);
  assert.deepEqual(Object.keys(moves), ["mean", "sd", "min", "median", "p95", "max"]);
  assert.deepEqual(Object.keys(best), ["seed", "score", "moves"]);
  assert.deepEqual([best.score, worst.score], [score.max, score.min]);
  assert.deepEqual({ ...obstacles[0], hitRate: 0 }, { row: 0, column: 1, value: -5, hitRate: 0 });
});

processTest(
  "simulate prints arguments that replay the best and the worst game",
  async (scratch) => {
    const board = "-it's a $board.dat";
    scratch.write(board, SMALL_TEXT);
    const { stdout } = await run(scratch, ["simulate", "--seed=1", "--", board]);
    assert.ok(stdout.startsWith(`${board}, 2x3\n100,000 games`));
    const games = [...stdout.matchAll(/game: (-?\d+) points in (\d+) moves.*\n {2}(play .*)/g)];
    assert.equal(games.length, 2);
    for (const [, score, moves, words] of games) {
      const replayed = new Deno.Command("/bin/sh", {
        args: ["-c", `"$0" run -RW "$1" ${words}`, Deno.execPath(), MAIN],
        cwd: scratch.folder,
      }).outputSync();
      assert.match(
        new TextDecoder().decode(replayed.stdout),
        new RegExp(`made ${moves} valid moves .* is ${score} points`),
      );
    }
  },
  ["unix"],
);

processTest(
  "simulate compares boards by their own figures, and goes on past a bad one",
  async (scratch) => {
    scratch.write("a.dat", SMALL_TEXT);
    scratch.write("b.dat", "2 2\n");
    scratch.write("c.dat", "2 2\n0 0\n1 1\n# #\n# #\n");
    const simulate = (...args: string[]) =>
      run(scratch, ["simulate", "--seed=3", "--games=1e3", ...args]);
    const timeless = (ended: { stdout: string }) =>
      jsonLines(ended).map((line) => ({ ...line, elapsedMs: 0 }));
    const together = timeless(await simulate("*.dat", "--json"));
    assert.deepEqual(together, [
      ...timeless(await simulate("a.dat", "--json")),
      ...timeless(await simulate("c.dat", "--json")),
    ]);

    const { code, stdout, stderr } = await simulate("a.dat", "b.dat", "c.dat");
    const rows = together.map(({ file, moves, score, belowZeroRate }, i) =>
      [
        file,
        ["2x3", "2x2"][i],
        moves.mean.toFixed(1),
        moves.median,
        score.mean.toFixed(1),
        score.median,
        `${(100 * belowZeroRate).toFixed(1)}%`,
      ].join(" ")
    );
    assert.deepEqual(
      stdout.trimEnd().split("\n").slice(2).map((row) => row.replace(/ +/g, " ")),
      rows,
    );
    assert.match(stderr, /^Seed 3\.\nb\.dat: the file ends.*\n$/);
    assert.equal(code, 1);
  },
);

processTest("simulate reports the boards so far on SIGTERM, with status 143", async (scratch) => {
  scratch.write("short", SMALL_TEXT);
  scratch.write("long", endlessBoardText());
  const running = new Running(scratch, ["simulate", "short", "missing", "long", "short"]);
  await running.until(/missing/);
  running.child.kill("SIGTERM");
  const { code, stdout } = await running.ended();
  assert.deepEqual([code, stdout.match(/^\w+(?= +\d)/gm)], [143, ["short"]]);
}, ["unix"]);

processTest("simulate reads standard input before it listens for Ctrl-C", async (scratch) => {
  scratch.write("short", SMALL_TEXT);
  const { stderr } = await run(scratch, ["simulate", "short", "-", "--games=9"], "2 3\n");
  assert.match(stderr, /^<stdin>: .*\nSeed /);
});

processTest("simulate reads a later board from standard input, good or bad", async (scratch) => {
  scratch.write("short", SMALL_TEXT);
  const simulate = (input: string) => run(scratch, ["simulate", "short", "-", "--games=9"], input);
  assert.match((await simulate(SMALL_TEXT)).stdout, /\nshort( .*)\n<stdin> +2x3/);
  assert.match((await simulate(SMALL_TEXT.replace("-4", "4"))).stderr, /^<stdin>:4:3: /m);
});

processTest("simulate shows progress, and on Ctrl-C the games that finished", async (scratch) => {
  const running = new Running(
    scratch,
    ["simulate", "--games=1000000000", "--workers=1"],
    ON_TERMINAL,
  );
  await running.until(/\r\[.*% {2}about .* left. Ctrl-C reports/);
  running.child.kill("SIGINT");
  const { code, stdout, stderr } = await running.ended();
  assert.ok(stderr.includes(`\r${ERASE_REST_OF_LINE}Played`), "the progress line is cleared");
  assert.match(
    stdout,
    /^The built-in sample, 5x5\n([\d,]+) games .*\nPartial results: stopped after \1 of 1,000,000,000 games\.\n$/s,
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
