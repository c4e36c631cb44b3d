// What a student and a marker are told of the fence. These tests need a JDK.

import assert from "node:assert/strict";
import { join } from "node:path";
import { javaMethods, javaSolution } from "../support/java_solution.ts";
import { preloading, processTest, Running } from "../support/process.ts";
import { sharedRun } from "../support/shared_run.ts";
import { verify } from "../support/verify.ts";

const workTest = sharedRun();

function timesIn(text: string, words: string) {
  return text.split(words).length - 1;
}

workTest("a second copy is refused, named once, and costs nothing", {
  "mine.txt": "private",
  "Warrior.java": (folder) =>
    javaSolution({
      "int moves = 0,": `String copy = ${JSON.stringify(join(folder, "mine.txt"))};
        try { new FileWriter(copy); } catch (IOException no) { }
        new File(copy).exists();
        try { new FileReader(System.getProperty("user.home") + "/best"); } catch (IOException no) { }
        int moves = 0,`,
    }),
}, ({ words, row }) => {
  assert.match(row, /,80,,It was not allowed to change \S*mine\.txt\.,/);
  assert.match(words, /not allowed to change \S*mine\.txt\. .* pass Whole games/);
});

for (
  const [path, shown] of [
    [String.raw`"C:\\Users\\me\\" + name`, String.raw`C:\Users\me\ `],
    [`System.getProperty("user.home") + "/Desktop/" + name`, "~/Desktop/ "],
  ]
) {
  workTest(`a path under ${shown}is named as the cause, once`, {
    "Warrior.java": javaMethods({
      "new File(name)": `new File(${path})`,
      "new PrintWriter(name)": `new PrintWriter(${path})`,
    }),
  }, ({ words, row }) => {
    const withSlashes = (text: string) => text.replaceAll("\\", "/");
    for (const name of ["board.dat", "ResultBoard.dat"]) {
      const opened = withSlashes(shown!.trim() + name);
      assert.ok(withSlashes(words).includes(`It opened ${opened} in place of ${name}.`), words);
      assert.deepEqual([words, row].map((text) => timesIn(withSlashes(text), opened)), [1, 1]);
    }
  });
}

workTest("a dialog gets a plain word", {
  "Warrior.java": javaSolution({
    "new Scanner(System.in).nextLine()": 'new java.awt.Frame("Path?").getTitle()',
  }),
}, ({ words, row }) => {
  assert.match(words, /It opens a window or a dialog, and there is no screen here/);
  assert.match(row, /not allowed to open a window or a dialog/);
  assert.equal(timesIn(words, "window"), 1);
});

workTest("a writer that never ends loses its points, and the others do not", {
  "Warrior.java": javaMethods({ "out.print(": "while (row != null) out.print(" }),
}, ({ words, row }) => {
  assert.match(row, /^w\d,10,0,10,20,20,10,70,.*not allowed to write over 64 MiB/);
  assert.equal(timesIn(words, "64 MiB"), 1);
});

workTest("a loop that starts threads is named as the cause", {
  "Warrior.java": javaSolution({
    "int moves = 0,": `List<Object> timers = new ArrayList<>();
      while (timers.size() < 300) timers.add(new Timer(true)); int moves = 0,`,
  }),
}, ({ words, row }) => {
  assert.match(words, /It has over 256 threads\. Does a loop start them without end\?/);
  assert.match(row, /,80,runs,.*not allowed to have over 256 threads at once/);
});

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
