import assert from "node:assert/strict";
import { endlessBoardText, SMALL_TEXT } from "../support/boards.ts";
import {
  ON_TERMINAL,
  preloading,
  processTest,
  run,
  Running,
  SEED_42,
  untimed,
} from "../support/process.ts";

const PATH_PROMPT = "Enter the board data file path: \n";
const START_PROMPT = 'Type "Start" to start the game or "Exit" to exit the game: \n';
const LAST_LINE = "Press any key to exit!\n";

processTest("the prompted game holds the exercise's dialogue", async (scratch) => {
  const { code, stdout, stderr } = await run(scratch, ["--seed", "42"], "\n  sTaRt \r\n");
  assert.equal(untimed(stdout), PATH_PROMPT + START_PROMPT + SEED_42.results + LAST_LINE);
  assert.match(
    stderr,
    /^Press Enter alone .*sample.*"exit" to leave\.\nSeed 42\.\nWrote .*ResultBoard\.dat\.\n$/,
  );
  assert.equal(scratch.read("ResultBoard.dat"), SEED_42.file);
  assert.equal(code, 0);
});

processTest("the prompted game notes a seed that replays it", async (scratch) => {
  const first = await run(scratch, [], "\nstart");
  const seed = /Seed (\d+)/.exec(first.stderr)![1]!;
  const again = await run(scratch, ["--seed", seed, "--output", "again"], "\nstart");
  assert.equal(untimed(again.stdout), untimed(first.stdout));
  assert.equal(scratch.read("again"), scratch.read("ResultBoard.dat"));
});

processTest("the prompted game explains each bad answer and asks again", async (scratch) => {
  scratch.write("bad.dat", SMALL_TEXT.replace("-4", "4"));
  scratch.write("my board.dat", SMALL_TEXT);
  const answers = 'none.dat\nbad.dat\n~/b.dat\n.\n "my board.dat" \ngo\n\nstart\n';
  const { code, stdout, stderr } = await run(scratch, [], answers);
  assert.ok(stdout.startsWith(`${PATH_PROMPT.repeat(5)}${START_PROMPT.repeat(3)}The warrior`));
  assert.match(stderr, /no such file.*bad\.dat:4:3: .*full path.*a folder.*neither.*neither/s);
  assert.equal(code, 0);
});

processTest("the prompted game leaves on exit at either prompt", async (scratch) => {
  for (const answers of [" EXIT \n", "\nexit\n"]) {
    assert.equal((await run(scratch, [], answers)).code, 0);
  }
  assert.deepEqual(scratch.names(), []);
});

processTest("the prompted game says so when input ends at a question", async (scratch) => {
  for (const answers of ["", "\n"]) {
    const { code, stderr } = await run(scratch, [], answers);
    assert.match(stderr, /the input ended/);
    assert.equal(code, 1);
  }
  assert.deepEqual(scratch.names(), []);
});

processTest("the prompted game waits for nothing at the end of an open pipe", async (scratch) => {
  const game = new Running(scratch, []);
  await game.type("\nstart\n");
  assert.equal((await game.ended()).code, 0);
});

processTest("the prompted game waits for one key on a terminal", async (scratch) => {
  const game = new Running(scratch, [], ON_TERMINAL);
  await game.type("\nstart\n");
  await game.until(/Press any key/);
  await game.type("k");
  const { code, stderr } = await game.ended();
  assert.match(stderr, /<raw>\n<cooked>\n$/);
  assert.equal(code, 0);
});

processTest("a long game shows its moves, and Ctrl-C writes nothing", async (scratch) => {
  scratch.write("long.dat", endlessBoardText());
  const game = new Running(scratch, ["--seed", "1"], ON_TERMINAL);
  await game.type("long.dat\nstart\n");
  await game.until(/\r[\d,]+ moves so far/);
  game.child.kill("SIGINT");
  assert.equal((await game.ended()).signal, "SIGINT");
  assert.deepEqual(scratch.names(), ["long.dat"]);
}, ["unix"]);

