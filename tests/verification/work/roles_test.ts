// From uploads to each file's role, with no JDK.

import assert from "node:assert/strict";
import { currentCopies, earlierCopies } from "../../../lib/verification/report/marks/copies.ts";
import { roleOf } from "../../../lib/verification/roles.ts";
import { workIn } from "../../../lib/verification/work/work.ts";
import { type Files, uploadsOf } from "../../support/entries.ts";
import { STARTER, workOf } from "../../support/java_sketches.ts";
import { zipOf } from "../../support/zip.ts";

const WORK = workOf("Main");
const OTHER = workOf("Main", "int other;");
const TEST = "import org.junit.Test; class MainTest { @Test void moveWarrior() { } }";
const POSITION = "public class Position { int x; }";

function rolesOf(...uploads: Files[]) {
  const { files } = workIn(uploadsOf(...uploads));
  return Object.fromEntries(files.map((file) => [file.path, roleOf(file)]));
}

/** The files that count, with the place of each one's upload. */
function taken(...uploads: Files[]) {
  const earlier = workIn(uploadsOf(...uploads)).files
    .filter(({ reason }) => reason === "newer upload").map(({ path }) => path);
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
    "Main.class": new Uint8Array(9),
    "lib/junit.jar": zipOf({ "Test.class": "" }),
    ".history/Main.java": OTHER,
  },
  "source": {
    "App.java": "class App { }",
    "Dice.java": "import org.junit.Test; class Dice { }",
  },
  "test": {
    "MainTest.java": TEST,
    "Checks.java": "class Checks { @Test void a() { } int generateDirection() { return 1; } }",
    "src/test/Boards.java": "class Boards { }",
    "test/Main.java": "import org.junit.Test; class Main { @Test void all() { } }",
  },
  "data": {
    "board.dat": "2 2",
    "README.md": "MoveWarrior(direction) moves the warrior.",
    "words.properties": "",
    "large.txt": "x".repeat(2 ** 22 + 1),
  },
  "replaced": {
    "Main - Copy.java": `${WORK}\r\n`,
    "Main.java.txt": WORK,
    "starter/Main.java": STARTER,
  },
};

for (const [role, files] of Object.entries(BESIDE_WORK)) {
  Deno.test(`workIn() knows the role "${role}"`, () => {
    for (const [path, content] of Object.entries(files)) {
      const roles = rolesOf({ "src/Main.java": WORK, [path]: content });
      assert.deepEqual(roles, { "src/Main.java": "source", [path]: role });
    }
  });
}

Deno.test("a file that holds the methods is set aside, even if the code names it", () => {
  const main = workOf("Main", 'String a = "old.txt";');
  assert.equal(rolesOf({ "Main.java": main, "old.txt": OTHER })["old.txt"], "set aside");
});

