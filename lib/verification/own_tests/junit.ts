// Gets the marker's JUnit ready for a whole class, and proves it, so that no student is blamed.

import { dirname, join, resolve } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { infoAt } from "../../disk/file_info.ts";
import { Failure } from "../../terminal/failure.ts";
import { START_MS } from "../java/jdk.ts";
import { JavaLauncher } from "../java/launcher.ts";
import { compileOurs, type Java, saidIn } from "../java/prepare.ts";
import { withScratch } from "../running/scratch.ts";
import type { Entry } from "../submissions/entry.ts";
import { fileEntry } from "../submissions/folder.ts";
import { openZip } from "../submissions/zip.ts";
import { Rounds } from "./rounds.ts";
import { RUNNER_SOURCES } from "./runner/sources.ts";

/** Full paths, all inside the temporary folder of the class. */
export interface JUnit {
  jars: string[];
  /** The classes of `runner/`. */
  runner: string;
}

const RUNNER = "runner";
const LAUNCHER = "org/junit/platform/launcher/Launcher.class";
const MANIFEST = "META-INF/MANIFEST.MF";
const SAMPLES = ["testrunner.Samples$Four", "testrunner.Samples$Five"];
const GIVE = "Give junit-platform-console-standalone.jar, and on JDK 8 to 16 its version 1";

/** Throws a `Failure` unless this jar runs tests of JUnit 4 and 5 behind the fence. */
export async function prepareJUnit(
  jar: string,
  java: Java,
  folder: string,
  signal: AbortSignal,
): Promise<JUnit> {
  checkJar(jar);
  // Java may not be able to open the marker's path, and the fence would not let it.
  const names = withClassPath(jar).map((path, i) => {
    Deno.writeFileSync(join(folder, `junit-${i}.jar`), Deno.readFileSync(path));
    return `junit-${i}.jar`;
  });
  const compiling = compileOurs(RUNNER_SOURCES, RUNNER, names, folder, signal);
  // A fault of the JDK's must be told before one of the jar's.
  await Promise.allSettled([compiling, java.prove()]);
  const jdk = await java.prove();
  const errors = await compiling;
  const junit = { jars: names.map((name) => join(folder, name)), runner: join(folder, RUNNER) };
  const trouble = errors === undefined
    ? await withScratch(
      (scratch) => trySamples(new JavaLauncher(jdk, scratch), junit, signal),
      folder,
    )
    : `javac says: ${saidIn(errors)}`;
  if (!trouble) return junit;
  throw new Failure(`${jar} cannot run tests on JDK ${jdk.version}: ${trouble}. ${GIVE}`);
}

function checkJar(jar: string): void {
  try {
    Deno.statSync(jar);
  } catch (error) {
    throw new Failure(`cannot read ${jar}: ${describeFileError(error, jar)}`);
  }
  if (filesOf(jar).some(({ path }) => path === LAUNCHER)) return;
  throw new Failure(`${jar} is not the jar that has all of JUnit, or is damaged. ${GIVE}`);
}

/** JUnit's own jar is complete. Debian's names others, and those name more. */
function withClassPath(jar: string): string[] {
  const jars = new Set([resolve(jar)]);
  // A loop over a set also visits what is added to it on the way.
  for (const one of jars) {
    const named = classPathOf(one).map((path) => resolve(dirname(one), path));
    for (const path of named.filter((path) => infoAt(path)?.isFile)) jars.add(path);
  }
  return [...jars];
}

function classPathOf(jar: string): string[] {
  const manifest = filesOf(jar).find(({ path }) => path === MANIFEST);
  // A long line goes on in the next, after a space.
  const text = new TextDecoder().decode(manifest?.read()).replace(/\r?\n /g, "");
  return /^Class-Path: (.*)/m.exec(text)?.[1]?.split(" ") ?? [];
}

function filesOf(jar: string): Entry[] {
  try {
    return openZip(fileEntry(jar, jar));
  } catch {
    return [];
  }
}

/** Returns what went wrong, if anything did. */
async function trySamples(
  launcher: JavaLauncher,
  { jars, runner }: JUnit,
  signal: AbortSignal,
): Promise<string | undefined> {
  const limits = { timeoutMs: START_MS, signal, onRun(): void {} };
  const rounds = new Rounds(launcher, [runner, ...jars], SAMPLES, limits);
  try {
    const { results, trouble } = await rounds.run({ files: {} });
    const passed = results.filter(({ outcome }) => outcome === "passed");
    if (passed.length === SAMPLES.length) return undefined;
    const message = results.find(({ outcome }) => outcome === "failed")?.message;
    return (trouble ?? message ?? "it lacks JUnit 4 or JUnit 5").replace(/\.$/, "");
  } finally {
    await rounds.end();
  }
}