processTest(
  "the prompted game takes a long answer, and refuses an endless one",
  async (scratch) => {
    assert.equal((await run(scratch, [], `${" ".repeat(60_000)}exit\n`)).code, 0);
    const { code, stderr } = await run(scratch, [], " ".repeat(70_000));
    assert.match(stderr, /limit of 64 KiB/);
    assert.equal(code, 1);
  },
);

processTest(
  "the prompted game completes a path on Tab, and edits with the arrows",
  async (scratch) => {
    scratch.write("José/board.dat", SMALL_TEXT);
    const game = new Running(scratch, [], ON_TERMINAL);
    await game.until(/path: /);
    for (
      const [keys, shown] of [["J", /J$/], ["\t", /José.$/], ["\t", /board\.dat$/], [
        "\r",
        /Type "Start"/,
      ]] as const
    ) {
      await game.type(keys);
      await game.until(shown);
    }
    // At this question Tab must do nothing, or it would complete the name of this file.
    scratch.write("stable", "");
    await game.type("sta");
    await game.until(/sta$/);
    await game.type("\t");
    await new Promise((resolve) => setTimeout(resolve, 200));
    await game.type("t\x1b[Dr\r");
    await game.until(/Press any key|neither/);
    assert.doesNotMatch(game.stdout, /stable/);
    await game.type("k");
    assert.equal((await game.ended()).code, 0);
    assert.match(scratch.read("ResultBoard.dat"), /^(\S+ \S+ \S+\n){2}$/);
  },
);

processTest(
  "the prompted game leaves on Ctrl-C or Ctrl-D at a terminal's question",
  async (scratch) => {
    for (const [key, status] of [["\x03", 130], ["\x04", 1], ["", 130]] as const) {
      const game = new Running(scratch, [], ON_TERMINAL);
      await (key ? game.type(key) : game.closeStdin());
      assert.equal((await game.ended()).code, status);
    }
  },
);

processTest("a terminal that cannot be raw plays to the end, but cannot watch", async (scratch) => {
  const options = preloading(
    scratch,
    'Deno.stdin.setRaw = () => { throw new Error("no"); };',
    ON_TERMINAL,
  );
  const game = new Running(scratch, [], options);
  await game.type("\nstart\n");
  const { code, stdout } = await game.ended();
  assert.deepEqual([code, stdout.endsWith(LAST_LINE)], [0, true]);
  const watched = await new Running(scratch, ["play", "--watch"], options).ended();
  assert.match(watched.stderr, /--watch needs a terminal that passes on each key/);
});

processTest("the prompted game stops asking again once nothing reads it", async (scratch) => {
  const game = new Running(scratch, []);
  await game.until(/path: /);
  await game.closeStdout();
  await game.type("y\n".repeat(1000));
  const { code, stderr } = await game.ended();
  assert.ok(code === 1 && stderr.split("\n").length < 900);
});

processTest("the prompted game says how to watch the game just played", async (scratch) => {
  scratch.write("b.dat", SMALL_TEXT);
  const game = new Running(scratch, ["--seed=7"], ON_TERMINAL);
  await game.type("b.dat\nstart\n");
  await game.until(/Press any key/);
  await game.type("k");
  const { stdout, stderr } = await game.ended();
  assert.match(stdout, /exit the game: start\nThe warrior/, "a pasted answer follows its question");
  assert.match(
    stderr,
    /To watch this game, run the same command.*:\n {2}play b\.dat --seed 7 --watch\n/,
  );
  assert.doesNotMatch(stderr, /The warrior made/);
});

processTest("the prompted game with --watch animates, and then takes one key", async (scratch) => {
  const game = new Running(scratch, ["--watch", "--speed=500", "--seed=42"], ON_TERMINAL);
  await game.type("\nstart\n");
  await game.until(/Press any key/);
  await game.type("k");
  const { code, stdout, stderr } = await game.ended();
  assert.match(stdout, /Speed 500\/s.*reached the Exit/s);
  assert.ok(untimed(stdout).endsWith(SEED_42.results + LAST_LINE));
  assert.doesNotMatch(stderr, /To watch/);
  assert.deepEqual([code, scratch.read("ResultBoard.dat")], [0, SEED_42.file]);
});
