import { join } from "node:path";
import { infoAt } from "../../disk/file_info.ts";
import { CannotRun, titled } from "../finding.ts";
import { linesToShow } from "../running/child.ts";
import { workPaths } from "../running/temp_paths.ts";
import { type Files, writeFiles } from "../running/scratch.ts";
import { forJava, type Jdk, runJavac } from "./jdk.ts";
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
  /** The full paths of jars and classes that it uses. */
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
  /** Where javac has found an `if (...);`, as in `Main.java:12`. */
  emptyIfs: string[];
}

/** Later errors mostly follow from the first few. */
const MAX_ERRORS = ["-Xmaxerrs", "2"];
const COMPILE_SECONDS = 120;
const EMPTY_IF = /[^/\\\n]+\.java:\d+(?=: warning: \[empty\])/g;
const SHOWN_LINES = 10;
const MAX_ERROR_LENGTH = 160;
/** For javac's first error: what it says, and what to do. */
const HINTS: [RegExp, string][] = [
  [
    /illegal character: '\\u201[89cd]'/,
    `It has curly quotes. Type plain ones, " and ', in their place.`,
  ],
  [
    /^package .* does not exist\s+import /,
    "Do without that package. There is only the JDK here, and for tests only JUnit and Hamcrest.",
  ],
  [
    /symbol: +method (assert\w+|fail)\(/,
    "Add import static org.junit.Assert.*; or, for JUnit 5, " +
    "import static org.junit.jupiter.api.Assertions.*;",
  ],
];

/** Compiles a copy of the sources. Throws `CannotRun` if they do not compile. */
export async function compile(
  { placed, roots, missing, resources = {}, libraries = [] }: ToCompile,
  jdk: Jdk,
  scratch: string,
  signal: AbortSignal,
): Promise<Program> {
  const { sources: folder, classes: output } = workPaths(scratch);
  const pathOf = (name: string): string => name.replaceAll(".", "/");
  const fileOf = (source: JavaSource): string => `${pathOf(fullName(source))}.java`;
  writeFiles(folder, Object.fromEntries(placed.map((source) => [fileOf(source), source.text])));
  Deno.mkdirSync(output);

  const classPath = [output, ...libraries];
  const paths = ["-d", forJava(folder, output), "-cp", forJava(folder, ...classPath)];
  const words = [...MAX_ERRORS, ...paths, "-sourcepath", ".", ...roots.map(fileOf)];
  const { status, errors } = await runJavac(words, folder, signal, COMPILE_SECONDS * 1000);
  if (!status) throw new CannotRun(`javac did not finish in ${COMPILE_SECONDS} s.`, "Try again.");
  if (!status.success) throw missing ?? compileFailure(errors, jdk);
  writeFiles(output, resources);

  const isCompiled = (name: string): boolean => !!infoAt(join(output, `${pathOf(name)}.class`));
  const needed = placed.filter((source) => isCompiled(fullName(source)));
  const sources = [...new Set([...roots, ...needed])];
  const classes = sources.flatMap(fullNamesIn).filter(isCompiled);
  const mains = classes.filter((name) => /(^|\.)Main$/.test(name));
  return {
    classPath,
    sources,
    classes: [...new Set([...mains, ...classes])],
    emptyIfs: errors.match(EMPTY_IF) ?? [],
  };
}

function compileFailure(errors: string, { version }: Jdk): CannotRun {
  const lines = linesToShow(errors);
  // A warning may come before the first error.
  const from = Math.max(0, lines.findIndex((line) => line.includes(": error: ")));
  const exhibit = titled("javac says:", lines.slice(from, from + SHOWN_LINES), "first");
  if (!/\.java:\d+: error/.test(errors) || /error while writing/.test(errors)) {
    return new CannotRun(
      "javac stopped, but found no error in the sources.",
      "Try again, or compile it by hand.",
      { exhibit },
    );
  }
  const firstError = errors.split(": error: ")[1] ?? "";
  return new CannotRun(
    `It does not compile with JDK ${version}.`,
    HINTS.find(([says]) => says.test(firstError))?.[1] ?? "Fix the first error, and try again.",
    { exhibit, heading: "Compile error", forMarker: firstErrorIn(errors) },
  );
}

function firstErrorIn(errors: string): string | undefined {
  const lines = linesToShow(errors);
  const error = lines.find((line) => line.includes(": error: "));
  const symbol = error?.endsWith("cannot find symbol") && /symbol: +(.*)/.exec(errors)?.[1];
  return (symbol ? `${error}: ${symbol}` : error)?.slice(0, MAX_ERROR_LENGTH);
}
