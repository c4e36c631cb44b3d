import assert from "node:assert/strict";
import { dirname } from "node:path";
import { eventually } from "../support/deadline.ts";
import { jsonLines, MAIN, processTest, run, studentCommand } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";
import { failed, startVerify, verify } from "../support/verify.ts";
import { zipOf } from "../support/zip.ts";

processTest("verify passes our own prompted game", async (scratch) => {
  const { code, stdout } = await verify(scratch, ["--", Deno.execPath(), "run", "-RW", MAIN]);
  assert.match(stdout, /--replay.*\n\nChecked.*\npass {2}Whole games\n$/s);
  assert.deepEqual([code, scratch.names()], [0, []]);
});

processTest(
  "verify --json gives each check of a program that takes only Start",
  async (scratch) => {
    const command = studentCommand("capitals logs plusOne");
    const ended = await verify(scratch, ["--json", "--replay", "--", ...command]);
    const [verdict] = jsonLines(ended);
    assert.deepEqual(Object.keys(verdict), [
      "solution",
      "ok",
      "runs",
      "checks",
      "methods",
      "points",
      "maxPoints",
      "tests",
      "version",
    ]);
    assert.deepEqual([verdict.methods, verdict.points, verdict.maxPoints], [[], null, null]);
    assert.deepEqual([ended.code, verdict.ok, verdict.solution], [1, false, command.join(" ")]);
    assert.deepEqual(
      verdict.checks.map(({ name, status }: Record<string, string>) => `${name} ${status}`).join(
        ", ",
      ),
      "runs pass, exit pass, board pass, score fail, columns pass, result-file pass, shapes pass, " +
        "random pass, edges skipped, walk skipped, path pass, time skipped, replay skipped",
    );
    assert.match(verdict.checks[3].message, /the rules give .*\nThe board file:\n {2}2 2\n/);
  },
);

processTest(
  "verify points to --answers, which serves a program that cuts the path",
  async (scratch) => {
    const command = ["--", ...studentCommand("cutsDrive skipsExit")];
    const { code, stdout } = await verify(scratch, command);
    assert.match(stdout, /^Whole games: runs\n.*--answers.*Its last lines:.*rd\.dat/s);
    assert.equal(code, 1);
    const served = await verify(scratch, [
      "--json",
      "--answers",
      "C:\\{board}|{start}",
      ...command,
    ]);
    assert.deepEqual(failed(jsonLines(served)[0].checks), ["board"]);
  },
);

processTest("verify ends a flood at the timeout, and shows it as text", async (scratch) => {
  const { code, stdout } = await verify(scratch, [
    "--timeout=2",
    "--",
    ...studentCommand("floods"),
  ]);
  assert.match(stdout, /^Whole games: runs\n.*no results in 2 s/s);
  assert.doesNotMatch(stdout.replaceAll("\n", ""), /\p{Cc}/u);
  assert.equal(code, 1);
});

processTest("verify makes a word that names a file absolute", async (scratch) => {
  scratch.write("mine.ts", 'console.log("it was found")');
  assert.match((await verify(scratch, ["--", Deno.execPath(), "mine.ts"])).stdout, /it was found/);
});

/** Starts to verify a program that hangs, and waits until that program is running. */
async function startHanging(scratch: Scratch, wrapper: string[] = []) {
  const command = studentCommand("hangs").concat(`record=${scratch.write("record", "")}`);
  const wrap = (words: string[]) => [...wrapper, ...words];
  const running = startVerify(scratch, ["--timeout=600", "--", ...command], { wrap });
  await eventually(() => "the solution to start", () => scratch.read("record") !== "");
  return running;
}

for (const [signal, status] of [["SIGINT", 130], ["SIGQUIT", 131], ["SIGHUP", 129]] as const) {
  processTest(`verify leaves no process and no folder after ${signal}`, async (scratch) => {
    const running = await startHanging(scratch);
    running.child.kill(signal);
    const { code, stdout, stderr } = await running.ended();
    assert.deepEqual([code, stdout, stderr], [status, "", "Stopped.\n"]);
    for (const [, pid, folder] of scratch.read("record").matchAll(/(\d+) (.*)/g)) {
      assert.throws(() => Deno.kill(Number(pid), "SIGCONT"), Deno.errors.NotFound);
      assert.throws(() => Deno.statSync(dirname(folder!)), Deno.errors.NotFound);
    }
  }, ["unix"]);
}

processTest("verify goes on under nohup when the terminal is closed", async (scratch) => {
  const running = await startHanging(scratch, ["nohup"]);
  running.child.kill("SIGHUP");
  await new Promise((resolve) => setTimeout(resolve, 300));
  running.child.kill("SIGTERM");
  assert.equal((await running.ended()).code, 143);
}, ["unix"]);

