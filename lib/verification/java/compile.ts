import { delimiter, join, relative } from "node:path";
import { infoAt } from "../../disk/file_info.ts";
import { CannotRun, titled } from "../finding.ts";
import { linesToShow } from "../running/child.ts";
import { type Files, writeFiles } from "../running/scratch.ts";
import { type Jdk, runJavac } from "./jdk.ts";
import { fullName, fullNamesIn, type JavaSource } from "./scan.ts";

/** What javac is to be given. */
export interface ToCompile {
  /** One source for each class, to be copied to where javac will look for it. */
  placed: JavaSource[];
  /** Those to name to javac. It finds the others that they need by itself. */
  roots: JavaSource[];
  /** Is set if the sources use a class that we could not give them, and so may not compile. */
  missing?: CannotRun;
  /** Other files, to put among the classes. */
  resources?: Files;
  /** The full paths of jars and classes that it uses. They are in the folder of the whole class. */
  libraries?: string[];
}

/** A compiled solution. */
export interface Program {
  /** Where its classes are, as `JavaLauncher` takes them. */
  classPath: string[];
  /** The sources that javac needed. */
  sources: JavaSource[];
  /** Their classes, in the order in which to look for a method. */
  classes: string[];
}

/** Later errors mostly follow from the first few. */
const MAX_ERRORS = ["-Xmaxerrs", "2"];
export const CLASSES = "classes";
const COMPILE_SECONDS = 120;
const SHOWN_LINES = 10;
const MAX_ERROR_LENGTH = 160;
/** For javac's first error: what it says, and what to do. */
const HINTS: [RegExp, string][] = [
  [
    /illegal character: '\\u201[89cd]'/,
    `It has curly quotes. Type plain ones, " and ', in their place.`,
  ],
  [/package .* does not exist\s+import /, "Remove that import, if the program does not need it."],
];

/** Compiles a copy of the sources inside `scratch`. Throws `CannotRun` if they do not compile. */
export async function compile(
  { placed, roots, missing, resources = {}, libraries = [] }: ToCompile,
  jdk: Jdk,
  scratch: string,
  signal: AbortSignal,
): Promise<Program> {
  const folder = join(scratch, "sources");
  const pathOf = (name: string): string => name.replaceAll(".", "/");
  const fileOf = (source: JavaSource): string => `${pathOf(fullName(source))}.java`;
  Deno.mkdirSync(join(scratch, CLASSES));
  writeFiles(folder, Object.fromEntries(placed.map((source) => [fileOf(source), source.text])));

  // The paths are relative, for the reason that `launcher.ts` gives.
  const classPath = [`../${CLASSES}`, ...libraries.map((path) => relative(folder, path))];
  const paths = ["-d", `../${CLASSES}`, "-cp", classPath.join(delimiter), "-sourcepath", "."];
  const words = [...MAX_ERRORS, ...paths, ...roots.map(fileOf)];
  const { status, errors } = await runJavac(words, folder, signal, COMPILE_SECONDS * 1000);
  if (!status) {
    throw new CannotRun(`javac did not finish in ${COMPILE_SECONDS} s.`, "Try it by hand.");
  }
  if (!status.success) throw missing ?? failureOf(errors, jdk);
  writeFiles(join(scratch, CLASSES), resources);

  const isCompiled = (name: string): boolean =>
    !!infoAt(join(scratch, CLASSES, `${pathOf(name)}.class`));
  const needed = placed.filter((source) => isCompiled(fullName(source)));
  const sources = [...new Set([...roots, ...needed])];
  const classes = sources.flatMap(fullNamesIn).filter(isCompiled);
  const mains = classes.filter((name) => /(^|\.)Main$/.test(name));
  return {
    classPath: [CLASSES, ...libraries],
    sources,
    classes: [...new Set([...mains, ...classes])],
  };
}

function failureOf(errors: string, { version }: Jdk): CannotRun {
  const exhibit = titled("javac says:", linesToShow(errors).slice(0, SHOWN_LINES), "first");
  if (!/\.java:\d+: error/.test(errors) || /error while writing/.test(errors)) {
    return new CannotRun(
      "javac stopped, but found no error in the sources.",
      "Try again, or compile it by hand.",
      { exhibit },
    );
  }
  const firstError = /: error: .*\s+.*/.exec(errors)?.[0] ?? "";
  return new CannotRun(
    `It does not compile with JDK ${version}.`,
    HINTS.find(([says]) => says.test(firstError))?.[1] ?? "Fix the first error, and try again.",
    { exhibit, heading: "Compile error", forMarker: firstErrorIn(errors) },
  );
}

function firstErrorIn(errors: string): string | undefined {
  return linesToShow(errors).find((line) => line.includes(": error: "))?.slice(0, MAX_ERROR_LENGTH);
}