Deno.test("a starter is passed over, with its Position, for real work in a zip", () => {
  const final = zipOf({ "Main.java": WORK, "Position.java": `${POSITION} // mine` });
  const work = workIn(
    uploadsOf({ "Main.java": STARTER, "Position.java": POSITION, "a.zip": final }),
  );
  assert.deepEqual(work.choice!.placed.map(({ path }) => path), [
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
  assert.deepEqual(rolesOf(damaged, work), { "a.zip": "set aside", "1/Main.java": "replaced" });
  assert.deepEqual(rolesOf(work, damaged), { "Main.java": "source", "1/a.zip": "replaced" });
  const unfinished = { "Main.java": WORK.replace("MoveWarrior", "Move") };
  assert.deepEqual(rolesOf(unfinished, damaged), { "Main.java": "source", "a.zip": "set aside" });
});

Deno.test("an older archive is not replaced by its name, nor an older test taken for other work", () => {
  const unfinished = { "Main.java": WORK.replace("MoveWarrior", "Move"), "a.rar": "" };
  assert.equal(taken(unfinished, { "a.rar": "" }), "0/Main.java 0/a.rar 1/a.rar");
  assert.equal(taken({ "Main.java": WORK }, { "T.java": `package old; ${TEST}` }), "0/Main.java");
});

Deno.test("a zip of tests that we cannot open whole is set aside", () => {
  const tests = zipOf({ "MainTest.java": TEST, "more.zip": "damaged" });
  assert.deepEqual(rolesOf({ "Main.java": WORK, "t.zip": tests }), {
    "Main.java": "source",
    "t.zip": "set aside",
  });
});

Deno.test("a jar does not use up the limit on reading", () => {
  const files = { "Main.java": WORK, "a.jar": new Uint8Array(2 ** 24), "b.txt": "text" };
  assert.equal(rolesOf(files)["b.txt"], "data");
});

Deno.test("a student's uploads share the limit on size", () => {
  const half = (name: string) => ({ [`${name}.java`]: `class ${name} { } ${" ".repeat(2 ** 22)}` });
  assert.match(`${workIn(uploadsOf(half("A"), half("B"))).error}`, /limit of 8 MiB/);
});

Deno.test("tests are found in a zip beside the work, and in an older upload", () => {
  const work = { "Main.java": WORK };
  assert.deepEqual(rolesOf({ ...work, "t.zip": zipOf({ "MainTest.java": TEST }) }), {
    "Main.java": "source",
    "t.zip/MainTest.java": "test",
  });
  const project = zipOf({
    "Main.java": OTHER,
    "MainTest.java": TEST,
    "Board.dat": "",
    "a.txt": "",
  });
  assert.deepEqual(rolesOf({ ...work, "p.zip": project }), {
    "Main.java": "source",
    "p.zip": "set aside",
    "p.zip/Board.dat": "data",
    "p.zip/MainTest.java": "test",
  });
  assert.equal(
    workIn(uploadsOf({ ...work, "MainTest.java": TEST, "p.zip": project })).tests.sources.length,
    1,
  );
  const older = { "MainTest.java": TEST, "Board.dat": "", "a.txt": "" };
  assert.equal(taken(work, older, older), "0/Main.java 1/MainTest.java 1/Board.dat");
  assert.equal(
    taken({ "MainTest.java": TEST }, { ...work, "MainTest.java": TEST }),
    "0/MainTest.java 1/Main.java",
  );
});

Deno.test("the newest upload that counts is not one that holds only a report", () => {
  const submitted = (...uploads: Files[]) =>
    workIn(uploadsOf(...uploads).map((one) => ({ ...one, submitted: one.date }))).submitted;
  const work = { "Main.java": WORK };
  assert.equal(submitted({ "a.pdf": "", "receipt.txt": "" }, work), "1");
  assert.equal(submitted({ "MainTest.java": TEST }, work), "0");
  assert.equal(
    submitted({ "a.txt": "" }, { "Main.java": workOf("Main", 'int a = f("a.txt");') }),
    "0",
  );
  assert.equal(submitted({ "a.pdf": "" }, { "b.pdf": "" }), "0");
});

Deno.test("the marker gets sources, tests, data and what is set aside, or else the rest", () => {
  const copies = (...uploads: Files[]) => {
    const { files } = workIn(uploadsOf(...uploads));
    return [currentCopies(files), earlierCopies(files)].map((some) =>
      some.map(({ path }) => path).join(" ")
    );
  };
  const files = {
    "a.pdf": "",
    "a.rar": "",
    "b.dat": "",
    "Main.java": WORK,
    "T.java": TEST,
    ".b/T.java": "",
  };
  assert.deepEqual(copies(files, { "a.pdf": "", "a.zip": zipOf({ "Main.java": "" }) }), [
    "Main.java T.java a.rar b.dat",
    "1/a.zip/Main.java",
  ]);
  assert.deepEqual(copies({ "a.pdf": "" }), ["a.pdf", ""]);
  const [film] = workIn(uploadsOf({ "a.mp4": "" })).files;
  assert.deepEqual(currentCopies([{ ...film!, size: () => 2 ** 28 + 1 }]), []);
  assert.deepEqual(copies({ "Main.java": new Uint8Array(2 ** 23 + 1), "old.zip": "" }), ["", ""]);
});
