// To mark `sources/` must give each run what the first marking gave it. No Java is needed.

import assert from "node:assert/strict";
import { Random } from "../../../lib/model/random.ts";
import { javaJobs } from "../../../lib/verification/batch.ts";
import { keptIn } from "../../../lib/verification/judging.ts";
import { withoutEdits } from "../../../lib/verification/report/marks/edits.ts";
import { noteOn } from "../../../lib/verification/report/note.ts";
import { toolsIn } from "../../../lib/verification/solution.ts";
import type { Data } from "../../../lib/verification/work/data.ts";
import type { Work } from "../../../lib/verification/work/work.ts";
import type { Files } from "../../support/entries.ts";
import { STARTER, workOf } from "../../support/java_sketches.ts";
import { fileTest, type Scratch } from "../../support/scratch.ts";
import { zipOf } from "../../support/zip.ts";
import { WRONG } from "./verdicts.ts";

const { signal } = new AbortController();
/** Under Wine, Deno cannot check its permission for a path of over 260 letters. */
const long = (...names: string[]) => Deno.build.os === "windows" ? [] : names;
const FOLDERS = ["src", "Src", "res", "R&D", "a.zip", "a_zip", "copy-2", "x?", "..", "aux", "b."]
  .concat(long("long".repeat(50), "deep/".repeat(20) + "down"));
const STEMS = ["a", "A", "Q&A", "c++", "#1", "what?", "con", "e\u0301", "é", "\x07", " ", "-x"]
  .concat(long("n".repeat(70), "é".repeat(200)));
const ENDINGS = [".txt", ".TXT", ".dat", ".png", ".properties", ".jar", ""];
const LARGE = new Uint8Array(3 * 2 ** 20).fill(32);

/** Marks a path, and then the copy. Returns the work of each student, from each marking. */
async function markedTwice(scratch: Scratch, path: string, edit = () => {}) {
  const tools = toolsIn(scratch.folder, signal);
  const first = javaJobs([scratch.path(path)], tools);
  const { marks } = await keptIn(scratch.path(`${path}-marks`), first, signal);
  edit();
  return [first, javaJobs([marks!.sources], tools)].map((jobs) =>
    jobs.map((job) => job.read().work)
  );
}

/** Each file that a test makes holds its own first path, unless it is large. */
function filesIn(data: Data) {
  const start = (bytes: string | Uint8Array) => `${[...bytes.slice(0, 2000)]}`;
  return Object.values(data).map((files: Files) =>
    Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, start(bytes)]))
  );
}

function givenToRuns({ error, choice, data, tests }: Work) {
  if (error) return `${error}`;
  const texts = (sources: { text: string }[]) => sources.map(({ text }) => text);
  const ofTests = tests.failure?.message ?? [texts(tests.sources), filesIn(tests.data())];
  return [texts(choice!.roots), texts(choice!.placed).sort(), filesIn(data()), ofTests];
}

