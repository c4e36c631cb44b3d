import assert from "node:assert/strict";
import { dataWithout } from "../../../lib/verification/work/data.ts";
import { workIn } from "../../../lib/verification/work/work.ts";
import { type Files, uploadsOf } from "../../support/entries.ts";
import { workOf } from "../../support/java_sketches.ts";

function naming(...names: string[]) {
  return workOf("Main", names.map((name) => `String a = ${JSON.stringify(name)};`).join(" "));
}

function placesOf(files: Files) {
  const { inFolder, withClasses } = workIn(uploadsOf(files)).data();
  return [inFolder, withClasses].map((some) => Object.keys(some).sort().join(" "));
}

Deno.test("data lies where an IDE would have it", () => {
  const files = {
    "hw/src/main/java/a/b/Main.java": `package a.b; ${naming()}`,
    "hw/src/main/java/a/b/near.txt": "",
    "hw/src/main/resources/words.properties": "",
    "hw/title.txt": "",
  };
  assert.deepEqual(placesOf(files), [
    "src/main/java/a/b/near.txt src/main/resources/words.properties title.txt",
    "a/b/near.txt words.properties",
  ]);
});

Deno.test("data also lies where the code says, in its spelling, but never outside", () => {
  const names = [
    "Data/Title.txt",
    "./logo.png",
    "../up.txt",
    "C:\\up.txt",
    "sub\\up.txt",
    "up.txt/up.txt",
  ];
  const files = { "Main.java": naming(...names), "title.txt": "", "logo.png": "", "up.txt": "" };
  assert.equal(placesOf(files)[0], "Data/Title.txt logo.png sub/up.txt title.txt up.txt");
});

Deno.test("a stray copy never takes the place of the project's own file", () => {
  const files = { "a.txt": "stray", "work/a.txt": "own", "work/src/Main.java": naming("a.txt") };
  const { inFolder } = workIn(uploadsOf(files)).data();
  assert.deepEqual(inFolder["a.txt"], new TextEncoder().encode("own"));
});

Deno.test("a file of the student's never takes the place of one of ours", () => {
  const work = workIn(uploadsOf({ "Main.java": naming(), "a/BOARD.dat": "", "own.dat": "" }));
  const { inFolder, withClasses } = dataWithout(["board.dat"], work.data());
  assert.deepEqual([inFolder, withClasses].map(Object.keys), [["own.dat"], ["own.dat"]]);
});

Deno.test("data that the code names goes first, and leaves the work open if it is too much", () => {
  const many = Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`${i}.txt`, ""]));
  const kept = placesOf({ ...many, "Main.java": naming("z.txt"), "z.txt": "" })[0]!.split(" ");
  assert.deepEqual([kept.length, kept.at(-1)], [100, "z.txt"]);
  const large = { "Main.java": naming("a.wav"), "a.wav": new Uint8Array(2 ** 22 + 1) };
  assert.match(`${workIn(uploadsOf(large)).error}`, /names a\.wav.* limit of 4 MiB/);
});

Deno.test("a file beside the tests lies among the classes too", () => {
  const test = "package a; class T { @Test void t() { } }";
  const files = {
    "src/Main.java": naming(),
    "test/a/T.java": test,
    "test/a/x.dat": "",
    "test/y.dat": "",
  };
  const { withClasses } = workIn(uploadsOf(files)).tests.data();
  assert.deepEqual(Object.keys(withClasses), ["a/x.dat", "y.dat"]);
});
