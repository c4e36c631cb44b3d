// Most of a small verdict's time goes to getting Java ready, so many tests share one run of verify.

import assert from "node:assert/strict";
import { jsonLines } from "./process.ts";
import { fileTest, type Need, type Scratch } from "./scratch.ts";
import { startVerify } from "./verify.ts";

/** A file may be made from the full path of its work's folder. */
type Files = Record<string, string | Uint8Array | ((folder: string) => string)>;

export interface Marked {
  /** As `--json` gives it. */
  verdict: ReturnType<typeof jsonLines>[number];
  report: string;
  /** The report on one line, for a test that does not care where its lines break. */
  words: string;
  row: string;
}

/** Returns a function that adds a test with its own piece of work. */
export function sharedRun(flags: string[] = [], needs: Need[] = ["jdk"]) {
  const works: Files[] = [];
  let all: Marked[] | undefined;
  // A --filter leaves this test out. Each test that it has chosen then marks only its own work.
  fileTest("verify changes no file of the work that follows", async (scratch) => {
    all = await markAll(scratch, works, flags);
  }, ["run", ...needs]);
  return (name: string, files: Files, check: (marked: Marked) => void) => {
    const index = works.push(files) - 1;
    fileTest(name, async (scratch) => {
      check(all?.[index] ?? (await markAll(scratch, [files], flags))[0]!);
    }, ["run", ...needs]);
  };
}

async function markAll(scratch: Scratch, works: Files[], flags: string[]) {
  const handedIn = new Map<string, Uint8Array>();
  const names = works.map((files, i) => {
    for (const [path, file] of Object.entries(files)) {
      const content = typeof file === "function" ? file(scratch.path(`w${i}`)) : file;
      const written = scratch.write(`w${i}/${path}`, content);
      handedIn.set(written, Deno.readFileSync(written));
    }
    return `w${i}`;
  });
  const running = startVerify(scratch, [...names, "--json", "--output=marks", ...flags]);
  // Each has a deadline of its own.
  for (const name of names) await running.until(new RegExp(`"solution":"${name}"`));
  const verdicts = jsonLines(await running.ended());
  // Some of the work tries to change a file in its own true folder.
  for (const [path, bytes] of handedIn) assert.deepEqual(Deno.readFileSync(path), bytes, path);
  const rows = scratch.read("marks/marks.csv").split("\r\n").slice(1);
  return names.map((name, i) => {
    const report = scratch.read(`marks/${name}.txt`).slice(`${name}\n\n`.length);
    return { verdict: verdicts[i], report, words: report.replace(/\s+/g, " "), row: rows[i]! };
  });
}
