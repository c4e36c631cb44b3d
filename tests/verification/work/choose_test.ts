import assert from "node:assert/strict";
import { choose } from "../../../lib/verification/work/choose.ts";
import { withSource } from "../../../lib/verification/work/handed_files.ts";
import { entriesOf } from "../../support/entries.ts";

const MAIN = "public static void main(String[] args) { }";
const METHOD = "static int GenerateDirection() { return 1; }";
const WORK = `public class Main { ${MAIN} ${METHOD} Position p; }`;

function choiceAmong(files: Record<string, string>, others: string[] = []) {
  const empty = Object.fromEntries(others.map((path) => [path, ""]));
  return choose(entriesOf({ ...files, ...empty }).map(withSource));
}

function rootsAmong(files: Record<string, string>) {
  return choiceAmong(files).roots.map(({ path }) => path);
}

Deno.test("choose() starts from Main, and leaves leftovers, tests and modules out", () => {
  const { roots, main } = choiceAmong({
    "App.java": `public class App { ${MAIN} broken }`,
    "MainTest.java": `import org.junit.Test; class MainTest { void GenerateDirection() { } }`,
    "module-info.java": "module game { }",
    "src/main.JAVA": `package a.b; ${WORK}`,
    "src/test/Main.java": `package a.b; ${WORK} // a test`,
  });
  assert.deepEqual([roots.map(({ path }) => path), main], [["src/main.JAVA"], "a.b.Main"]);
});

Deno.test("choose() never takes the main of a JUnit test, but work with JUnit is no test", () => {
  const test = `import org.junit.Test; class GameTest { ${MAIN} }`;
  const files = { "Game.java": `class Game { ${MAIN} ${METHOD} }`, "GameTest.java": test };
  assert.deepEqual(choiceAmong(files).main, "Game");
  assert.deepEqual(rootsAmong({ "Main.java": `import org.junit.Test; ${WORK}` }), ["Main.java"]);
});

Deno.test("choose() prefers the file that is named for its class, and takes copies as one", () => {
  assert.deepEqual(rootsAmong({ "Main - Copy.java": `${WORK} //`, "Main.java": WORK }), [
    "Main.java",
  ]);
  assert.deepEqual(rootsAmong({ "bin/Main.java": `${WORK}\r\n`, "src/Main.java": WORK }), [
    "src/Main.java",
  ]);
});

Deno.test("choose() never picks one of two with an equal claim, and names both", () => {
  assert.throws(
    () => choiceAmong({ "a/Main.java": WORK, "b/Main.java": `${WORK} //` }),
    /a\/Main\.java, b\/Main\.java each have the class Main.*different students/,
  );
  assert.throws(
    () => choiceAmong({ "A.java": `class A { ${METHOD} }`, "B.java": `class B { ${METHOD} }` }),
    /A\.java, B\.java each have the method GenerateDirection/,
  );
  const { missing } = choiceAmong({
    "Main.java": WORK,
    "a/Position.java": "class Position { int x; }",
    "b/Position.java": "class Position { int y; }",
  });
  assert.match(missing!.message, /a\/Position\.java, b\/Position\.java/);
});

Deno.test("choose() adds a file whose second class is used, since javac cannot find it", () => {
  const files = { "Main.java": WORK, "Help.java": "class Help { } class Position { }" };
  assert.deepEqual(rootsAmong(files), ["Main.java", "Help.java"]);
});

Deno.test("choose() takes the only main, and says what to do about none or several", () => {
  const mainAmong = (...bodies: string[]) => {
    const files = bodies.map((body, i) => [`C${i}.java`, `class C${i} { ${body} }`]);
    const { main } = choiceAmong(Object.fromEntries(files));
    return typeof main === "string" ? main : main.seen;
  };
  assert.equal(mainAmong(METHOD, MAIN), "C1");
  assert.match(mainAmong(METHOD), /^No class has a main/);
  assert.match(mainAmong(MAIN + METHOD, MAIN), /^Several classes have a main/);
});

Deno.test("choose() names what is there when nothing can be compiled", () => {
  const position = { "Position.java": "class Position { }" };
  assert.throws(() => choiceAmong({}, ["src.rar"]), /src\.rar.*Unpack it/);
  assert.throws(() => choiceAmong({}, ["essay.pdf"]), /essay\.pdf.*cannot be compiled/);
  assert.throws(() => choiceAmong({}, ["game.py"]), /game\.py.*-- COMMAND/);
  assert.throws(() => choiceAmong(position, ["Main.java.txt"]), /Main\.java\.txt.*Rename/);
  assert.throws(
    () => choiceAmong({ ...position, "Main.java": [...WORK].join("\0") }),
    /Main\.java.*UTF-16/,
  );
  assert.throws(() => choiceAmong({}), /holds no files/);
  assert.throws(() => choiceAmong(position), /No source has Main.*only Position\.java/);
  const read = () => {
    throw new Deno.errors.PermissionDenied("Permission denied");
  };
  assert.throws(
    () => choose([withSource({ ...entriesOf({ "Main.java": "" })[0]!, read })]),
    /Main\.java cannot be read: permission denied/,
  );
});

Deno.test("choose() prefers Main's methods to those of the class that has main", () => {
  const files = {
    "Game.java": `class Game { ${MAIN} ${METHOD} }`,
    "Main.java": `class Main { ${METHOD} }`,
    "Old.java": `class Old { ${METHOD} }`,
  };
  assert.deepEqual(rootsAmong(files), ["Game.java", "Main.java"]);
  const { "Game.java": _, ...withoutMain } = files;
  assert.deepEqual(rootsAmong(withoutMain), ["Main.java"]);
});

Deno.test("choose() supplies a Position, in the work's package, only if there is none", () => {
  const { supplied, placed } = choiceAmong({ "Main.java": `package a.b; ${WORK}` });
  assert.deepEqual([supplied!.prefix, placed.includes(supplied!)], ["a.b.", true]);
  for (const own of ["class Position { }", "class Help { static class Position { } }"]) {
    assert.equal(choiceAmong({ "Main.java": WORK + own }).supplied, undefined);
  }
  assert.equal(choiceAmong({ "Main.java": WORK }, ["Position.java.txt"]).supplied, undefined);
});
