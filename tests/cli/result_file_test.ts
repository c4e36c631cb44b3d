import assert from "node:assert/strict";
import { SMALL_TEXT } from "../support/boards.ts";
import { ON_TERMINAL, processTest, run, Running, SEED_42, untimed } from "../support/process.ts";

processTest("a result never replaces a valid board, by any path or link", async (scratch) => {
  const board = scratch.write("b.dat", `A title\n${SMALL_TEXT}`);
  Deno.symlinkSync(board, scratch.path("soft"));
  Deno.linkSync(board, scratch.path("hard"));
  for (const output of ["./b.dat", "soft", "hard"]) {
    const { code, stdout, stderr } = await run(scratch, ["--output", output], "\nstart\n");
    assert.match(stderr, /holds a board/);
    assert.doesNotMatch(stdout, /The warrior/);
    assert.equal(code, 1);
    assert.equal(scratch.read(output), `A title\n${SMALL_TEXT}`);
  }
}, ["unix"]);

processTest("a result never replaces any file that this run read", async (scratch) => {
  scratch.write("draft.dat", "to do\n");
  const { code, stderr } = await run(scratch, ["--output", "./draft.dat"], "draft.dat\n\nstart\n");
  assert.match(stderr, /was read in this run/);
  assert.deepEqual([code, scratch.read("draft.dat")], [1, "to do\n"]);
});

processTest("a result replaces an earlier result", async (scratch) => {
  scratch.write("ResultBoard.dat", "# 0\n# #\n");
  await run(scratch, ["--seed", "42"], "\nstart\n");
  assert.equal(scratch.read("ResultBoard.dat"), SEED_42.file);
});

processTest("a result that cannot be written is still shown, with the cause", async (scratch) => {
  const { code, stdout, stderr } = await run(scratch, ["--seed=42", "--output=no/r"], "\nstart\n");
  assert.ok(untimed(stdout).includes(SEED_42.results));
  assert.match(stderr, /cannot write no\/r: no such file or folder \(looked in .*\)\n$/);
  assert.equal(code, 1);
});

processTest("a device takes the result where Deno allows it", async (scratch) => {
  assert.equal((await run(scratch, ["--output", "/dev/null"], "\nstart\n")).code, 0);
  const refused = await run(scratch, ["--output", "/dev/stdout"], "\nstart\n");
  assert.match(refused.stderr, /cannot write \/dev\/stdout: Deno does not allow this path.*-A\n$/);
  assert.equal(refused.code, 1);
}, ["unix"]);

processTest(
  "a result does not replace a board that was saved there during the game",
  async (scratch) => {
    const game = new Running(scratch, ["play", "--watch", "--speed=1", "--seed=42"], ON_TERMINAL);
    await game.type(" ");
    await game.until(/paused/);
    scratch.write("ResultBoard.dat", SMALL_TEXT);
    await game.type("\r");
    const { code, stdout } = await game.ended();
    assert.ok(untimed(stdout).endsWith(SEED_42.results));
    assert.deepEqual([code, scratch.read("ResultBoard.dat")], [1, SMALL_TEXT]);
  },
);

processTest(
  "a result does not replace a faulty board, however long its titles",
  async (scratch) => {
    for (
      const titles of ["", "A title\n".repeat(20_000), `{\\rtf1\n${"A title\n".repeat(20_000)}`]
    ) {
      const draft = titles + SMALL_TEXT.replace("-4", "4");
      scratch.write("draft.dat", draft);
      const { code } = await run(scratch, ["play", "--output", "draft.dat"]);
      assert.deepEqual([code, scratch.read("draft.dat")], [1, draft]);
    }
  },
);

processTest("a written file is named by its full path, and ~ is explained", async (scratch) => {
  for (const command of ["play", "generate"]) {
    const { stderr } = await run(scratch, [command, "--output", command]);
    assert.ok(stderr.endsWith(` to ${scratch.path(command)}.\n`), stderr);
    assert.match(
      (await run(scratch, [command, "--output=~/out"])).stderr,
      /only a shell knows what ~/,
    );
  }
});

processTest("NUL takes the result, as /dev/null does", async (scratch) => {
  assert.deepEqual([(await run(scratch, ["play", "--output", "NUL"])).code, scratch.names()], [
    0,
    [],
  ]);
}, ["windows"]);

processTest("a result may be named by a drive and no folder", async (scratch) => {
  await run(scratch, ["play", "--output", `${scratch.folder.slice(0, 2)}out.dat`]);
  assert.deepEqual(scratch.names(), ["out.dat"]);
}, ["windows"]);
