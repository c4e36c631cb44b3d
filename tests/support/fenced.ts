// Runs Java statements behind the fence, as a student's program would run.

import { compile } from "../../lib/verification/java/compile.ts";
import { type FencedJdk, JavaLauncher } from "../../lib/verification/java/java_launcher.ts";
import { Java } from "../../lib/verification/java/prepare.ts";
import { scan } from "../../lib/verification/java/scan.ts";
import { batchPaths } from "../../lib/verification/running/temp_paths.ts";
import { type Files, writeFiles } from "../../lib/verification/running/scratch.ts";
import { folderEntries } from "../../lib/verification/submissions/folder_entries.ts";
import { DEADLINE_MS } from "./deadline.ts";
import type { Scratch } from "./scratch.ts";

const IMPORTS = ["io", "lang.reflect", "net", "nio", "nio.channels", "nio.file", "util"]
  .concat("nio.file.attribute", "util.concurrent").map((name) => `import java.${name}.*;`).join(
    "\n",
  );

/** Its argument is the number of the one attempt to make. Without one, it makes them all. */
function programOf(attempts: string[]) {
  const cases = attempts.map((code, i) =>
    `case ${i}: { ${code.includes("return ") ? code : `return ${code};`} }`
  );
  return `${IMPORTS}
    public class Main {
      static List<Object> kept = new ArrayList<>();
      static int GenerateDirection() { return 0; }
      static <T extends AccessibleObject> T open(T one) { one.setAccessible(true); return one; }
      static Object attempt(int i) throws Throwable { switch (i) { ${cases.join("\n")} } return 0; }
      public static void main(String[] only) {
        for (int i = 0; i < ${attempts.length}; i++) {
          if (only.length > 0 && !only[0].equals("" + i)) continue;
          try {
            System.out.println("gave " + attempt(i));
          } catch (Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            String name = thrown.getClass().getSimpleName();
            System.out.println(thrown instanceof IOException ? "IOException" : name);
          }
        }
      }
    }`;
}

const { signal } = new AbortController();
let prepared: { jdk: FencedJdk; files: Files } | undefined;

/** The first test compiles and proves the fence. The others get a copy. */
async function fenceIn(folder: string) {
  Deno.mkdirSync(folder);
  if (prepared) {
    writeFiles(folder, prepared.files);
    const { ourClasses, agentJar } = batchPaths(folder);
    return { ...prepared.jdk, ourClasses, agentJar };
  }
  const jdk = await new Java(folder, {}, signal).prove();
  const entries = folderEntries(folder, () => false).filter(({ path }) => !path.endsWith("/"));
  prepared = { jdk, files: Object.fromEntries(entries.map(({ path, read }) => [path, read()])) };
  return jdk;
}

/** @param attempts Each is an expression, or statements that end with a `return`. */
export async function fenced(scratch: Scratch, attempts: string[]) {
  const jdk = await fenceIn(scratch.path("batch"));
  Deno.mkdirSync(scratch.path("batch/student"));
  const sources = [scan("Main.java", programOf(attempts))];
  const student = scratch.path("batch/student");
  const { classPath } = await compile({ placed: sources, roots: sources }, jdk, student, signal)
    .catch((error) => Promise.reject(new Error(error.finding.exhibits[0].lines.join("\n"))));
  const launcher = new JavaLauncher(jdk, student);

  function run(only?: number, limitMs = DEADLINE_MS, purpose?: "game") {
    let output = "";
    const words = only === undefined ? ["Main"] : ["Main", `${only}`];
    const onOutput = (text: string) => output += text;
    return launcher.run(
      { words, classPath, files: {}, limitMs, signal, onOutput, purpose },
      async (run) => {
        await run.child.wait(DEADLINE_MS);
        const lines = output.trimEnd().split(/\r?\n/);
        const { status, errors } = run.child;
        const outcomes = Object.fromEntries(attempts.map((code, i) => [code, lines[i]]));
        return {
          outcomes,
          output,
          errors,
          status,
          refusals: run.refusals(),
          reported: run.reported(),
        };
      },
    );
  }
  return { run, major: parseInt(jdk.version.replace(/^1\./, "")) };
}

/** Each attempt, with the one outcome that all of them should have. */
export function each(outcome: string, ...attempts: string[]) {
  return Object.fromEntries(attempts.map((code) => [code, outcome]));
}
