import { basename, dirname, join } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { infoAt } from "../../disk/file_info.ts";
import { Failure } from "../../terminal/failure.ts";
import { CannotRun, titled } from "../finding.ts";
import { Child } from "../running/child.ts";

/** A run is mostly the JVM's start. These shorten it, and leave no file behind a killed one. */
const JVM_FLAGS = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Dfile.encoding=UTF-8",
  "-Dstdout.encoding=UTF-8",
  "-Dstderr.encoding=UTF-8",
];
/** The last spares each run the linking of its first `+` on strings. */
const JAVAC_FLAGS = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline"];
const COMPILE_SECONDS = 120;
const MAX_SOURCES = 200;
const SHOWN_LINES = 12;

/** Hidden folders and those of a zip hold copies and tools. Maven keeps its tests in `src/test`. */
const LEFT_OUT = /(^|[\\/])(\.[^\\/]*|__MACOSX|module-info\.java|src[\\/]test)$/;
const JUNIT = /\b(org\.junit|junit\.framework)\b/;
const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const LANDMARK =
  /(?<!\.)\b(?:class|enum|interface|record)\s+([\p{L}\d_$]+)|\bvoid\s+main\s*\(|[{}]/gu;

export interface JavaSource {
  /** From the solution's folder. */
  path: string;
  text: string;
}

/** Compiles a copy of a folder's sources inside `scratch`, and returns the command that runs them. */
export async function buildJava(
  folder: string,
  scratch: string,
  signal: AbortSignal,
): Promise<string[]> {
  const sources = sourcesIn(folder);
  const [copies, classes] = [join(scratch, "sources"), join(scratch, "classes")];
  Deno.mkdirSync(classes);
  for (const { path, text } of sources) {
    Deno.mkdirSync(dirname(join(copies, path)), { recursive: true });
    Deno.writeTextFileSync(join(copies, path), text);
  }
  // With `./`, a name that begins with `-` or `@` is no flag.
  const files = sources.map(({ path }) => path.replace(/^(?=[-@])/, "./"));
  await compile(["-d", classes, "-cp", classes, ...files], copies, signal);
  return ["java", ...JVM_FLAGS, "-cp", classes, mainClassOf(sources)];
}

/** A folder's sources, less its tests. */
export function sourcesIn(folder: string): JavaSource[] {
  if (infoAt(folder)?.isFile) {
    throw new CannotRun(
      "This is a file.",
      "Give the folder that holds the sources; unpack a zip first.",
    );
  }
  const sources: JavaSource[] = [];
  const visit = (inner: string): void => {
    for (const { name, isDirectory } of Deno.readDirSync(join(folder, inner))) {
      const path = join(inner, name);
      if (LEFT_OUT.test(path)) continue;
      if (isDirectory) visit(path);
      else if (name.endsWith(".java") && infoAt(join(folder, path))?.isFile) {
        // A byte of another encoding becomes `_`, which is legal in a name as well as in a string.
        const text = new TextDecoder().decode(Deno.readFileSync(join(folder, path)));
        if (!JUNIT.test(codeOf(text))) sources.push({ path, text: text.replaceAll("\ufffd", "_") });
      }
      if (sources.length > MAX_SOURCES) {
        throw new CannotRun(
          `It holds over ${MAX_SOURCES} sources.`,
          "Give the folder of one solution.",
        );
      }
    }
  };
  try {
    visit("");
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    throw new CannotRun(`The folder cannot be read: ${describeFileError(error, folder)}.`, "");
  }
  if (sources.length > 0) return sources.sort((a, b) => a.path < b.path ? -1 : 1);
  throw new CannotRun(
    "It holds no .java file, JUnit tests aside.",
    "Give the folder with the sources or, for another " +
      "language, the command that runs the program: verify -- COMMAND.",
  );
}

/** The full name of the one class that has a `main`. */
export function mainClassOf(sources: JavaSource[]): string {
  const mains = sources.flatMap((source) => mainsIn(source).map((name) => ({ ...source, name })));
  if (mains.length === 1) return mains[0]!.name;
  if (mains.length === 0) {
    throw new CannotRun(
      "No class has a main method.",
      "Add public static void main(String[] args), in a file that " +
        "does not import JUnit.",
    );
  }
  throw new CannotRun(
    "Several classes have a main method.",
    "Keep one, or compile them yourself and name it: " +
      "verify -- java -cp out Main. If this folder holds several solutions, add /* to its name.",
    titled("They are:", mains.slice(0, SHOWN_LINES).map(({ name, path }) => `${name} in ${path}`)),
  );
}

function mainsIn({ path, text }: JavaSource): string[] {
  const code = codeOf(text);
  const prefix = /\bpackage\s+([^\s;]+)\s*;/.exec(code)?.[1]?.concat(".") ?? "";
  const mains = new Set<string>();
  /** For each open brace, the name of its class if it has one. */
  const open: (string | undefined)[] = [];
  let declared: string | undefined;
  for (const [landmark, name] of code.matchAll(LANDMARK)) {
    if (landmark === "{") open.push(declared);
    else if (landmark === "}") open.pop();
    // Since Java 21 a `main` may stand outside any class.
    else if (!name) mains.add(prefix + (open.filter(Boolean).join("$") || basename(path, ".java")));
    declared = name;
  }
  return [...mains];
}

function codeOf(text: string): string {
  return text.replace(NOT_CODE, " ");
}

async function compile(args: string[], folder: string, signal: AbortSignal): Promise<void> {
  const jvmFlags = JVM_FLAGS.map((flag) => `-J${flag}`);
  let javac: Child;
  try {
    // Later errors mostly follow from the first few.
    const command = ["javac", ...jvmFlags, ...JAVAC_FLAGS, "-Xmaxerrs", "3", ...args];
    javac = new Child(command, folder, { onOutput() {}, signal });
  } catch (error) {
    throw new Failure(
      `cannot start javac: ${describeFileError(error)}. Install a JDK, not just a JRE, and put ` +
        "its bin folder on the PATH",
    );
  }
  await javac.wait(COMPILE_SECONDS * 1000);
  await javac.end();
  signal.throwIfAborted();
  if (javac.status?.success) return;
  throw new CannotRun(
    javac.status ? "It does not compile." : `javac did not finish in ${COMPILE_SECONDS} s.`,
    javac.status ? "Fix the first error, and try again." : "Try compiling it by hand.",
    titled("javac says:", javac.tail.split(/[\r\n]+/).filter(Boolean).slice(0, SHOWN_LINES)),
  );
}
