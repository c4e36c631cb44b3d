// Gets the marker's JUnit ready for a whole batch, and proves it, so that no student is blamed.

import { dirname, resolve } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { infoAt } from "../../disk/file_info.ts";
import { Failure } from "../../terminal/failure.ts";
import { type Jdk, START_MS } from "../java/jdk.ts";
import { JavaLauncher } from "../java/java_launcher.ts";
import type { AddOn, Java } from "../java/prepare.ts";
import { batchPaths } from "../running/temp_paths.ts";
import { withScratch } from "../running/scratch.ts";
import type { Entry } from "../submissions/entry.ts";
import { fileEntry } from "../submissions/folder_entries.ts";
import { openZip } from "../submissions/zip.ts";
import { PLAIN } from "./conditions.ts";
import * as RUNNER_SOURCES from "./runner/runner_sources.ts";
import { TestJvm } from "./test_jvm.ts";

const LAUNCHER = "org/junit/platform/launcher/Launcher.class";
const MANIFEST = "META-INF/MANIFEST.MF";
const SAMPLES = ["testrunner.Samples$Four", "testrunner.Samples$Five"];
const GIVE = "Give junit-platform-console-standalone.jar, and on JDK 8 to 16 its version 1";

/** The jar of one whole batch. */
export class JUnitJar implements AddOn {
  readonly sources = RUNNER_SOURCES;
  readonly jars: string[];
  /** What a JVM needs to run tests: the classes of `runner/`, and then the jars. */
  readonly libraries: string[];
  readonly #jar: string;
  readonly #folder: string;
  #proven: Promise<void> | undefined;

  /** Throws a `Failure` if it is not JUnit's jar. */
  constructor(jar: string, folder: string) {
    checkJar(jar);
    this.#jar = jar;
    this.#folder = folder;
    // Java may not be able to open the marker's path, and the fence would not let it.
    this.jars = withClassPath(jar).map((path, i) => {
      const copy = batchPaths(folder).junitJar(i);
      Deno.writeFileSync(copy, Deno.readFileSync(path));
      return copy;
    });
    this.libraries = [batchPaths(folder).untrustedClasses, ...this.jars];
  }

  /** Throws a `Failure` unless the jar runs tests of JUnit 4 and 5 behind the fence. */
  prove(java: Java, signal: AbortSignal): Promise<void> {
    this.#proven ??= this.#runSamples(java, signal);
    return this.#proven;
  }

  failure(trouble: string, { version }: Jdk): Failure {
    return new Failure(`${this.#jar} cannot run tests on JDK ${version}: ${trouble}. ${GIVE}`);
  }

  async #runSamples(java: Java, signal: AbortSignal): Promise<void> {
    const jdk = await java.prove();
    const trouble = await withScratch(
      (scratch) => trySamples(new JavaLauncher(jdk, scratch), this.libraries, signal),
      this.#folder,
    );
    if (trouble) throw this.failure(trouble, jdk);
  }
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
  libraries: string[],
  signal: AbortSignal,
): Promise<string | undefined> {
  const limits = { timeoutMs: START_MS, signal, onRun(): void {} };
  const jvm = new TestJvm(launcher, libraries, { tests: SAMPLES, program: [] }, limits);
  try {
    const { results, trouble } = await jvm.run(PLAIN);
    const passed = results.filter(({ outcome }) => outcome === "passed");
    if (passed.length === SAMPLES.length) return undefined;
    const message = results.find(({ outcome }) => outcome !== "passed")?.message;
    return (trouble ?? message ?? "it lacks JUnit 4 or JUnit 5").replace(/\.$/, "");
  } finally {
    await jvm.end();
  }
}
