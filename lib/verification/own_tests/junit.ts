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
  /** The classes of `runner/`, and then the jars. */
  libraries: string[];
}

const RUNNER = "runner";
const LAUNCHER = "org/junit/platform/launcher/Launcher.class";
const MANIFEST = "META-INF/MANIFEST.MF";
const SAMPLES = ["testrunner.Samples$Four", "testrunner.Samples$Five"];
const GIVE = "Give junit-platform-console-standalone.jar, and on JDK 8 to 16 its version 1";

/** The jar of one whole class. Each step is taken once, when it is first needed. */
export class JUnitJar {
  readonly #jar: string;
  readonly #java: Java;
  readonly #folder: string;
  readonly #signal: AbortSignal;
  #opened: Promise<JUnit> | undefined;
  #proven: Promise<void> | undefined;

  constructor(jar: string, java: Java, folder: string, signal: AbortSignal) {
    this.#jar = jar;
    this.#java = java;
    this.#folder = folder;
    this.#signal = signal;
  }

  /** Gives all that is needed to compile tests. Throws a `Failure` if the jar is of no use. */
  open(): Promise<JUnit> {
    this.#opened ??= this.#copyAndCompile();
    return this.#opened;
  }

  /** Throws a `Failure` unless the jar runs tests of JUnit 4 and 5 behind the fence. */
  prove(): Promise<void> {
    this.#proven ??= this.#runSamples();
    return this.#proven;
  }

  async #copyAndCompile(): Promise<JUnit> {
    const folder = this.#folder;
    checkJar(this.#jar);
    // Java may not be able to open the marker's path, and the fence would not let it.
    const names = withClassPath(this.#jar).map((path, i) => {
      Deno.writeFileSync(join(folder, `junit-${i}.jar`), Deno.readFileSync(path));
      return `junit-${i}.jar`;
    });
    const compiling = compileOurs(RUNNER_SOURCES, RUNNER, names, folder, this.#signal);
    // If there is no JDK, `find` has the better words for that.
    await Promise.allSettled([compiling, this.#java.find()]);
    await this.#java.find();
    const errors = await compiling;
    if (errors !== undefined) throw await this.#failure(`javac says: ${saidIn(errors)}`);
    const jars = names.map((name) => join(folder, name));
    return { jars, libraries: [join(folder, RUNNER), ...jars] };
  }

  async #runSamples(): Promise<void> {
    // To save time these go together.
    await Promise.allSettled([this.open(), this.#java.prove()]);
    const junit = await this.open();
    const jdk = await this.#java.prove();
    const trouble = await withScratch(
      (scratch) => trySamples(new JavaLauncher(jdk, scratch), junit, this.#signal),
      this.#folder,
    );
    if (trouble) throw await this.#failure(trouble);
  }

  /** A fault of the JDK's is thrown first, since the jar may then be right. */
  async #failure(trouble: string): Promise<Failure> {
    const { version } = await this.#java.prove();
    return new Failure(`${this.#jar} cannot run tests on JDK ${version}: ${trouble}. ${GIVE}`);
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
  { libraries }: JUnit,
  signal: AbortSignal,
): Promise<string | undefined> {
  const limits = { timeoutMs: START_MS, signal, onRun(): void {} };
  const rounds = new Rounds(launcher, libraries, SAMPLES, limits);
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
