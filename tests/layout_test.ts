import assert from "node:assert/strict";
import { fileTest } from "./support/scratch.ts";

const LIB = new URL("../lib/", import.meta.url);
/** A folder imports only from those after it. */
const FOLDERS = "commands watch verification odds cli simulation terminal disk formats model".split(
  " ",
);

/** Each file of `lib/` with the files that it imports, as paths from there. */
function importsUnder(folder = ""): [string, string[]][] {
  return [...Deno.readDirSync(new URL(folder, LIB))].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return importsUnder(`${folder}${name}/`);
    const file = new URL(folder + name, LIB);
    const code = Deno.readTextFileSync(file).replace(/^ \*.*/gm, "");
    const imports = [...code.matchAll(/"(\.[^"]*\.ts)"/g)]
      .map(([, path]) => new URL(path!, file).href.slice(LIB.href.length));
    return [[folder + name, imports]];
  });
}

fileTest("imports run down the list of folders, and model/ imports only itself", () => {
  const rank = (file: string) => FOLDERS.indexOf(file.split("/")[0]!);
  for (const [file, imports] of importsUnder()) {
    for (const other of imports) {
      const isAllowed = rank(other) === -1 ? !file.startsWith("model/") : rank(other) >= rank(file);
      assert.ok(isAllowed, `${file} imports ${other}`);
    }
  }
});

fileTest("nothing imports in a circle", () => {
  const left = new Map(importsUnder());
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const [file, imports] of left) {
      if (!imports.some((other) => left.has(other))) left.delete(file);
    }
  }
  assert.deepEqual([...left.keys()], []);
});

fileTest("the steps of verification import in one direction", () => {
  const steps = ["report", "methods", "games", "java", "running", "submissions"];
  const rank = (file: string) => steps.indexOf(/^verification\/(\w+)\//.exec(file)?.[1] ?? "");
  for (const [file, imports] of importsUnder("verification/")) {
    for (const other of imports.filter((other) => rank(other) !== -1)) {
      assert.ok(rank(other) >= rank(file), `${file} imports ${other}`);
    }
  }
});
