// Each of these needs a run of verify to itself, and a JDK.

import assert from "node:assert/strict";
import { javaMethods, javaSolution } from "../support/java_solution.ts";
import { jsonLines, processTest } from "../support/process.ts";
import { startVerify, verify } from "../support/verify.ts";
import { zipOf } from "../support/zip.ts";

processTest(
  "verify gives 80 points to right work, whatever the marker's locale",
  async (scratch) => {
    const windows1252 = Uint8Array.from(javaSolution(), (letter) => letter.charCodeAt(0));
    scratch.write("José/src/main/java/Warrior-1.java", windows1252);
    scratch.write("José/src/main/java/WarriorTest.java", "import org.junit.Test;");
    scratch.write("José/App.java", "class App { broken");
    Deno.mkdirSync(scratch.path("Łukasz"));
    const { code, stdout } = await verify(scratch, ["José"], {
      LC_ALL: "C",
      TMPDIR: scratch.path("Łukasz"),
      TMP: scratch.path("Łukasz"),
      JAVA_TOOL_OPTIONS: "-Duser.language=ar -Duser.country=EG",
    });
    assert.match(
      stdout,
      /left out: App\.java\.\nYour tests were not run.*\npass {2}Whole games\n\nTotal: 80 of 80/s,
    );
    assert.deepEqual([code, [...Deno.readDirSync(scratch.path("Łukasz"))]], [0, []]);
  },
  ["jdk"],
);

processTest("verify runs the JDK's own java with a small heap, not the PATH's", async (scratch) => {
  Deno.chmodSync(scratch.write("bin/java", "#!/bin/sh\nexit 1"), 0o755);
  const path = new Deno.Command("sh", { args: ["-c", "echo $PATH"] }).outputSync().stdout;
  const env = { PATH: `${scratch.path("bin")}:${new TextDecoder().decode(path).trim()}` };
  const source = javaMethods({ "* 8)": "* (Runtime.getRuntime().maxMemory() > 3e8 ? 1 : 8))" });
  scratch.write("work/Warrior.java", source);
  assert.equal(jsonLines(await verify(scratch, ["work", "--json"], env))[0].points, 80);
}, ["jdk", "unix"]);

processTest("verify marks a class from its download", async (scratch) => {
  const narrow = javaMethods({
    "%5s": "%4s",
    "return true;": 'throw new IOException(new File("x").getAbsolutePath());',
  });
  scratch.write(
    "class.zip",
    zipOf({
      "d_4_9_essay.pdf": "",
      "c_3_9_src.zip": zipOf({ "Main.java": "" }, { hasPassword: true }),
      "b_LATE_2_9_Warrior-1.java": javaSolution({ "moves++;": "moves++" }),
      "a_1_9_src.zip": zipOf({ "../../Warrior.java": narrow }),
      "notes.txt": "",
    }),
  );
  const { code, stdout, stderr } = await verify(scratch, [
    scratch.path("class.zip"),
    "--output",
    "marks",
  ]);
  assert.match(
    stdout,
    /^FAIL {2}a_1 {2}76 of 80 .*\nopen {2}b_2 +compile error\nopen {2}c_3 .*\nopen {2}d_4 /,
  );
  assert.match(stderr, /^Not marked.*: notes\.txt$/m);
  const rows = scratch.read("marks/marks.csv").split("\r\n");
  assert.match(rows[1]!, /^a_1,10,8,10,20,20,8,76,runs,/);
  assert.match(
    rows[2]!,
    /^b_2,,,,,,,,runs,.*It does not compile with JDK \d.*Warrior\.java:\d+: error: .;. expected/,
  );
  assert.match(rows[3]!, /^c_3,,,,,,,,runs,.*src\.zip .*has a password/);
  assert.match(rows[4]!, /^d_4,,,,,,,,runs,.*essay\.pdf/);
  assert.equal(scratch.read("marks/b_2.txt").match(/Warrior\.java:\d+: /g)!.length, 1);
  assert.match(scratch.read("marks/a_1.txt"), /IOException: \.[\\/]x\n/);
  assert.deepEqual([code, scratch.names()], [1, ["class.zip", "marks"]]);
  assert.match(rows[2]!, /,2,yes,,$/);
  assert.deepEqual(stdout.match(/(?<=Look at ).*/g), ["a_1", "b_2", "c_3", "d_4"]);
}, ["jdk"]);

processTest("Ctrl-C keeps the results of a class so far", async (scratch) => {
  scratch.write("a/essay.pdf", "");
  scratch.write(
    "b/Warrior.java",
    javaMethods({ "int x = at.x": "while (direction < 9) {} int x = at.x" }),
  );
  const running = startVerify(scratch, ["a", "b", "--timeout=600", "--output=marks"]);
  await running.until(/open {2}a/);
  running.child.kill("SIGINT");
  const { code, stdout, stderr } = await running.ended();
  assert.match(stdout, /\nLook at a\n.*essay\.pdf.*0 of 1 solution passed/s);
  assert.match(
    stderr,
    /Wrote only 1 row .*\nStopped, with no row for 1 of 2 students\. To go on.*\n$/,
  );
  assert.deepEqual([code, scratch.read("marks/marks.csv").match(/^\w,/gm)], [130, ["a,"]]);
}, ["jdk", "unix"]);