processTest("verify says what it lacks: a permission, a JDK or the program", async (scratch) => {
  scratch.write("a/Main.java", "class Main { public static void main(String[] a) {} }");
  const denied = await run(scratch, ["verify", "a"]);
  assert.match(denied.stderr, /^obstacle-warrior: .*add --allow-run.*\n$/);
  const noJdk = await verify(scratch, ["a"], { PATH: scratch.folder });
  assert.match(noJdk.stderr, /Install a JDK/);
  const noProgram = await verify(scratch, ["--", "no-such-program"]);
  assert.match(noProgram.stdout, /^Not run\n +Cannot start no-such-program/);
  assert.deepEqual([denied.code, noJdk.code, noProgram.code], [1, 1, 1]);
});

processTest("verify expands * where no shell has", async (scratch) => {
  for (const name of ["class/a/notes", "class/b/notes"]) scratch.write(name, "");
  const verdicts = jsonLines(await verify(scratch, ["--json", "class/*"]));
  assert.deepEqual(verdicts.map(({ solution }) => solution), ["class/a", "class/b"]);
});

processTest(
  "verify judges nobody if Java or the temporary folder does not work",
  async (scratch) => {
    for (const name of ["a", "b"]) scratch.write(`${name}/Main.java`, "class Main { }");
    const errorWith = async (says: string, env = {}) => {
      Deno.chmodSync(scratch.write("bin/javac", `#!/bin/sh\necho '${says}' >&2; exit 1`), 0o755);
      const { code, stdout, stderr } = await verify(scratch, ["a", "b"], {
        PATH: scratch.path("bin"),
        ...env,
      });
      assert.deepEqual([code, stdout, stderr.split("\n").length], [1, "", 2]);
      return stderr;
    };
    assert.match(
      await errorWith("Unable to locate a Java Runtime."),
      /no Java behind it\. Install/,
    );
    assert.match(
      await errorWith("Unrecognized option: -Xa"),
      /does not start.*-Xa.*JAVA_TOOL_OPTIONS/,
    );
    assert.match(await errorWith("", { TMPDIR: scratch.path("none") }), /temporary folder.*TMPDIR/);
  },
  ["unix"],
);

processTest(
  "verify --output refuses a used folder, a command and a wrong path",
  async (scratch) => {
    scratch.write("used/marks.csv", "edited");
    const used = await verify(scratch, [".", "--output=used"]);
    assert.deepEqual([used.code, used.stdout, scratch.read("used/marks.csv")], [1, "", "edited"]);
    assert.equal((await verify(scratch, ["--output=new", "--", "java"])).code, 2);
    assert.match(
      (await verify(scratch, ["none.zip", "--output=new"])).stderr,
      /cannot read none\.zip/,
    );
    assert.deepEqual(scratch.names(), ["used"]);
  },
);

processTest("verify names each row for its folder, and no two alike", async (scratch) => {
  // Each is damaged, so that nothing has to be compiled.
  for (const name of ["a", "b"]) scratch.write(`class/${name}/hw_3_2026_final.zip`, "");
  await verify(scratch, [scratch.path("class/*"), "class/a", "--output=marks"]);
  const names = scratch.read("marks/marks.csv").match(/(?<=\n)[^,]+/g);
  assert.deepEqual(names, ["a", "b", "a-2"]);
  assert.match(scratch.read("marks/a.txt"), /^a\n/);
}, ["jdk"]);

processTest("a report's name shows none of the marker's folders", async (scratch) => {
  for (const name of ["a", "b"]) scratch.write(`private/${name}/essay.pdf`, "");
  await verify(scratch, [scratch.path("private/*"), "--output=marks"]);
  const names = [...Deno.readDirSync(scratch.path("marks"))].map(({ name }) => name).sort();
  assert.deepEqual(names, ["a.txt", "b.txt", "marks.csv", "sources", "students.jsonl"]);
});

processTest(
  "verify names the site, and takes a second download of one student",
  async (scratch) => {
    scratch.write("all.zip", zipOf({ "a_101_901_a.zip": "", "b_102_902_b.zip": "" }));
    scratch.write("late.zip", zipOf({ "c_LATE_103_903_c.zip": "" }));
    const { stderr } = await verify(scratch, ["all.zip", "late.zip", "--output=marks"]);
    assert.match(stderr, /^all\.zip .* Canvas, with 2 students\.\nlate\.zip .* with 1 student\./);
    assert.match(scratch.read("marks/marks.csv"), /\nc_103,.*,103,yes,,\r\n$/);
  },
  ["jdk"],
);

processTest("verify has no path to check if --answers has no {board}", async (scratch) => {
  // A wrong score spares it the long games.
  const command = ["--", ...studentCommand("opensCapitalBoard startsAtOne")];
  const [usual] = jsonLines(await verify(scratch, ["--json", ...command]));
  const [fixed] = jsonLines(await verify(scratch, ["--json", "--answers=a|{start}", ...command]));
  assert.deepEqual([failed(usual.checks), failed(fixed.checks)], [["score", "path"], ["score"]]);
});
