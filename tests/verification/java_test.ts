import assert from "node:assert/strict";
import { mainClassOf, sourcesIn } from "../../lib/verification/java/compile.ts";
import { fileTest } from "../support/scratch.ts";

const MAIN = "public static void main(String[] args) { if (true) {} }";

Deno.test("mainClassOf() finds the class that holds main, whatever its file is called", () => {
  const nameIn = (text: string) => mainClassOf([{ path: "File.java", text }]);
  assert.equal(
    nameIn(`package a.b;\nclass P { } public class Game extends P { ${MAIN} }`),
    "a.b.Game",
  );
  assert.equal(
    nameIn(`class A { char c = '}'; Class k = A.class; static class B { ${MAIN} } }`),
    "A$B",
  );
  assert.equal(
    nameIn(`// package x;\n/* class Old { ${MAIN} } */ class A { String s = "{//"; ${MAIN} }`),
    "A",
  );
  assert.equal(nameIn("void main() {}"), "File");
});

Deno.test("mainClassOf() says what to do about no main, or several", () => {
  const source = (name: string, body: string) => ({
    path: `${name}.java`,
    text: `class ${name} { ${body} }`,
  });
  assert.throws(() => mainClassOf([source("A", "")]), /Add public static void main/);
  assert.throws(() => mainClassOf([source("A", MAIN), source("B", MAIN)]), /Keep one/);
});

fileTest("sourcesIn() leaves out tests, modules and copies, and reads any encoding", (scratch) => {
  for (
    const name of ["src/module-info", "src/test/java/Help", ".mvn/Tool", "__MACOSX/Main", "._Main"]
  ) {
    scratch.write(`${name}.java`, "class A {}");
  }
  scratch.write("src/MainTest.java", "import static org.junit.Assert.*;");
  scratch.write("src/A.java", "\ufeff// import org.junit.Test;");
  Deno.writeFileSync(scratch.path("src/B.java"), Uint8Array.of(0x61, 0xe9));
  assert.deepEqual(sourcesIn(scratch.folder).map(({ text }) => text), [
    "// import org.junit.Test;",
    "a_",
  ]);
});

fileTest("sourcesIn() says what to give in place of a wrong path", (scratch) => {
  assert.throws(() => sourcesIn(scratch.folder), /no \.java file.*-- COMMAND/);
  assert.throws(() => sourcesIn(scratch.write("a.zip", "")), /unpack a zip/);
  assert.throws(() => sourcesIn(scratch.path("none")), /no such file or folder/);
  for (let i = 0; i <= 200; i++) scratch.write(`${i}.java`, "");
  assert.throws(() => sourcesIn(scratch.folder), /over 200 sources/);
});
