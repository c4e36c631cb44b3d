import assert from "node:assert/strict";
import {
  withDrawsKept,
  withHooks,
  withSeededChance,
} from "../../../lib/verification/java/hook/hook.ts";

function hooksIn(body: string) {
  const text = withHooks(`class Main {\n${body}\n}`);
  assert.equal(text.split("\n").length, body.split("\n").length + 2);
  return [...text.matchAll(/enter\(".*?", "(\w+)", "(.*?)", new Object\[\] \{(.*?)\}/g)]
    .map(([, name, type, values]) => `${type} ${name}(${values})`);
}

Deno.test("withHooks() hands over each method's type and arguments, and adds no line", () => {
  const methods = `/* int GenerateDirection() { */ static String [ ][]
    ReadBoardFromFile(final String a /* ) */, Map<A, B> é) throws IOException
    { } static void moveWarrior(int a, String b[][]) { } static long GenerateDirection() { }`;
  assert.deepEqual(hooksIn(methods), [
    "String[][] ReadBoardFromFile(a, é)",
    "void MoveWarrior(a, b)",
    "long GenerateDirection()",
  ]);
});

Deno.test("withHooks() leaves a test, a constructor and a call alone", () => {
  const others =
    "@Test void moveWarrior() { if (MoveWarrior(a)) { } } public DisplayResults(int a) { }";
  assert.deepEqual(hooksIn(others), []);
});

Deno.test("withSeededChance() keeps a seed, and a Random that is the student's own", () => {
  const text = "new java.util.Random(); new Random(4); Math.random();";
  const seeded = (hasOwn: boolean) =>
    withSeededChance(text, hasOwn).replaceAll("verifier.Hook.", "");
  assert.equal(seeded(false), "CHANCE; new Random(4); CHANCE.nextDouble();");
  assert.match(seeded(true), /^new java\.util\.Random\(\);/);
});

Deno.test("withDrawsKept() keeps each draw, unless a return may be another method's", () => {
  const kept = (body: string) =>
    withDrawsKept(`int GenerateDirection() { ${body} } int other() { return 1; }`)
      .match(/return verifier\.Hook\.lastDraw = /g)?.length;
  assert.equal(kept('if (a) return 1; print("return"); return 2;'), 2);
  assert.equal(kept("return pick(() -> { return a; });"), undefined);
});
