import assert from "node:assert/strict";
import { preloading, processTest, run, Running } from "../support/process.ts";

processTest(
  "generate prints a board that check passes, and a seed that remakes it",
  async (scratch) => {
    const first = await run(scratch, ["generate"]);
    const checked = await run(scratch, ["check", "-"], first.stdout);
    assert.match(checked.stdout, /ok, 8x8, .* 13 obstacles \(2 zeros\)/);
    assert.equal(checked.stderr, "");
    const seed = /seed (\d+)/.exec(first.stderr)![1]!;
    const saved = await run(scratch, ["generate", "--seed", seed, "--output", "b"]);
    assert.deepEqual([saved.code, saved.stdout, scratch.read("b")], [0, "", first.stdout]);
  },
);

processTest("generate --output refuses a file that exists", async (scratch) => {
  scratch.write("b", "mine");
  const { code, stderr } = await run(scratch, ["generate", "--output", "b"]);
  assert.match(stderr, /b already exists/);
  assert.deepEqual([code, scratch.read("b")], [1, "mine"]);
});

processTest("generate takes each side and each count from its own flag", async (scratch) => {
  const made = await run(
    scratch,
    "generate --rows 3 --columns 5 --obstacles 4 --zeros 0".split(" "),
  );
  assert.match((await run(scratch, ["check", "-"], made.stdout)).stdout, /3x5, .* 4 obstacles\n$/);
});

processTest("generate --output leaves the name free if it is interrupted", async (scratch) => {
  const options = preloading(scratch, "Deno.writeTextFileSync = () => Deno.exit(130);");
  assert.equal(
    (await new Running(scratch, ["generate", "--output", "b"], options).ended()).code,
    130,
  );
  assert.equal((await run(scratch, ["generate", "--output", "b"])).code, 0);
});
