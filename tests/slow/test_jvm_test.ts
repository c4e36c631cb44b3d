// A round that is cut short from outside, under the real JUnit.

import assert from "node:assert/strict";
import { infoAt } from "../../lib/disk/file_info.ts";
import { compile } from "../../lib/verification/java/compile.ts";
import { JavaLauncher, type JavaRun } from "../../lib/verification/java/java_launcher.ts";
import { scan } from "../../lib/verification/java/scan.ts";
import { PLAIN } from "../../lib/verification/own_tests/conditions.ts";
import { Referee } from "../../lib/verification/own_tests/referee.ts";
import { TestJvm } from "../../lib/verification/own_tests/test_jvm.ts";
import { toolsIn } from "../../lib/verification/solution.ts";
import { DEADLINE_MS, eventually } from "../support/deadline.ts";
import { processTest } from "../support/process.ts";
import { JUNIT, type Scratch } from "../support/scratch.ts";

/** It makes the file `began`, and waits until the file `go` is there. */
const WAITS =
  `import java.io.File; public class Waits { @org.junit.Test public void a() throws Exception {
  new File("began").createNewFile();
  while (!new File("go").exists()) Thread.sleep(5); } }`;

/** Twice in one JVM it would have too many threads. */
const LEAKS = `public class Leaks { @org.junit.Test public void a() { for (int n = 0; n < 150; n++)
  new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start(); } }`;

const TYPES = `public class Types { @org.junit.Test public void a() {
  System.setIn(new java.io.ByteArrayInputStream("Start".getBytes()));
  org.junit.Assert.assertEquals("Start", IO.readln()); } }`;

/** Returns a function that runs some rounds of one class, and gives the outcome of the last. */
async function compiled(scratch: Scratch, ...texts: string[]) {
  const { signal } = new AbortController();
  const { java, jar } = toolsIn(scratch.folder, signal, JUNIT);
  const jdk = await java.prove();
  const work = scratch.path("work");
  Deno.mkdirSync(work);
  const sources = texts.map((text) => scan("A.java", text));
  await compile({ placed: sources, roots: sources, libraries: jar!.jars }, jdk, work, signal);

  return async (name: string, rounds: number, interfere?: (run: JavaRun) => Promise<void>) => {
    const launcher = new JavaLauncher(jdk, work);
    const launch = launcher.run.bind(launcher);
    launcher.run = (order, use) =>
      launch(order, async (run) => (await Promise.all([use(run), interfere?.(run)]))[0]);
    const limits = { timeoutMs: DEADLINE_MS, signal, onRun() {} };
    const jvm = new TestJvm(launcher, jar!.libraries, { tests: [name], program: [] }, limits);
    const referee = new Referee((round) => jvm.run(round), DEADLINE_MS);
    const files = {
      [`.classes/${name}.class`]: Deno.readFileSync(`${work}/classes/${name}.class`),
    };
    try {
      while (--rounds > 0) await referee.run({ ...PLAIN, files });
      return (await referee.run({ ...PLAIN, files })).results.map(({ outcome }) => outcome).join();
    } finally {
      await jvm.end();
    }
  };
}

processTest(
  "a round whose JVM is killed or worn out is run again, and never blames a test",
  async (scratch) => {
    const run = await compiled(scratch, WAITS, LEAKS);
    assert.equal(await run("Leaks", 2), "passed");

    /** Each signal in turn ends one JVM in the middle of its test. */
    const outcomeAfter = (...signals: Deno.Signal[]) =>
      run("Waits", 1, async ({ child, folder }) => {
        await eventually(() => "the test to begin", () => !!infoAt(`${folder}/began`));
        if (signals.length > 0) Deno.kill(child.pid, signals.shift());
        else Deno.writeTextFileSync(`${folder}/go`, "");
      });
    assert.equal(await outcomeAfter("SIGKILL"), "passed");
    await assert.rejects(outcomeAfter("SIGTERM", "SIGTERM"), /Java ended before the tests did/);
  },
  ["junit", "unix"],
);

processTest("a test can feed IO.readln in every round", async (scratch) => {
  assert.equal(await (await compiled(scratch, TYPES))("Types", 2), "passed");
}, ["junit", "jdk25"]);
