// Gets Java ready for a whole batch, and proves it, so that no student is blamed for this machine.

import { join } from "node:path";
import { Failure } from "../../terminal/failure.ts";
import { linesToShow } from "../running/child.ts";
import { batchPaths, PREFIX } from "../running/temp_paths.ts";
import { POOL } from "../running/pool.ts";
import { withScratch, writeFiles } from "../running/scratch.ts";
import { despiteStalls } from "../running/clock.ts";
import * as FENCE_SOURCES from "./fence/fence_sources.ts";
import { findJdk, forJava, type Jdk, runJavac, START_MS, tryOut, UTF8_NAMES } from "./jdk.ts";
import { type FencedJdk, JavaLauncher, type JavaRun } from "./java_launcher.ts";
import Proof from "./Proof.java" with { type: "text" };
import Setup from "./Setup.java" with { type: "text" };

const TRUSTED_PACKAGE = "verifier";
const REPAIR = "Clear JDK_JAVAC_OPTIONS and JAVA_TOOL_OPTIONS if they are set, or use another " +
  "JDK, from 8 to 25";

/** More Java of ours, which needs jars that the marker has given. */
export interface AddOn {
  sources: Record<string, string>;
  /** Full paths, inside the temporary folder of the batch. */
  jars: string[];
  /** Blames the jars. */
  failure(trouble: string, jdk: Jdk): Failure;
}

/** The Java of one whole batch. Each step is taken once, when it is first needed. */
export class Java {
  readonly #folder: string;
  readonly #sources: Record<string, string>;
  readonly #signal: AbortSignal;
  readonly #addOn: AddOn | undefined;
  #found: Promise<Jdk> | undefined;
  #proven: Promise<FencedJdk> | undefined;

  /** @param sources Our classes that are needed beside the fence, each with its text. */
  constructor(folder: string, sources: Record<string, string>, signal: AbortSignal, addOn?: AddOn) {
    this.#addOn = addOn;
    this.#folder = folder;
    this.#sources = sources;
    this.#signal = signal;
  }

  find(): Promise<Jdk> {
    this.#found ??= findJdk(this.#folder, this.#signal);
    return this.#found;
  }

  /** Compiles our own Java. Throws a `Failure` unless right code compiles, and the fence holds. */
  prove(): Promise<FencedJdk> {
    this.#proven ??= this.#prepare();
    return this.#proven;
  }

  async #prepare(): Promise<FencedJdk> {
    const { sources: added = {}, jars = [] } = this.#addOn ?? {};
    const sources = { ...FENCE_SOURCES, ...this.#sources, Setup, Proof, ...added };
    const compiling = compileOurs(sources, jars, this.#folder, this.#signal);
    // To save time these go together. If there is no JDK, `find` has the better words for that.
    await Promise.allSettled([compiling, this.find()]);
    const found = await this.find();
    const errors = await compiling;
    if (errors !== undefined) throw this.#failure(saidIn(errors), found);
    moveUntrusted(this.#folder);
    const jdk = await setUp(found, this.#folder, this.#signal);
    await proveFence(jdk, this.#folder, this.#signal);
    return jdk;
  }

  #failure(said: string, jdk: Jdk): Failure {
    const trouble = `javac says: ${said}`;
    const addOn = this.#addOn;
    const isAddOns = addOn && said.split(".java")[0]! in addOn.sources;
    if (isAddOns) return addOn.failure(trouble, jdk);
    return new Failure(
      `right code does not compile with JDK ${jdk.version}. ${trouble}. ${REPAIR}`,
    );
  }
}

/** Returns javac's errors, if it fails. */
async function compileOurs(
  sources: Record<string, string>,
  jars: string[],
  folder: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const entries = Object.entries(sources).map(([name, text]) => [`${name}.java`, text]);
  const files = Object.fromEntries(entries);
  const { ourSources: from, ourClasses } = batchPaths(folder);
  writeFiles(from, files);
  Deno.mkdirSync(ourClasses);
  const paths = ["-d", forJava(from, ourClasses), "-cp", forJava(from, ourClasses, ...jars)];
  const { status, errors } = await runJavac([...paths, ...Object.keys(files)], from, signal);
  return status?.success ? undefined : errors;
}

/** The fence trusts all that is among its own classes. Our other packages run as a student's do. */
function moveUntrusted(folder: string): void {
  const { ourClasses, untrustedClasses } = batchPaths(folder);
  const packages = [...Deno.readDirSync(ourClasses)].map(({ name }) => name);
  Deno.mkdirSync(untrustedClasses);
  for (const name of packages.filter((name) => name !== TRUSTED_PACKAGE)) {
    Deno.renameSync(join(ourClasses, name), join(untrustedClasses, name));
  }
}

async function setUp(jdk: Jdk, folder: string, signal: AbortSignal): Promise<FencedJdk> {
  const { ourClasses, agentJar } = batchPaths(folder);
  const ours = `-Xbootclasspath/a:${forJava(folder, ourClasses)}`;
  const command = [...jdk.java, ours, "verifier.Setup", forJava(folder, agentJar), PREFIX];
  const said = await tryOut(command, "java", folder, signal);
  const fenced = { ...jdk, ourClasses, agentJar };
  POOL.fitInto(Number(/^memory=(\d+)/m.exec(said)?.[1]));
  if (Deno.build.os !== "windows") return { ...fenced, env: UTF8_NAMES };
  const SystemRoot = /^SystemRoot=(.*)/m.exec(said)?.[1] ?? "";
  const movedJar = /^movedTo=(.*)/m.exec(said)?.[1];
  if (movedJar) removeAtExit(movedJar);
  return { ...fenced, env: { SystemRoot }, movedJar };
}

function removeAtExit(path: string): void {
  globalThis.addEventListener("unload", () => {
    try {
      Deno.removeSync(path);
    } catch {
      // It is tiny, and in a folder that Windows cleans.
    }
  });
}

function proveFence(jdk: FencedJdk, folder: string, signal: AbortSignal): Promise<void> {
  return withScratch(async (scratch) => {
    const paths = [Deno.makeTempFileSync({ dir: scratch })];
    const classPath = [batchPaths(folder).untrustedClasses];
    const order = {
      words: ["proof.Proof"],
      paths,
      classPath,
      files: {},
      limitMs: START_MS,
      signal,
    };
    const launcher = new JavaLauncher(jdk, scratch);
    const said = await despiteStalls(() => launcher.run(order, complaintOf));
    signal.throwIfAborted();
    if (said === undefined) return;
    throw new Failure(
      `the fence does not hold on JDK ${jdk.version}, so nobody was run: ${said}. ${REPAIR}`,
    );
  }, folder);
}

async function complaintOf({ child }: JavaRun): Promise<string | undefined> {
  await child.wait(START_MS);
  return child.status?.success ? undefined : saidIn(child.errors + child.output);
}

/** The first error, or else the first line. */
function saidIn(text: string): string {
  const lines = linesToShow(text);
  const line = lines.find((one) => one.includes("error: ")) ?? lines[0] ?? "nothing";
  return line.replace(/\.$/, "");
}
