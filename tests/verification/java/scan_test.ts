import assert from "node:assert/strict";
import { codeUsedBy, scan } from "../../../lib/verification/java/scan.ts";

const MAIN = "public static void main(String[] args) { if (true) {} }";

Deno.test("scan() finds each method's class, whatever comments and strings hold", () => {
  const methodsIn = (text: string) => {
    const { prefix, methods } = scan("File.java", text);
    return methods.map(({ owner, name }) => `${prefix}${owner}.${name}`).join(" ");
  };
  assert.equal(
    methodsIn(`package a.b;\nclass P { } public class Game extends P { ${MAIN} }`),
    "a.b.Game.main",
  );
  assert.equal(
    methodsIn(`class A { char c = '}'; Class k = A.class; static class B { ${MAIN} } }`),
    "A$B.main",
  );
  assert.equal(
    methodsIn(`// package x;\n/* class Old { ${MAIN} } */ class A { String s = "{//"; ${MAIN} }`),
    "A.main",
  );
  assert.equal(methodsIn("void main() {}"), "File.main");
});

Deno.test("scan() names a file for its public class, or else for itself", () => {
  assert.equal(scan("a/Main-1.java", "class Help {} public class Game {}").className, "Game");
  assert.equal(scan("a/Game (2).java", "class Help {} class Game {}").className, "Game");
  assert.equal(scan("a/homework3.java", "class Game {} class Help {}").className, "Game");
});

Deno.test("codeUsedBy() follows the methods that a method uses, and no others", () => {
  const source = scan(
    "A.java",
    "class A { int a() { b(); } int b() { a(one); } int c() { two; } }",
  );
  assert.match(codeUsedBy("a", [source]), /one/);
  assert.doesNotMatch(codeUsedBy("a", [source]), /two/);
});

Deno.test("scan() reads a very long string, and finds no method in a call or a constructor", () => {
  const long = `String s = "${"x".repeat(5 * 2 ** 20)}", t = "${"\\n".repeat(2 ** 20)}";\n`;
  const others = "Object a = new MoveWarrior(1) { }; public DisplayResults(int a) { }";
  const { methods } = scan("A.java", `class A { ${long} ; ${others} int[]moveWarrior() { } }`);
  assert.deepEqual(methods.flatMap(({ ofSix }) => ofSix ?? []), ["MoveWarrior"]);
});
