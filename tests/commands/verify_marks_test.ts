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
  // It mostly waits, so it goes early, beside the others.
  ["", /^Points are open\. MoveWarrior: Time ran out before all its calls/, {
    "Warrior.java": javaMethods({
      "int x = at.x": "java.util.concurrent.locks.LockSupport.parkNanos(50000000); " +
        "if (direction == 1) return false; int x = at.x",
    }),
  }],
  [
    "0",
    /^The total is 0\. Earlier uploads: Oct 1, .*\/Warrior\.java\.$/,
    METHODS,
    { "Warrior.java": `class Warrior { ${STUBS} ${OWN_POSITION} }` },
  ],
  ["0", /^The total is 0\. All six: not written, but the game plays\.$/, {
    // A wrong score spares it the long games.
    "Warrior.java": javaSolution({ "score = 0": "score = 1" })
      .replace(SIX_NAMES, "my$1").replace(/}$/, `${STUBS} }`),
  }],
  ["68", /^All six: other capital letters in the name, for 2 points\.$/, {
    "Warrior.java": javaSolution().replace(SIX_NAMES, (word) => word.toLowerCase()),
  }],
  ["70", /^ReadBoardFromFile: It reads the same board only with Windows' line ends\./, {
    "Warrior.java": javaMethods({
      "new Scanner(new File(name))": String.raw`new Scanner(new File(name)).useDelimiter(" |\r\n")`,
    }),
  }],
  ["74", /^ReadBoardFromFile, CalculateWarriorScore: x is taken for the column\./, {
    "Warrior.java": javaMethods({
      "place.x = in.nextInt(); place.y": "place.y = in.nextInt(); place.x",
      "board[at.x][at.y]": "board[at.y][at.x]",
    }),
  }],
  ["80", /^The program plays no game\. Set aside, so not marked: b\.zip\.$/, {
    ...METHODS,
    "b.zip": "",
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
    return {
      name: cells[0],
      total: cells[7],
      note: cells[9]!,
      id: cells[10],
      late: cells[11],
      submitted: cells[12],
    };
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
  const running = startVerify(scratch, ["class.zip", "late.zip", "--output=marks", "--timeout=4"]);
  // Each student has a deadline of their own.
  for (const i of CLASS.keys()) await running.until(new RegExp(`S${i}_`));
  await running.ended();
  const rows = rowsIn(scratch, "marks");
  const expected = [...CLASS, CLASS.at(-1)!];
  assert.deepEqual(rows.map(({ total }) => total), expected.map(([total]) => total));
  for (const [i, [, note]] of expected.entries()) assert.match(rows[i]!.note, note);
  assert.deepEqual([rows[0]!.submitted, rows[2]!.submitted], [
    "2026-10-01 21:26",
    "2026-10-02 21:26",
  ]);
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
        "b_102_905_src.rar": "",
      }),
    );
    const marked = async (path: string, folder: string) => {
      await verify(scratch, [path, "--output", folder]);
      return rowsIn(scratch, folder).map(({ name, total, id, late }) =>
        [name, total, id, late].join()
      );
    };
    assert.deepEqual(await marked("class.zip", "marks"), ["'=a_101,,101,yes", "b_102,,102,"]);
    scratch.write("marks/marks.csv", "saved by a spreadsheet");
    scratch.write("marks/sources/_a_101/x_103_903_Warrior.java", javaMethods());
    const edited = ["'=a_101,80,101,yes", "b_102,,102,"];
    assert.deepEqual(await marked("marks/sources", "final"), edited);
    assert.match(
      scratch.read("final/_a_101.txt"),
      /^=a_101\n.*The marker changed x_103_903_Warrior\.java\..*Total: 80 of 80, .* plays no/s,
    );

    // An earlier release wrote no list.
    Deno.removeSync(scratch.path("marks/students.jsonl"));
    const others = [
      marked("final/sources/*", "star"),
      marked("final/sources/b_102/", "one"),
      marked("marks/sources/b_102", "old"),
    ];
    assert.deepEqual(await Promise.all(others), [edited, edited.slice(1), ["b_102,,,"]]);
  },
  ["jdk"],
);

/** Runs `verify` on three essays, with a disk that is full when it comes to this file. */
function verifyUntil(scratch: Scratch, write: string, file: string) {
  for (const name of ["a", "b", "c"]) scratch.write(`${name}/essay.pdf`, "");
  const fullDisk = `const write = Deno.${write};
    Deno.${write} = (...all) => {
      if (/${file}/.test(all.join())) throw new Error("No space left on device");
      write(...all);
    };`;
  const options = preloading(scratch, fullDisk, { denoFlags: ["--allow-run"] });
  return startVerify(scratch, ["a", "b", "c", "--output=marks"], options).ended();
}

processTest(
  "a run that fails says how to go on, and that marks the whole class",
  async (scratch) => {
    const { stderr } = await verifyUntil(scratch, "renameSync", "marks.b.txt");
    assert.match(
      stderr,
      /^Wrote only 1 row to .*\n.*no space.* 2 of 3 students\. To go on, verify marks.sources /,
    );
    assert.deepEqual(rowsIn(scratch, "marks").map(({ name }) => name), ["a"]);
    await verify(scratch, ["marks/sources", "--output=final"]);
    assert.deepEqual(rowsIn(scratch, "final").map(({ name }) => name), ["a", "b", "c"]);
  },
);

processTest(
  "a run that fails while it copies the class leaves its folder empty",
  async (scratch) => {
    const { stderr } = await verifyUntil(scratch, "writeFileSync", "sources.b.essay");
    assert.match(stderr, /^obstacle-warrior: cannot write the marks.*no space.*\n$/);
    assert.deepEqual([...Deno.readDirSync(scratch.path("marks"))], []);
  },
);

processTest("the marker's edits are named, however often the class is marked", async (scratch) => {
  const upload = (id: number, file: string) => `class/${id}-7 - S - Oct 2, 2026 926 AM/${file}`;
  for (const file of ["a.txt", "b.txt", "c.txt"]) scratch.write(upload(1, file), file);
  for (const id of [2, 3]) scratch.write(upload(id, "a.txt"), "");
  await verify(scratch, ["class", "--output=marks"]);
  for (const file of ["a.txt", "d.txt", "Main.class", ".idea/e.txt", "../Loose.java"]) {
    scratch.write(`marks/sources/S_1-7/${file}`, "new");
  }
  Deno.removeSync(scratch.path("marks/sources/S_1-7/b.txt"));
  Deno.removeSync(scratch.path("marks/sources/S_2-7"), { recursive: true });

  const { stderr } = await verify(scratch, ["marks/sources", "--output=second"]);
  assert.match(stderr, /^No row, .*: S_2-7\nNot marked, .*: Loose\.java\n/);
  await verify(scratch, ["second/sources", "--output=third"]);
  for (const folder of ["second", "third"]) {
    const rows = rowsIn(scratch, folder);
    assert.deepEqual(rows.map(({ note }) => note.match(/The marker.*/)?.[0]), [
      "The marker changed a.txt. The marker added d.txt. The marker removed b.txt.",
      undefined,
    ]);
    assert.deepEqual(rows.map(({ submitted }) => submitted), [
      "2026-10-02 09:26",
      "2026-10-02 09:26",
    ]);
  }

  // The list of an earlier release cannot show edits.
  scratch.write(
    "marks/students.jsonl",
    '{"folder":"S_1-7","name":"S_1-7","id":"1-7","isLate":false}\n',
  );
  await verify(scratch, ["marks/sources", "--output=old"]);
  assert.doesNotMatch(scratch.read("old/marks.csv"), /The marker/);
});
