import assert from "node:assert/strict";
import { handedInAt } from "../../../lib/verification/submissions/handed_in.ts";
import { gather, newBudgets } from "../../../lib/verification/work/gather.ts";
import { fileTest } from "../../support/scratch.ts";
import { zipOf } from "../../support/zip.ts";

const WORK = { "src/Main.java": "class Main { }" };

function gathered(path: string) {
  const { files, error } = gather(handedInAt([{ path }])[0]!.whole, newBudgets());
  if (error) throw error;
  return files.flatMap(({ source }) => source ?? []);
}

function sourcesAt(path: string) {
  return gathered(path).map(({ path }) => path);
}

fileTest("gather() opens a zip only if the sources outside it are not the work", (scratch) => {
  scratch.write("work/old.ZIP", zipOf(WORK));
  scratch.write("work/Position.java", "class Position { }");
  assert.deepEqual(sourcesAt(scratch.path("work")), ["Position.java", "old.ZIP/src/Main.java"]);
  scratch.write("work/old.ZIP", "damaged");
  scratch.write("work/Game.java", "class Game { static int GenerateDirection() { } }");
  assert.deepEqual(sourcesAt(scratch.path("work")), ["Game.java", "Position.java"]);
});

fileTest("gather() leaves out hidden folders, and reads past a byte-order mark", (scratch) => {
  for (const name of [".mvn/Tool", "__MACOSX/Main", "._Main"]) scratch.write(`${name}.java`, "");
  scratch.write("a.zip", zipOf({ "__MACOSX/Main.java": "", "src/._Main.java": "" }));
  scratch.write("A.java", "\ufeffclass A { }");
  scratch.write("notes.pdf", "");
  assert.deepEqual(gathered(scratch.folder).map(({ text }) => text), ["class A { }"]);
});

fileTest("gather() refuses work past a limit, and counts only what it inflates", (scratch) => {
  const within = (zip: Uint8Array) => sourcesAt(scratch.write("work.zip", zip));
  const nested = (depth: number): Uint8Array =>
    zipOf(depth ? { "a.zip": nested(depth - 1) } : WORK);
  assert.deepEqual(within(nested(3)), ["a.zip/a.zip/a.zip/src/Main.java"]);
  assert.throws(() => within(nested(4)), /over the limit of 3 levels/);
  assert.throws(() => within(zipOf(WORK, { claimedSize: 2 ** 23 + 1 })), /limit of 8 MiB/);
  assert.throws(() => within(zipOf({ "a.zip": "" }, { claimedSize: 2 ** 27 })), /limit of 64 MiB/);
  const many = Array.from({ length: 1001 }, (_, i) => [`C${i}.java`, ""]);
  assert.throws(() => within(zipOf(Object.fromEntries(many), { isStored: true })), /over 1,000/);
  assert.deepEqual(within(zipOf({ ...WORK, "film.mp4": new Uint8Array(2 ** 24) })), [
    "src/Main.java",
  ]);
});

fileTest("gather() names the zip or the path that is the trouble", (scratch) => {
  const locked = zipOf({ "src.zip": zipOf(WORK, { hasPassword: true }) });
  assert.throws(
    () => gathered(scratch.write("a.zip", locked)),
    /src\.zip cannot be opened: it has a password/,
  );
  assert.throws(
    () => gathered(scratch.write("b.zip", "")),
    /The zip cannot be opened: it is damaged/,
  );
  assert.throws(() => gathered(scratch.path("none")), /no such file or folder/);
  assert.throws(() => gathered(scratch.write("Main.java", "")), /Give the folder that holds it/);
});
