// What it means to start a solution once. `java_launcher.ts` does it for Java, behind the fence.

import { describeFileError } from "../../disk/file_error.ts";
import { CannotRun } from "../finding.ts";
import type { Refusal } from "../refusal.ts";
import { Child, type ChildOptions } from "./child.ts";
import { type Files, withRunFolder, writeFiles } from "./scratch.ts";

/** What one run needs. */
export interface Order extends Pick<ChildOptions, "signal" | "onOutput"> {
  /** What its folder holds when it starts. */
  files: Files;
}

export interface Launched {
  child: Child;
  /** Its current folder. */
  folder: string;
  /** The names that were in that folder when it started. */
  givenNames: string[];
  refusals(): Refusal[];
  /** The lines that our own Java has written about it. A command has none. */
  reported(): object[];
}

/**
 * Starts a program in a new folder, and lends it to `use`. Both are gone afterwards. It may have
 * to wait its turn, so a clock must start in `use`.
 */
export type Launcher = <T>(order: Order, use: (launched: Launched) => Promise<T>) => Promise<T>;

/** A command is the user's own, so it runs with the user's rights. */
export function commandLauncher(command: string[], scratch: string): Launcher {
  return ({ files, ...options }, use) =>
    withRunFolder(scratch, async ({ own: folder }) => {
      writeFiles(folder, files);
      // Python would leave a cache in the solution's folder.
      const env = { PYTHONDONTWRITEBYTECODE: "1" };
      const child = start(command, { ...options, folder, env });
      try {
        const givenNames = Object.keys(files);
        return await use({ child, folder, givenNames, refusals: () => [], reported: () => [] });
      } finally {
        await child.end();
      }
    });
}

function start(command: string[], options: ChildOptions): Child {
  try {
    return new Child(command, options);
  } catch (error) {
    throw new CannotRun(
      `Cannot start ${command[0]}: ${describeFileError(error)}.`,
      "Give a program that is on the PATH, or its path; a script needs its interpreter before it.",
    );
  }
}
