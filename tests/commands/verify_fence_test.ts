// What a student and a marker are told of the fence. These tests need a JDK.

import assert from "node:assert/strict";
import { javaMethods, javaSolution } from "../support/java_solution.ts";
import { preloading, processTest, Running } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";
import { verify } from "../support/verify.ts";

async function marked(scratch: Scratch, source: string) {
  scratch.write("work/Warrior.java", source);
  await verify(scratch, ["work", "--output=marks"]);
  const report = scratch.read("marks/work.txt").replace(/\s+/g, " ");
  return { report, row: scratch.read("marks/marks.csv").split("\r\n")[1]! };
}

function timesIn(text: string, words: string) {
  return text.split(words).length - 1;
}

processTest("a second copy is refused, named once, and costs nothing", async (scratch) => {
  const copy = JSON.stringify(scratch.write("desk/mine.txt", "private"));
  const { report, row } = await marked(
    scratch,
    javaSolution({
      "int moves = 0,": `try { new FileWriter(${copy}); } catch (IOException no) { }
        new File(${copy}).exists();
        try { new FileReader(System.getProperty("user.home") + "/best"); } catch (IOException no) { }
        int moves = 0,`,
    }),
  );
  assert.match(row, /,80,,It was not allowed to change \S*mine\.txt\.,/);
  assert.match(report, /not allowed to change \S*mine\.txt\. .* pass Whole games/);
  assert.equal(scratch.read("desk/mine.txt"), "private");
}, ["jdk"]);

for (
  const [path, shown] of [
    [String.raw`"C:\\Users\\me\\" + name`, String.raw`C:\Users\me\ `],
    [`System.getProperty("user.home") + "/Desktop/" + name`, "~/Desktop/ "],
  ]
) {
  processTest(`a path under ${shown}is named as the cause, once`, async (scratch) => {
    const { report, row } = await marked(
      scratch,
      javaMethods({
        "new File(name)": `new File(${path})`,
        "new PrintWriter(name)": `new PrintWriter(${path})`,
      }),
    );
    const withSlashes = (text: string) => text.replaceAll("\\", "/");
    for (const name of ["board.dat", "ResultBoard.dat"]) {
      const opened = withSlashes(shown!.trim() + name);
      assert.ok(withSlashes(report).includes(`It opened ${opened} in place of ${name}.`), report);
      assert.deepEqual([report, row].map((text) => timesIn(withSlashes(text), opened)), [1, 1]);
    }
  }, ["jdk"]);
}

processTest("a dialog gets a plain word", async (scratch) => {
  const source = javaSolution({
    "new Scanner(System.in).nextLine()": 'new java.awt.Frame("Path?").getTitle()',
  });
  const { report, row } = await marked(scratch, source);
  assert.match(report, /It opens a window or a dialog, and there is no screen here/);
  assert.match(row, /not allowed to open a window or a dialog/);
  assert.equal(timesIn(report, "window"), 1);
}, ["jdk"]);

processTest("a writer that never ends loses its points, and the others do not", async (scratch) => {
  const source = javaMethods({ "out.print(": "while (row != null) out.print(" });
  const { report, row } = await marked(scratch, source);
  assert.match(row, /^work,10,0,10,20,20,10,70,.*not allowed to write over 64 MiB/);
  assert.equal(timesIn(report, "64 MiB"), 1);
}, ["jdk"]);

processTest("nobody is blamed if right code does not compile here", async (scratch) => {
  scratch.write("work/Warrior.java", javaMethods());
  const options = { JDK_JAVAC_OPTIONS: "--release 7" };
  const { code, stdout, stderr } = await verify(scratch, ["work"], options);
  assert.deepEqual([code, stdout], [1, ""]);
  assert.match(stderr, /^obstacle-warrior: right code does not compile.*JDK_JAVAC_OPTIONS.*\n$/);
}, ["jdk9"]);

processTest("an older Deno says in one line what verify needs", async (scratch) => {
  const old = 'Object.defineProperty(Deno, "version", { value: { deno: "2.7.14" } });';
  const ended = await new Running(scratch, ["verify", "a"], preloading(scratch, old)).ended();
  assert.match(ended.stderr, /^obstacle-warrior: verify needs Deno 2\.8 .* 2\.7\.14: .*\n$/);
});