/** One student's uploads, whose code names some of their files. */
function uploadsFrom(random: Random): Files[] {
  const pick = <T>(items: T[]) => items[random.below(items.length)]!;
  const some = <T>(most: number, make: () => T) =>
    Array.from({ length: random.below(most + 1) }, make);
  const folder = () => some(pick([1, 1, 5]), () => `${pick(FOLDERS)}/`).join("");
  const project = folder();
  const paths = some(8, () => pick([project, "", folder()]) + pick(STEMS) + pick(ENDINGS));
  const naming = () =>
    some(3, () => pick([...paths, "none"]).replace(pick([project, /.*\//, ""]), ""))
      .map((path) => `String a = "${path}";`).join(" ");
  const files = [
    [`${project}${pick(["", "src/"])}Main.java`, workOf("Main", naming())],
    [
      `${pick([project, folder()])}MainTest.java`,
      `class MainTest { ${naming()} @Test void a() {} }`,
    ],
    [`${pick([project, folder()])}Main.java`, STARTER],
    ...paths.map((path) => [path, random.below(12) === 0 ? LARGE : path]),
  ];
  const uploads = Map.groupBy(files, () => pick([0, 0, 0, 1]));
  return [...uploads.values()].map((own) => {
    const upload = Object.fromEntries(own);
    return pick([upload, { [`${pick(STEMS)}.zip`]: zipOf(upload) }]);
  });
}

function downloadOf(students: Files[][]) {
  const files = students.flatMap((uploads, id) =>
    uploads.flatMap((upload, day) =>
      Object.entries(upload).map(([path, content]) => [
        `${100 + id}-7 - S - Oct ${day + 1}, 2026 926 PM/${path}`,
        content,
      ])
    )
  );
  return zipOf(Object.fromEntries(files));
}

fileTest("work with any names, depths and sizes is the same in its copy", async (scratch) => {
  const students = Array.from({ length: 120 }, (_, seed) => uploadsFrom(new Random(seed)));
  // Only one of these boards fits, and they come from two uploads.
  students.push([{ "a.dat": LARGE }, { "Main.java": workOf("Main"), "z.dat": LARGE }]);
  scratch.write("class.zip", downloadOf(students));
  const [first, second] = await markedTwice(scratch, "class.zip");
  assert.ok(first!.filter(({ error }) => !error).length > 100);
  for (const seed of students.keys()) {
    assert.deepEqual(givenToRuns(second![seed]!), givenToRuns(first![seed]!), `seed ${seed}`);
  }
});

fileTest(
  "work that is open for a file that was not copied stays open until an edit",
  async (scratch) => {
    const uploads: Files[] = [{ "Big.java": new Uint8Array(2 ** 23 + 1) }, {
      "Main.java": "class Main { }",
    }];
    scratch.write("class.zip", downloadOf([uploads, uploads]));
    const edit = () => scratch.write("class.zip-marks/sources/S_101-7/Main.java", workOf("Main"));
    const [first, second] = await markedTwice(scratch, "class.zip", edit);
    const [, third] = await markedTwice(scratch, "class.zip-marks/sources");
    assert.match(`${first![0]!.error}`, /limit of 8 MiB/);
    for (const later of [second!, third!]) {
      assert.deepEqual(later.map(({ error }) => error), [first![0]!.error, undefined]);
    }
  },
);

fileTest("tests that are open for a file that was not copied stay open", async (scratch) => {
  scratch.write("work/Main.java", workOf("Main"));
  scratch.write("work/T.java", 'class T { @Test void a() { open("a.mp4"); } }');
  Deno.truncateSync(scratch.write("work/a.mp4", ""), 2 ** 28 + 1);
  for (const [work] of await markedTwice(scratch, "work")) {
    assert.match(`${work!.tests.failure}`, /names a\.mp4/);
  }
});

Deno.test("the files of a zip that the marker added count as added in every later marking", () => {
  const edits = { changed: [], added: ["new.zip"], removed: [] };
  const copied = { "a.txt": "1", "new_zip/Main.java": "2" };
  assert.deepEqual(withoutEdits(copied, { "a.txt": "1" }, edits), { "a.txt": "1" });
});

fileTest("a link is followed only inside its student's folder", async (scratch) => {
  const secret = scratch.write("desk/secret.txt", "private");
  const other = scratch.write("class/b_2_assignsubmission_file/Main.java", workOf("Main"));
  const own = (name: string) => scratch.path(`class/a_1_assignsubmission_file/${name}`);
  const main = workOf("Main", 'String a = "out.txt", b = "in.txt";');
  scratch.write("class/a_1_assignsubmission_file/Main.java", main);
  Deno.writeTextFileSync(own("own.txt"), "own");
  const links = { "out.txt": secret, "out.dat": secret, "Dice.java": other, "in.txt": "own.txt" };
  for (const [name, target] of Object.entries(links)) Deno.symlinkSync(target, own(name));
  Deno.symlinkSync(scratch.path("class"), scratch.path("given"));

  const [first] = await markedTwice(scratch, "given");
  assert.deepEqual(Object.keys(first![0]!.data().inFolder), ["in.txt", "own.txt"]);
  const copied = [...Deno.readDirSync(scratch.path("given-marks/sources/a_1"))];
  assert.deepEqual(copied.map(({ name }) => name).sort(), ["Main.java", "in.txt", "own.txt"]);
}, ["unix"]);

fileTest("a second marking knows of each file that could not be copied", async (scratch) => {
  const link = (path: string, text: string) =>
    Deno.symlinkSync(scratch.write(`desk/${path}`, text), scratch.path(`class/${path}`));
  for (const n of [1, 2, 3]) {
    scratch.write(`class/a_${n}_assignsubmission_file/Main.java`, workOf("Main"));
  }
  link("a_1_assignsubmission_file/Position.java", "class Position { }");
  link("a_2_assignsubmission_file/MainTest.java", "class MainTest { @Test void a() { } }");
  scratch.write("class/a_3_assignsubmission_file/Big.java", new Uint8Array(2 ** 23));

  const tools = toolsIn(scratch.folder, signal);
  const markings = [];
  for (
    const [from, to] of [["class", "first"], ["first/sources", "second"], [
      "second/sources",
      "third",
    ]]
  ) {
    const jobs = javaJobs([scratch.path(from!)], tools);
    await keptIn(scratch.path(to!), jobs, signal);
    markings.push(
      jobs.map((job) => job.read()).map(({ work, account }) => ({
        note: noteOn({ ...WRONG, files: account }),
        isOpen: !!(work.error ?? work.choice!.missing),
        hasOurPosition: !work.error && work.choice!.placed.length > 1,
        areTestsOpen: !!work.tests.failure,
      })),
    );
  }
  const [position, tests, large] = markings[0]!;
  assert.deepEqual([position!.isOpen, position!.hasOurPosition, large!.isOpen], [
    true,
    false,
    true,
  ]);
  assert.deepEqual([tests!.isOpen, tests!.areTestsOpen], [false, true]);
  for (const { note } of markings[0]!) assert.match(note, /^Set aside.*Not copied/);
  assert.deepEqual(markings.slice(1), [markings[0], markings[0]]);
}, ["unix"]);
