// A round that is cut short from outside, under the real JUnit.

import assert from "node:assert/strict";
import { compile } from "../../../lib/verification/java/compile.ts";
import { JavaLauncher, type JavaRun } from "../../../lib/verification/java/java_launcher.ts";
import { scan } from "../../../lib/verification/java/scan.ts";
import { PLAIN } from "../../../lib/verification/own_tests/conditions.ts";
import { Rounds } from "../../../lib/verification/own_tests/rounds.ts";
import { toolsIn } from "../../../lib/verification/solution.ts";
import { infoAt } from "../../../lib/disk/file_info.ts";
import { DEADLINE_MS, eventually } from "../../support/deadline.ts";
import { processTest } from "../../support/process.ts";
import { JUNIT } from "../../support/scratch.ts";

/** It makes the file `began`, and waits until the file `go` is there. */
const WAITS =
  `import java.io.File; public class Waits { @org.junit.Test public void a() throws Exception {
  new File("began").createNewFile();
  while (!new File("go").exists()) Thread.sleep(5); } }`;

/** Twice in one JVM it would have too many threads. */
const LEAKS = `public class Leaks { @org.junit.Test public void a() { for (int n = 0; n < 150; n++)
  new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start(); } }`;

processTest(
  "a round whose JVM is killed or worn out is run again, and never blames a test",
  async (scratch) => {
    const { signal } = new AbortController();
    const { java, jar } = toolsIn(scratch.folder, signal, JUNIT);
    const jdk = await java.prove();
    const work = scratch.path("work");
    Deno.mkdirSync(work);
    const sources = [scan("Waits.java", WAITS), scan("Leaks.java", LEAKS)];
    await compile({ placed: sources, roots: sources, libraries: jar!.jars }, jdk, work, signal);

    const limits = { timeoutMs: DEADLINE_MS, signal, onRun() {} };
    const leaking = new Rounds(new JavaLauncher(jdk, work), jar!.libraries, ["Leaks"], limits);
    await leaking.run(PLAIN);
    const { results } = await leaking.run(PLAIN).finally(() => leaking.end());
    assert.equal(results[0]!.outcome, "passed");

    /** Each signal in turn ends one JVM in the middle of its test. */
    async function outcomeAfter(...signals: Deno.Signal[]) {
      const launcher = new JavaLauncher(jdk, work);
      const launch = launcher.run.bind(launcher);
      async function interfere({ child, folder }: JavaRun) {
        await eventually(() => "the test to begin", () => !!infoAt(`${folder}/began`));
        if (signals.length > 0) Deno.kill(child.pid, signals.shift());
        else Deno.writeTextFileSync(`${folder}/go`, "");
      }
      launcher.run = (order, use) =>
        launch(order, async (run) => (await Promise.all([use(run), interfere(run)]))[0]);
      const rounds = new Rounds(launcher, jar!.libraries, ["Waits"], limits);
      const { results, stopper, trouble } = await rounds.run(PLAIN).finally(() => rounds.end());
      return [results.map(({ outcome }) => outcome).join(), stopper, trouble];
    }
    assert.deepEqual(await outcomeAfter("SIGKILL"), ["passed", undefined, undefined]);
    assert.deepEqual(await outcomeAfter("SIGTERM", "SIGTERM"), [
      "",
      undefined,
      "Java ended before the tests did.",
    ]);
  },
  ["junit", "unix"],
);
