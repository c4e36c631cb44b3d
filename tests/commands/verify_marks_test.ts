// From a download to the rows of marks.csv, and back again. These tests need a JDK.

import assert from "node:assert/strict";
import { SIX_METHODS } from "../../lib/verification/methods/cases/six.ts";
import type { Files } from "../support/entries.ts";
import { javaMethods, javaSolution, OWN_POSITION } from "../support/java_solution.ts";
import { preloading, processTest } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";
import { startVerify, verify } from "../support/verify.ts";
import { zipOf } from "../support/zip.ts";

const SIX_NAMES = /\b(Read|Write|Generate|Move|Calculate|Display)(?=[A-Z]\w+\()/g;
const STUBS = SIX_METHODS.map(({ declaration }) => `static ${declaration} { throw new Error(); }`)
  .join("\n");
const METHODS = { "Warrior.java": javaMethods() };

/** For each student: the total, the note, and the uploads from the oldest to the newest. */
const CLASS: [total: string, note: RegExp, ...uploads: Files[]][] = [
  ["80", /^$/, { "Warrior.java": javaSolution() }, { "notes.txt": "Here it is." }],
  ["80", /^The program plays no game\. Set aside, so not marked: b\.zip\.$/, {
    ...METHODS,
    "b.zip": "",
  }],
  [
    "0",
    /^The total is 0\. Earlier uploads: Oct 1, .*\/Warrior\.java\.$/,
    METHODS,
    { "Warrior.java": `class Warrior { ${STUBS} ${OWN_POSITION} }` },
  ],
  ["0", /^The total is 0\. All six: not written, but the game plays\.$/, {
    "Warrior.java": javaSolution().replace(SIX_NAMES, "my$1").replace(/}$/, `${STUBS} }`),
  }],
  ["0", /All six: It has other capital letters.* All six: real work that earns less than half/, {
    "Warrior.java": javaMethods().replace(SIX_NAMES, (word) => word.toLowerCase()),
  }],
  ["70", /^ReadBoardFromFile: It reads the same board only with Windows' line ends\./, {
    "Warrior.java": javaMethods({
      "new Scanner(new File(name))": String.raw`new Scanner(new File(name)).useDelimiter(" |\r\n")`,
      "x >= rows || y >= columns": "x >= board.length || y >= board[0].length",
    }),
  }],
  ["74", /^ReadBoardFromFile, CalculateWarriorScore: x is taken for the column\./, {
    "Warrior.java": javaMethods({
      "place.x = in.nextInt(); place.y": "place.y = in.nextInt(); place.x",
      "board[at.x][at.y]": "board[at.y][at.x]",
    }),
  }],
  ["78", /^MoveWarrior: time ran out before all calls\./, {
    "Warrior.java": javaMethods({
      "int x = at.x": "java.util.concurrent.locks.LockSupport.parkNanos(50000000); " +
        "if (direction == 1) return false; int x = at.x",
    }),
  }],
  ["", /^Points are open\. It does not compile .*Warrior\.java:\d+: error: package org\.junit/, {
    "Warrior.java": javaMethods({
      "import java.io.*;": "import org.junit.Test; import java.io.*;",
    }),
  }],
  ["", /^Points are open\. No source has .* only Position\.java\.$/, {
    "Position.java": "class Position { }",
  }],
  ["", /limit of 8 MiB\. .*Not copied to sources\/: Big\.java\.$/, {
    "Big.java": new Uint8Array(2 ** 23 + 1),
  }],
  ["", /^Points are open\. .* only essay\.pdf\. Another row has this ID\.$/, { "essay.pdf": "" }],
];

function rowsIn(scratch: Scratch, folder: string) {
  return scratch.read(`${folder}/marks.csv`).trimEnd().split("\r\n").slice(1).map((line) => {
    const cells = [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)]
      .map(([, quoted, plain]) => quoted ?? plain!);
    return { name: cells[0], total: cells[7], note: cells[9]!, id: cells[10], late: cells[11] };
  });
}

processTest("a download gives every kind of note, and right work gets none", async (scratch) => {
  const files = CLASS.flatMap(([, , ...uploads], i) =>
    uploads.flatMap((upload, day) =>
      Object.entries(upload).map((
        [path, content],
      ) => [`${i}-7 - S${i} - Oct ${day + 1}, 2026 926 PM/${path}`, content])
    )
  );
  scratch.write("class.zip", zipOf(Object.fromEntries(files)));
  scratch.write("late.zip", zipOf(Object.fromEntries(files.slice(-1))));
  const running = startVerify(scratch, ["class.zip", "late.zip", "--output=marks", "--timeout=6"]);
  // Each student has a deadline of their own.
  for (const i of CLASS.keys()) await running.until(new RegExp(`S${i}_`));
  await running.ended();
  const rows = rowsIn(scratch, "marks");
  const expected = [...CLASS, CLASS.at(-1)!];
  assert.deepEqual(rows.map(({ total }) => total), expected.map(([total]) => total));
  for (const [i, [, note]] of expected.entries()) assert.match(rows[i]!.note, note);
  assert.equal(scratch.read("marks/earlier/S2_2-7/Oct 1, 2026 926 PM/Warrior.java"), javaMethods());
}, ["jdk"]);

processTest(
  "sources can be marked again, with the same students and the edits",
  async (scratch) => {
    scratch.write(
      "class.zip",
      zipOf({
        "=a_101_901_essay.pdf": "",
        "=a_LATE_101_902_x_103_903_Warrior.java": javaMethods({ "x, y;": "x, y" }),
        "b_102_904_essay.pdf": "",
        "b_102_905_src.zip": "",
      }),
    );
    const marked = async (path: string, folder: string) => {
      await verify(scratch, [path, "--output", folder]);
      return rowsIn(scratch, folder).map(({ note: _, ...row }) => Object.values(row).join());
    };
    assert.deepEqual(await marked("class.zip", "marks"), ["'=a_101,,101,yes", "b_102,,102,"]);
    scratch.write("marks/marks.csv", "saved by a spreadsheet");
    scratch.write("marks/sources/_a_101/x_103_903_Warrior.java", javaMethods());
    const edited = ["'=a_101,80,101,yes", "b_102,,102,"];
    assert.deepEqual(await marked("marks/sources", "final"), edited);
    assert.match(
      scratch.read("final/_a_101.txt"),
      /^=a_101\n.*Total: 80 of 80\. The program plays no/s,
    );
    assert.deepEqual(await marked("final/sources/*", "star"), edited);
    assert.deepEqual(await marked("marks/sources/b_102/", "one"), edited.slice(1));

    // An earlier release wrote no list.
    Deno.removeSync(scratch.path("marks/students.jsonl"));
    assert.deepEqual(await marked("marks/sources/b_102", "old"), ["b_102,,,"]);
  },
  ["jdk"],
);

processTest("the last line of a run that fails says how many have no row", async (scratch) => {
  for (const name of ["a", "b", "c"]) scratch.write(`${name}/essay.pdf`, "");
  const fullDisk = `const write = Deno.writeFileSync;
    Deno.writeFileSync = (path, ...rest) => {
      if (/sources.b.essay/.test(path)) throw new Error("No space left on device");
      write(path, ...rest);
    };`;
  const options = preloading(scratch, fullDisk, { denoFlags: ["--allow-run"] });
  const { stderr } = await startVerify(scratch, ["a", "b", "c", "--output=marks"], options).ended();
  assert.match(stderr, /^Wrote only 1 row to .*\n.*no space.* no row for 2 of 3 students\.\n$/);
  assert.deepEqual(rowsIn(scratch, "marks").map(({ name }) => name), ["a"]);
});
