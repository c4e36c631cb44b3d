import { dirname, join } from "node:path";

/** A new folder that is removed after its test. */
export class Scratch {
  readonly folder = Deno.realPathSync(Deno.makeTempDirSync());
  /** What ends each process of the test, whether it passes or fails. */
  readonly cleanUps: (() => Promise<void>)[] = [];

  path(name: string) {
    return join(this.folder, name);
  }

  write(name: string, content: string | Uint8Array) {
    Deno.mkdirSync(dirname(this.path(name)), { recursive: true });
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.writeFileSync(this.path(name), bytes);
    return this.path(name);
  }

  read(name: string) {
    return Deno.readTextFileSync(this.path(name));
  }

  names() {
    return [...Deno.readDirSync(this.folder)].map((entry) => entry.name).sort();
  }
}

type Body = (scratch: Scratch) => void | Promise<void>;
/** `unix` is for links, pipes and signals. */
export type Need = keyof typeof HAS;

/** Where Debian's junit5 puts it. */
export const JUNIT = "/usr/share/java/junit-platform-console-standalone.jar";

const HAS = {
  run: () => isGranted("run"),
  cores: () => navigator.hardwareConcurrency > 1,
  unix: () => Deno.build.os !== "windows",
  windows: () => Deno.build.os === "windows",
  jdk: () => runs("javac", "-version"),
  jdk9: () => runs("javac", "--version"),
  jdk25: () => runs("javac", "--release", "25", "--version"),
  junit: () => runs("javac", "-version") && runs("test", "-f", JUNIT),
  /** Linux's `script`, which gives a program a real terminal. */
  script: () => runs("script", "--version"),
};

const answers = new Map<Need, boolean>();

/** It asks only once, since to start javac takes a while. */
function has(need: Need) {
  if (!answers.has(need)) answers.set(need, HAS[need]());
  return answers.get(need)!;
}

function runs(program: string, ...args: string[]) {
  try {
    return new Deno.Command(program, { args }).outputSync().success;
  } catch {
    return false;
  }
}

export function isGranted(name: "read" | "write" | "run") {
  return Deno.permissions.querySync({ name }).state === "granted";
}

/** A test that uses files. It is ignored where it lacks a permission, as in a bare `deno test`. */
export function fileTest(name: string, body: Body, needs: Need[] = []) {
  const canRun = isGranted("read") && isGranted("write") && needs.every(has);
  Deno.test({
    name,
    ignore: !canRun,
    async fn() {
      const scratch = new Scratch();
      try {
        await body(scratch);
      } finally {
        for (const cleanUp of scratch.cleanUps) await cleanUp();
        Deno.removeSync(scratch.folder, { recursive: true });
      }
    },
  });
}
