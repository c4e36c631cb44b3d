import assert from "node:assert/strict";
import { fileTest } from "./support/scratch.ts";

const LIB = new URL("../lib/", import.meta.url);
/** As in docs/code.md: each row imports only from those after it. `*` is the files at the top. */
const ROWS = "commands watch verification odds cli simulation terminal * disk formats model";
const VERIFICATION_ROWS =
  "judging.ts batch.ts solution.ts report own_tests methods games work java running submissions *";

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

function checkImportsRunDown(folder: string, rows: string) {
  const names = rows.split(" ");
  const rank = (file: string) => {
    const name = file.slice(folder.length).split("/")[0]!;
    return names.indexOf(name.endsWith(".ts") && !names.includes(name) ? "*" : name);
  };
  for (const [file, imports] of importsUnder(folder)) {
    for (const other of imports.filter((other) => other.startsWith(folder))) {
      assert.ok(rank(file) >= 0 && rank(other) >= rank(file), `${file} imports ${other}`);
    }
  }
}

fileTest("imports run down the map of lib/", () => checkImportsRunDown("", ROWS));

fileTest("imports run down the map of lib/verification/", () => {
  checkImportsRunDown("verification/", VERIFICATION_ROWS);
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
