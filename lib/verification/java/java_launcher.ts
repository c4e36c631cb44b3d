// Every run of a student's Java starts here, and gets its folder, its limits and its fence.

import { join } from "node:path";
import { infoAt } from "../../disk/file_info.ts";
import type { Refusal } from "../refusal.ts";
import { Child } from "../running/child.ts";
import type { Launched, Order } from "../running/launcher.ts";
import { HOME, type RunPaths, TEMPORARY } from "../running/temp_paths.ts";
import { type Files, withRunFolder, writeFiles } from "../running/scratch.ts";
import { forJava, type Jdk } from "./jdk.ts";
import { ReportFile } from "./report_file.ts";

/** The files that a run is given get this date, so that a write to one shows. */
const LONG_AGO = new Date(2001, 5);
const FENCED_FLAGS = [
  `-Duser.home=${HOME}`,
  `-Djava.io.tmpdir=${TEMPORARY}`,
  "-Duser.name=student",
  "-Djava.awt.headless=true",
  // Without it, JDK 22 to 24 give a `System.console()` even under a pipe.
  "-Djdk.console=java.base",
  // With it, the JVM would wait for tools on a socket in the system's temporary folder.
  "-XX:+DisableAttachMechanism",
  // The same for OpenJ9.
  "-Dcom.ibm.tools.attach.enable=no",
  // A parallel stream would take a thread for each of the marker's cores.
  "-Djava.util.concurrent.ForkJoinPool.common.parallelism=3",
];

/** A JDK for which our own Java has been compiled. */
export interface FencedJdk extends Jdk {
  /** The only environment variables that a student's program sees. */
  env: Record<string, string>;
  ourClasses: string;
  agentJar: string;
  /** The full path of the agent's jar, if `Setup.java` had to put it somewhere else. */
  movedJar?: string;
}

export interface JavaOrder extends Order {
  /** The class to start, and then its arguments. It may begin with flags for Java. */
  words: string[];
  /** More arguments. These and those of `classPath` are full paths, or are inside its folder. */
  paths?: string[];
  classPath: string[];
  /** The JVM ends itself a little after this, in case we are no longer there to end it. */
  limitMs: number;
  /** What `println` writes. It is `\n` unless this is set, whatever the marker's system. */
  lineEnd?: string;
  /** Decides what the hooks in the six methods do. Without it they do nothing. */
  purpose?: "game" | "tests";
}

export interface JavaRun extends Launched {
  report: ReportFile;
  /** Empties its folder, and puts these files there. It fails if Windows holds a file open. */
  refill(files: Files): boolean;
  /** Those of the files that it was given which it has written to. */
  written(): string[];
}

/** Starts the runs of one student. */
export class JavaLauncher {
  /** Those of all runs so far. */
  readonly refusals: Refusal[] = [];
  readonly #scratch: string;
  readonly #jdk: FencedJdk;
  readonly #data: Files;

  /**
   * @param scratch The temporary folder of the work.
   * @param data The student's own files, which every run finds in its folder.
   */
  constructor(jdk: FencedJdk, scratch: string, data: Files = {}) {
    this.#jdk = jdk;
    this.#scratch = scratch;
    this.#data = data;
  }

  /** Starts Java in a new folder, and lends the run to `use`. Both are gone afterwards. */
  run<T>(order: JavaOrder, use: (run: JavaRun) => Promise<T>): Promise<T> {
    return withRunFolder(this.#scratch, async (paths) => {
      const folder = paths.own;
      let files = { ...this.#data, ...order.files };
      fill(folder, files);
      const report = new ReportFile(paths.report);
      const givenNames = [...Deno.readDirSync(folder)].map(({ name }) => name);
      const { signal, onOutput } = order;
      const options = { folder, signal, onOutput, env: this.#jdk.env, clearEnv: true };
      const child = new Child(this.#commandFor(order, paths), options);
      const refusals = (): Refusal[] => report.refusals();
      const refill = (others: Files): boolean => canRefill(folder, files = others);
      const written = (): string[] => Object.keys(files).filter((path) => isWritten(folder, path));
      const reported = (): object[] => report.lines();
      try {
        const launched = { child, folder, givenNames, refusals, reported };
        return await use({ ...launched, report, refill, written });
      } finally {
        await child.end();
        this.refusals.push(...refusals());
      }
    });
  }

  #commandFor(order: JavaOrder, { own, report }: RunPaths): string[] {
    const { words, paths = [], classPath, limitMs, lineEnd = "\n", purpose = "other" } = order;
    const { java, ourClasses, agentJar, movedJar } = this.#jdk;
    const fromRun = (path: string): string => forJava(own, path);
    const forAgent = [Math.ceil(limitMs), purpose, fromRun(report)].join();
    return [
      ...java,
      ...FENCED_FLAGS,
      `-Xbootclasspath/a:${fromRun(ourClasses)}`,
      `-Dline.separator=${lineEnd}`,
      // This is -javaagent, without the slower start that the JVM makes for that flag.
      `-agentlib:instrument=${movedJar ?? fromRun(agentJar)}=${forAgent}`,
      "-cp",
      forJava(own, ...classPath),
      ...words,
      ...paths.map(fromRun),
    ];
  }
}

function fill(folder: string, files: Files): void {
  for (const name of [HOME, TEMPORARY]) Deno.mkdirSync(join(folder, name));
  writeFiles(folder, files);
  for (const path of Object.keys(files)) Deno.utimeSync(join(folder, path), LONG_AGO, LONG_AGO);
}

function canRefill(folder: string, files: Files): boolean {
  try {
    const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
    for (const name of names) Deno.removeSync(join(folder, name), { recursive: true });
    fill(folder, files);
    return true;
  } catch {
    return false;
  }
}

function isWritten(folder: string, path: string): boolean {
  const info = infoAt(join(folder, path));
  return !!info?.isFile && info.mtime!.getFullYear() > LONG_AGO.getFullYear();
}
