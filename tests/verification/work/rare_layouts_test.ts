// Work that is handed in in rarer ways.

import assert from "node:assert/strict";
import { CannotRun } from "../../../lib/verification/finding.ts";
import { METHOD_NAMES } from "../../../lib/verification/method_names.ts";
import type { Entry } from "../../../lib/verification/submissions/entry.ts";
import { workIn } from "../../../lib/verification/work/work.ts";
import { entriesOf, type Files, uploadsOf } from "../../support/entries.ts";
import { STARTER, workOf } from "../../support/java_sketches.ts";

const MAIN = { "Main.java": workOf("Main") };
const UTF_16 = (text: string) => [...text].join("\0");
const moverIn = (name: string, method = "MoveWarrior") => ({
  [`${name}.java`]: `class ${name} { int ${method}(int a) { b(); } }`,
});
const mainUsing = (names: string) => ({ "Main.java": `class Main { void main() { ${names}; } }` });

function reasonsIn(...uploads: Files[]) {
  const { files } = workIn(uploadsOf(...uploads));
  return Object.fromEntries(files.map(({ path, reason }) => [path, reason]));
}

function rootsIn(files: Files) {
  const { choice, error } = workIn(uploadsOf(files));
  return error ? "open" : choice!.roots.map(({ className }) => className).sort().join(" ");
}

function workWith(files: Files, odd: Partial<Entry>) {
  const entries = [...entriesOf(files), { ...entriesOf({ a: "" })[0]!, ...odd }];
  return workIn([{ date: "", entries: () => entries }]);
}

Deno.test("of two classes with one method, the one that is used or rightly named is chosen", () => {
  assert.equal(rootsIn({ ...mainUsing("A"), ...moverIn("A"), ...moverIn("B") }), "A Main");
  assert.equal(rootsIn({ ...mainUsing("A, B"), ...moverIn("A"), ...moverIn("B") }), "A B Main");
  assert.equal(rootsIn({ ...mainUsing(""), ...moverIn("A"), ...moverIn("B") }), "open");
  assert.equal(
    rootsIn({ ...mainUsing(""), ...moverIn("A", "moveWarrior"), ...moverIn("B") }),
    "B Main",
  );
  const game = { "Game.java": workOf("Game"), "Main.java": "class Main { }" };
  assert.equal(rootsIn({ ...game, ...moverIn("B") }), "Game Main");
});

Deno.test("a file is compiled for a class that shares it, but not for a copy of that class", () => {
  const main = { "Main.java": workOf("Main", "Dice a;") };
  const shared = { "Old.java": "class Old { } class Dice { }" };
  assert.equal(rootsIn({ ...main, ...shared }), "Main Old");
  assert.equal(rootsIn({ ...main, ...shared, "Dice.java": "class Dice { }" }), "Main");
});

Deno.test("a missing main is only not written yet, but two are a fault", () => {
  const mainIn = (files: Files) => workIn(uploadsOf({ ...moverIn("A"), ...files })).choice!.main;
  const two = { "B.java": "class B { void main() { } }", "C.java": "class C { void main() { } }" };
  assert.deepEqual(
    [mainIn({}), mainIn(two)].map((main) => typeof main !== "string" && main.isTodo),
    [true, false],
  );
});

Deno.test("a file that we cannot read matters only if the work has no other of that class", () => {
  const uses = {
    "Main.java": workOf("Main", "Dice a;"),
    "old/Dice.java": UTF_16("class Dice { }"),
  };
  const missingIn = (files: Files) => !!workIn(uploadsOf(files)).choice!.missing;
  assert.equal(missingIn(uses), true);
  assert.equal(missingIn({ ...uses, "Dice.java": "class Dice { }" }), false);
  assert.equal(missingIn({ ...uses, ...MAIN }), false);
  const unread = { "new/Main.java": UTF_16(workOf("Main")) };
  assert.equal(rootsIn({ ...unread, ...MAIN }), "Main");
  assert.equal(rootsIn({ ...unread, "Main-1.java": workOf("Main") }), "open");
  assert.equal(rootsIn({ ...unread, ...moverIn("A") }), "open");
});

