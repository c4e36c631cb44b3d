import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { SMALL_TEXT } from "../support/boards.ts";
import { jsonLines, processTest, run } from "../support/process.ts";

processTest("check goes on past a bad board, and notes one that is not plain", async (scratch) => {
  scratch.write("bad", SMALL_TEXT.replace("-4", "4"));
  scratch.write("good", SMALL_TEXT);
  const checked = await run(scratch, ["check", "bad", "good", "-"], `\ufeff${SMALL_TEXT}`);
  const summary = "ok, 2x3, Start (0, 0), Exit (1, 2), 4 obstacles (1 zero)";
  assert.equal(checked.stdout, `good: ${summary}\n<stdin>: ${summary}\n`);
  assert.match(checked.stderr, /^bad:4:3: .*\n.*\n.*\n<stdin>: note: .*may refuse it\n$/);
  assert.equal(checked.code, 1);
});

processTest("check --json prints one line for each file", async (scratch) => {
  scratch.write("commas", SMALL_TEXT.replaceAll(" ", ","));
  scratch.write("bad", `5 5\n0 0\n1 1\n${"\x9b ? ? ? ?\n".repeat(5)}`);
  const checked = await run(scratch, ["check", "--json", "commas", "none", "bad"]);
  const [commas, none, bad] = jsonLines(checked);
  assert.deepEqual(commas, {
    file: "commas",
    ok: true,
    plain: false,
    problemCount: 0,
    problems: [],
  });
  assert.deepEqual(none, {
    file: "none",
    ok: false,
    plain: false,
    problemCount: 1,
    problems: [{
      line: null,
      column: null,
      message: `cannot be read: no such file or folder (looked in ${scratch.folder})`,
    }],
  });
  assert.deepEqual([bad.problemCount, bad.problems.length], [25, 20]);
  assert.deepEqual([bad.problems[6].line, bad.problems[6].column], [5, 3]);
  assert.doesNotMatch(checked.stdout, /\x9b/);
  assert.deepEqual([checked.code, checked.stderr], [1, ""]);
});

processTest("check stops reading a pipe at the size limit", async (scratch) => {
  const { code, stderr } = await run(scratch, ["check", "-"], " ".repeat(64 * 2 ** 20 + 1));
  assert.deepEqual([code, stderr], [1, "<stdin>: the file is larger than the limit of 64 MiB\n"]);
});

processTest("check finds every board in data/ plain", async (scratch) => {
  const folder = fileURLToPath(new URL("../../data/", import.meta.url));
  const files = [...Deno.readDirSync(folder)].map(({ name }) => folder + name)
    .filter((file) => file.endsWith(".dat") && !file.endsWith("ResultBoard.dat"));
  const checked = await run(scratch, ["check", "--json", ...files]);
  assert.deepEqual(jsonLines(checked).map(({ plain }) => plain), files.map(() => true));
  assert.equal(checked.code, 0);
});

processTest("check expands * and ? where no shell has, and fails on no match", async (scratch) => {
  for (const name of ["b2.dat", "b(1).dat", ".b.dat", "b1-dat", "c.txt"]) {
    scratch.write(`in/${name}`, SMALL_TEXT);
  }
  const checked = await run(scratch, ["check", "--json", "in/*.dat", "in/b(?).dat", "in/*.no"]);
  const lines = jsonLines(checked);
  assert.deepEqual(lines.map(({ file }) => file), [
    "in/b(1).dat",
    "in/b2.dat",
    "in/b(1).dat",
    "in/*.no",
  ]);
  assert.match(lines[3].problems[0].message, /no file or folder matches/);
  assert.equal(checked.code, 1);
});

processTest("check takes a name that has a * in it as it is", async (scratch) => {
  for (const name of ["a*", "ab"]) scratch.write(name, SMALL_TEXT);
  assert.equal(jsonLines(await run(scratch, ["check", "--json", "a*"])).length, 1);
}, ["unix"]);
