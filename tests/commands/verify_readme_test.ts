import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { processTest } from "../support/process.ts";
import { verify } from "../support/verify.ts";

const ROOT = new URL("../../", import.meta.url);
const EXAMPLE = /```sh\ndeno task verify (data\/homework)\n```\n[^`]*?```text\n(.*?)```/s;

processTest("the manual shows just what verify prints for the sample homework", async (scratch) => {
  const [readme, manual] = ["README.md", "docs/verify.md"].map((page) =>
    EXAMPLE.exec(Deno.readTextFileSync(new URL(page, ROOT)).replaceAll("\r", ""))!
  );
  const { stdout } = await verify(scratch, [fileURLToPath(new URL(readme![1]!, ROOT))]);
  assert.deepEqual([readme![2], manual![2]], [stdout, stdout]);
}, ["jdk"]);