Deno.test("a class with tests is work if the methods are its own, and a test if it only hands on", () => {
  const roleOf = (members: string) =>
    reasonsIn({ "Game.java": `class Game { @Test void a() { } ${members} }` })["Game.java"];
  const each = (method: (name: string) => string) => METHOD_NAMES.map(method).join(" ");
  assert.equal(roleOf(each((name) => `int ${name}() { Game.${name}(); }`)), "needed");
  assert.equal(roleOf(each((name) => `int ${name.toLowerCase()}() { b(); }`)), "needed");
  assert.equal(roleOf(each((name) => `int ${name}() { Game.${name}(); Main.${name}(); }`)), "test");
  assert.equal(roleOf(each((name) => `int ${name.toLowerCase()}() { ${name}(); }`)), "test");
  assert.equal(
    reasonsIn({
      ...MAIN,
      "TestHelp.java": "import org.junit.*; class TestHelp { }",
    })["TestHelp.java"],
    "test",
  );
});

Deno.test("work with no source is told what to do about the kind that it has", () => {
  assert.match(
    `${workIn(uploadsOf({ "a.bin": "", "a.py": "" })).error}`,
    /no source.*another language/,
  );
  assert.match(
    `${workIn(uploadsOf({ "a.bin": "", "A.java": "class A { }" })).error}`,
    /No source has Main/,
  );
});

Deno.test("a second source is a copy, another version or a starter, whichever class it is of", () => {
  const files = { "Main.java": workOf("Main", "Dice a;"), "Dice.java": "class Dice { int a; }" };
  const reasonOf = (text: string) => reasonsIn({ ...files, "test/x.java": text })["test/x.java"];
  assert.deepEqual([files["Dice.java"], "class Dice { }"].map(reasonOf), ["copy", "other version"]);
  assert.equal(
    reasonsIn({ ...MAIN, "src/test/Main.java": STARTER })["src/test/Main.java"],
    "starter",
  );
  assert.equal(reasonsIn({ ...MAIN, "a.dat": UTF_16("2 2 0") })["a.dat"], "data");
});

Deno.test("code that is named in a string is not data", () => {
  for (const name of ["A.java", "a.zip", "a.jar", ".a.txt", "a.rar"]) {
    assert.notEqual(
      reasonsIn({ "Main.java": workOf("Main", `String a = "${name}";`), [name]: "" })[name],
      "data",
      name,
    );
  }
});

Deno.test("a folder is made for a named path, unless it is outside or a file is in its way", () => {
  const main = workOf("Main", 'String a = "out/a", b = "../b/c", c = "a.txt/d";');
  assert.deepEqual(
    Object.keys(workIn(uploadsOf({ "Main.java": main, "a.txt": "" })).data().namedFolders),
    ["out/"],
  );
});

Deno.test("a link that may lead to tests leaves them open", () => {
  const areOpen = (path: string) => !!workWith(MAIN, { path, isUnread: true }).tests.failure;
  assert.deepEqual(["test", "tests.zip", "board.dat", ".git"].map(areOpen), [
    true,
    true,
    false,
    false,
  ]);
  assert.equal(workWith(MAIN, { path: "README" }).tests.failure, undefined);
});

Deno.test("a folder that could not be listed leaves the work open, with its files unread", () => {
  const failure = new CannotRun("It cannot be read.", "");
  assert.equal(workWith(MAIN, { path: "/", failure }).error, failure);
  const { files } = workWith(MAIN, { path: "Big.java", size: () => 2 ** 23 });
  assert.deepEqual(files.map(({ isUnread }) => isUnread), [true, true]);
});

Deno.test("an older upload gives a main, a test or a class only where the newest has need of it", () => {
  const newest = {
    "Game.java": workOf("Game", "Dice a;").replace("main", "other"),
    "p/P.java": "package p; class P { }",
  };
  const older = {
    "App.java": "class App { void main() { } }",
    "Dice.java": "class Dice { }",
    "Old.java": workOf("Old"),
    "Spare.java": "class Spare { }",
    "T.java": "class T { @Test void a() { } }",
  };
  const taken = (files: Files) =>
    Object.keys(older).filter((path) => path in reasonsIn(files, older)).join(" ");
  assert.equal(taken(newest), "App.java Dice.java T.java");
  assert.equal(
    taken({ ...newest, "Start.java": "class Start { void main() { } }" }),
    "Dice.java T.java",
  );
  assert.equal(taken({ ...newest, "New.java": "class App { }" }), "Dice.java T.java");
});

Deno.test("work counts as handed in with the newest upload that has any of it", () => {
  const uploads = uploadsOf({ "a.pdf": "" }, { "Main.java": workOf("Main", "Dice a;") }, {
    "Dice.java": "class Dice { }",
  });
  assert.equal(workIn(uploads.map((one) => ({ ...one, submitted: one.date }))).submitted, "1");
});
