import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { processTest } from "../support/process.ts";
import { fileTest, JUNIT } from "../support/scratch.ts";

function javaFilesIn(folder = new URL("../../lib/", import.meta.url)): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return javaFilesIn(new URL(`${name}/`, folder));
    return name.endsWith(".java") ? [fileURLToPath(new URL(name, folder))] : [];
  });
}

fileTest("our Java has no line over 100 columns", () => {
  const lines = javaFilesIn().flatMap((file) => Deno.readTextFileSync(file).split("\n"));
  assert.ok(lines.length > 0);
  assert.deepEqual(lines.filter(({ length }) => length > 100), []);
});

processTest("our Java compiles clean under -Xlint", async (scratch) => {
  // JDK 8 warns of the paths in Debian's jar.
  const args = [
    "-Xlint:all,-path",
    "-Werror",
    "-cp",
    JUNIT,
    "-d",
    scratch.folder,
    ...javaFilesIn(),
  ];
  const { success, stderr } = await new Deno.Command("javac", { args }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
}, ["junit"]);
