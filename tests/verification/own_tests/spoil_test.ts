import assert from "node:assert/strict";
import { scan } from "../../../lib/verification/java/scan.ts";
import { withSeededChance, withSwitches } from "../../../lib/verification/own_tests/spoil.ts";

function switchesIn(body: string) {
  const { text } = withSwitches(scan("Main.java", `class Main {\n${body}\n}`));
  assert.equal(text.split("\n").length, body.split("\n").length + 2);
  return [...text.matchAll(/\{ if \(.*?"(\w+)"\)\) return (.*?);/g)]
    .map(([, name, value]) => `${name}: ${value!.replace("testrunner.Spoiler.", "")}`);
}

Deno.test("withSwitches() gives each method a value of its own type, and adds no line", () => {
  const methods = `/* int GenerateDirection() { */ static String [ ][]
    ReadBoardFromFile(String a /* ) */) throws IOException
    { } static void moveWarrior(int a) { } static Position MoveWarrior(char a) { }
    static long GenerateDirection() { }`;
  assert.deepEqual(switchesIn(methods), [
    'ReadBoardFromFile: new String[][] {{"#"}}',
    "MoveWarrior: ",
    "MoveWarrior: null",
    "GenerateDirection: (long) (8 * way())",
  ]);
});

Deno.test("withSwitches() leaves a test, a constructor and a call alone", () => {
  const others =
    "@Test void moveWarrior() { if (MoveWarrior(a)) { } } public DisplayResults(int a) { }";
  assert.deepEqual(switchesIn(others), []);
});

Deno.test("withSeededChance() keeps a seed, and a Random that is the student's own", () => {
  const source = scan("A.java", "new java.util.Random(); new Random(4); Math.random();");
  const seeded = (hasOwn: boolean) =>
    withSeededChance(source, hasOwn).text.replaceAll("testrunner.Spoiler.", "");
  assert.equal(seeded(false), "random(); new Random(4); random().nextDouble();");
  assert.match(seeded(true), /^new java\.util\.Random\(\);/);
});
