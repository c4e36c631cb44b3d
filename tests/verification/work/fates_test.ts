// From uploads to each file's fate, with no JDK.

import assert from "node:assert/strict";
import { choose } from "../../../lib/verification/work/choose.ts";
import { withFates } from "../../../lib/verification/work/fates.ts";
import { workIn } from "../../../lib/verification/work/uploads.ts";
import { type Files, uploadsOf } from "../../support/entries.ts";
import { STARTER, workOf } from "../../support/java_sketches.ts";
import { zipOf } from "../../support/zip.ts";

const WORK = workOf("Main");
const OTHER = workOf("Main", "int other;");
const POSITION = "public class Position { int x; }";

function fated(...uploads: Files[]) {
  const work = workIn(uploadsOf(...uploads));
  return withFates(work, work.error ? [] : choose(work.files).roots);
}

function fatesOf(...uploads: Files[]) {
  return Object.fromEntries(fated(...uploads).map(({ path, fate }) => [path, fate]));
}

/** The files that count, with the place of each one's upload. */
function taken(...uploads: Files[]) {
  const earlier = workIn(uploadsOf(...uploads)).earlier.map(({ path }) => path);
  return uploads.flatMap((files, i) => Object.keys(files).map((path) => `${i}/${path}`))
    .filter((path) => !earlier.some((one) => one.startsWith(path))).join(" ");
}

const BESIDE_WORK: Record<string, Files> = {
  "set aside": {
    "final.rar": "",
    "final.zip": zipOf({ "Main.java": OTHER }),
    "Main.java.txt": OTHER,
    "Main - Copy.java": OTHER,
    "Main (2).java": "public class Main { public static void main(String[] a) { play(); } }",
    "src/test/java/Main.java": OTHER,
    "test/Main.java": OTHER,
    "Old.java": workOf("Old").replace(/ [A-Z](?=\w+\()/g, (letter) => letter.toLowerCase()),
    "Wide.java": [...OTHER].join("\0"),
    "pasted.html": `<pre>${OTHER}</pre>`,
    "Main": OTHER,
    "game.jar": zipOf({ "Main.java": OTHER }),
    "work.unheard-of": new Uint8Array(9),
    "huge.log": "x".repeat(2 ** 24 + 1),
  },
  "not work": {
    "Main.pdf": new Uint8Array(9),
    "board.dat": "2 2",
    "README.md": "MoveWarrior(direction) moves the warrior.",
    "Main.class": new Uint8Array(9),
    "lib/junit.jar": zipOf({ "Test.class": "" }),
    ".history/Main.java": OTHER,
    "src/test/Main.java": "not Java",
    "App.java": "class App { }",
    "MainTest.java": "import org.junit.Test; class MainTest { void moveWarrior() { } }",
    "test/Main.java": "import org.junit.Test; class Main { void testAll() { } }",
  },
  "replaced": {
    "Main - Copy.java": `${WORK}\r\n`,
    "Main.java.txt": WORK,
    "starter/Main.java": STARTER,
  },
};

for (const [fate, files] of Object.entries(BESIDE_WORK)) {
  Deno.test(`withFates() knows what is ${fate}`, () => {
    for (const [path, content] of Object.entries(files)) {
      const fates = fatesOf({ "src/Main.java": WORK, [path]: content });
      assert.deepEqual(fates, { "src/Main.java": "judged", [path]: fate });
    }
  });
}

Deno.test("a starter is passed over, with its Position, for real work in a zip", () => {
  const final = zipOf({ "Main.java": WORK, "Position.java": `${POSITION} // mine` });
  const work = workIn(
    uploadsOf({ "Main.java": STARTER, "Position.java": POSITION, "a.zip": final }),
  );
  assert.deepEqual(choose(work.files).placed.map(({ path }) => path), [
    "a.zip/Main.java",
    "a.zip/Position.java",
  ]);
});

Deno.test("an older upload is taken while a method is lacking, less the newer classes", () => {
  const older = { "Main.java": WORK, "Position.java": POSITION, "a.rar": "" };
  assert.equal(taken({ "Position.java": POSITION }, older), "0/Position.java 1/Main.java 1/a.rar");
  assert.equal(taken({ "a.txt": "" }, { "b.zip": zipOf(older) }, older), "0/a.txt 1/b.zip");
  assert.equal(taken({ "Main (1).java": OTHER }, older), "0/Main (1).java 1/Position.java");
  assert.equal(taken({ "Game.java": workOf("Game") }, older), "0/Game.java 1/Position.java");
  assert.equal(taken({ "Main.java": STARTER }, older), "0/Main.java 1/Position.java");
});

Deno.test("an older upload then gives only what the work needs, from the newest that has it", () => {
  const [dice, side] = ["class Dice { Side side; }", "class Help { } class Side { }"];
  assert.equal(
    taken(
      { "Main.java": workOf("Main", "Dice dice;") },
      { "Help.java": side, "Unused.java": "class Unused { }" },
      { "Dice.java": dice, "Main.java": WORK },
      { "Dice.java": dice },
    ),
    "0/Main.java 1/Help.java 2/Dice.java",
  );
  const moved = `package game; ${workOf("Main", "Position at;")}`;
  assert.equal(taken({ "Main.java": moved }, { "Position.java": POSITION }), "0/Main.java");
  const app = "class App { public static void main(String[] a) { } }";
  const game = workOf("Game").replace("main", "play");
  assert.equal(taken({ "Game.java": game }, { "App.java": app }), "0/Game.java 1/App.java");
});

Deno.test("an upload that cannot be opened stops the work only if it may be the work", () => {
  const [damaged, work] = [{ "a.zip": "damaged" }, { "Main.java": WORK }];
  assert.deepEqual(fatesOf(damaged, work), { "a.zip": "set aside", "1/Main.java": "replaced" });
  assert.deepEqual(fatesOf(work, damaged), { "Main.java": "judged", "1/a.zip": "replaced" });
  const unfinished = { "Main.java": WORK.replace("MoveWarrior", "Move") };
  assert.deepEqual(fatesOf(unfinished, damaged), { "Main.java": "judged", "a.zip": "set aside" });
});

Deno.test("sources and what is set aside are copied, and the rest only if it is all", () => {
  const copies = (...uploads: Files[]) => {
    const all = withFates(workIn(uploadsOf(...uploads)), []);
    return all.flatMap(({ path, folder }) => folder ? `${folder}/${path}` : []);
  };
  const files = { "a.pdf": "", "a.rar": "", "Main.java": WORK, "T.java": "", ".b/T.java": "" };
  assert.deepEqual(copies(files, { "a.pdf": "", "a.zip": zipOf({ "Main.java": "" }) }), [
    "sources/Main.java",
    "sources/T.java",
    "sources/a.rar",
    "earlier/1/a.zip/Main.java",
  ]);
  assert.deepEqual(copies({ "a.pdf": "" }), ["sources/a.pdf"]);
  assert.deepEqual(copies({ "Main.java": new Uint8Array(2 ** 23 + 1), "old.zip": "" }), []);
});
