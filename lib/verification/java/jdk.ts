// Finds the JDK, and holds the flags that make it the same on every machine.

import { delimiter, join, relative, resolve } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { Failure } from "../../terminal/failure.ts";
import { type Ended, runToEnd } from "../running/child.ts";

export interface Jdk {
  /** As in `17.0.15`, or `1.8.0_412` for Java 8. */
  version: string;
  /** The command, with its flags. */
  java: string[];
}

/** The last flag shortens start-up. */
const JAVAC_FLAGS = [
  "-encoding",
  "UTF-8",
  "-proc:none",
  "-Xlint:empty",
  "-XDstringConcat=inline",
];
const JVM_FLAGS = [
  // A run is mostly the JVM's start. These shorten it, and leave no file behind a killed run.
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Xmx256m",
  // The same digits and letters on every machine.
  "-Duser.language=en",
  "-Duser.country=US",
  "-Dfile.encoding=UTF-8",
  "-Dstdout.encoding=UTF-8",
  "-Dstderr.encoding=UTF-8",
];
/** javac's own heap begins at 8 MiB, and it would spend a sixth of its time on making room. */
const JAVAC = ["javac", "-J-Xms64m", ...JVM_FLAGS.map((flag) => `-J${flag}`)];
/** Most runs end before their machine code would pay for itself. JDK 8 lacks this flag. */
const COMPILE_LATER = "-XX:CompileThresholdScaling=10";
/** Under the plain C locale, Java cannot open a file whose name has an accent. */
export const UTF8_NAMES = { LC_ALL: "C.UTF-8" };
export const START_MS = 60_000;
const OLDEST_MAJOR = 8;
const INSTALL = "Install a JDK, not just a JRE, and put its bin folder on the PATH";
const REPAIR = "Clear JAVA_TOOL_OPTIONS, _JAVA_OPTIONS and JDK_JAVA_OPTIONS if they are set, " +
  "free some memory, or install a JDK again";
/** What macOS's own `javac` says when there is no Java behind it. */
const NO_JAVA = /Unable to locate a Java Runtime|No Java runtime/i;

export async function findJdk(folder: string, signal: AbortSignal): Promise<Jdk> {
  const showSettings = [...JAVAC, "-J-XshowSettings:properties", "-version"];
  // If javac then refuses a flag of the marker's, the first compile will say so.
  const showsHome = ({ errors }: Ended): boolean => errors.includes("java.home = ");
  const settings = await tryOut(showSettings, "javac", folder, signal, showsHome);
  const setting = (name: string): string | undefined =>
    new RegExp(`^ +${name} = (.*)`, "m").exec(settings)?.[1];
  const [home, version] = [setting("java.home"), setting("java.version")];
  if (!home || !version) throw new Failure(`javac does not say where its Java is. ${INSTALL}`);
  const major = parseInt(version.replace(/^1\./, ""));
  if (major < OLDEST_MAJOR) throw new Failure(`JDK ${version} is too old. Install JDK 17 or later`);

  // The `java` on the PATH may be older than `javac`.
  const java = [join(home, "bin", "java"), ...JVM_FLAGS];
  if (major > OLDEST_MAJOR) java.push(COMPILE_LATER);
  return { version, java };
}

/**
 * Paths as one word for a tool that runs in `folder`. They are made relative, because Java
 * cannot open a path with a letter that the code page lacks, such as a Windows TEMP under `Łukasz`.
 */
export function forJava(folder: string, ...paths: string[]): string {
  return paths.map((path) => relative(folder, resolve(folder, path))).join(delimiter);
}

/** It has no `status` if it took longer than `ms`. */
export function runJavac(
  words: string[],
  folder: string,
  signal: AbortSignal,
  ms = START_MS,
): Promise<Ended> {
  return runToEnd([...JAVAC, ...JAVAC_FLAGS, ...words], { folder, signal, env: UTF8_NAMES }, ms);
}

/** Returns what the command wrote to standard error. */
export async function tryOut(
  command: string[],
  name: string,
  folder: string,
  signal: AbortSignal,
  isEnough = (_: Ended): boolean => false,
): Promise<string> {
  const ended = await runToEnd(command, { folder, signal, env: UTF8_NAMES }, START_MS).catch(
    (error) => {
      signal.throwIfAborted();
      throw new Failure(`cannot start ${name}: ${describeFileError(error)}. ${INSTALL}`);
    },
  );
  if (ended.status?.success || isEnough(ended)) return ended.errors;
  const said = ended.lastLines.slice(0, 2).join(" ").trim() || "nothing";
  if (NO_JAVA.test(said)) throw new Failure(`${name} has no Java behind it. ${INSTALL}`);
  throw new Failure(`${name} does not start. It says: ${said.replace(/\.$/, "")}. ${REPAIR}`);
}
