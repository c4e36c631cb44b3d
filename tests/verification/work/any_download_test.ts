// For any mix of sites, uploads, folders and zips.

import assert from "node:assert/strict";
import { Random } from "../../../lib/model/random.ts";
import { toolsIn, verifyJava } from "../../../lib/verification/solution.ts";
import { handedInAt } from "../../../lib/verification/submissions/handed_in.ts";
import { workIn } from "../../../lib/verification/work/work.ts";
import type { Files } from "../../support/entries.ts";
import { STARTER, workOf } from "../../support/java_sketches.ts";
import { fileTest } from "../../support/scratch.ts";
import { zipOf } from "../../support/zip.ts";

type Naming = (name: string, id: number, day: number, file: string) => string;
const SITES: Record<string, Naming> = {
  Canvas: (name, id, day, file) => `${name}_${id}_900${day}_${file}`,
  Moodle: (name, id, _, file) => `${name}_${id}_assignsubmission_file/${file}`,
  Blackboard: (_, id, day, file) => `HW_3_${id}_attempt_2026-10-0${day}-08-00-00_${file}`,
  Brightspace: (name, id, day, file) => `${id}-7 - ${name} - ${day} October, 2026 926 AM/${file}`,
};
const NAMES = ["student", "team_1", ".dot", "Élève - B"];
const SETTINGS = {
  answers: [],
  timeoutMs: 1,
  signal: new AbortController().signal,
  onRun() {},
  replay: false,
  asksForPath: true,
  asksToStart: true,
};

/** Each file has a number of its own in its name, and an inner zip's files have it too. */
function maker(random: Random) {
  const pick = <T>(items: T[]) => items[random.below(items.length)]!;
  const paths: string[] = [];
  let count = 0;
  function file(path: string, depth: number): [string, string | Uint8Array] {
    const name = `n${count++}${pick(["", "_1_2_a", "_log_2026-09-18-23-10-11_a"])}`;
    if (depth < 2 && random.below(3) === 0) {
      const inner = Array.from({ length: 1 + random.below(3) }, () => {
        const folder = pick(["", "src/", "src/test/", ".history/"]);
        const [leaf, content] = file(`${path}${name}.zip/${folder}`, depth + 1);
        return [folder + leaf, content];
      });
      return [`${name}.zip`, zipOf(Object.fromEntries(inner))];
    }
    const [ending, content] = pick([
      [".java", workOf("Main", `int ${name.split("_")[0]};`)],
      [".java", workOf("Main", `int ${name.split("_")[0]};`)],
      [".java", STARTER],
      [".java", "public class Position { }"],
      [".java.txt", workOf("Main", "int text;")],
      [".pdf", ""],
      [".rar", ""],
      [".zip", "damaged"],
    ]);
    paths.push(path + name + ending);
    return [name + ending, content!];
  }
  return { pick, file, paths };
}

fileTest("every file has exactly one role, and no student is lost or invented", (scratch) => {
  for (let seed = 1; seed <= 60; seed++) {
    const random = new Random(seed);
    const { pick, file, paths } = maker(random);
    const site = pick(Object.keys(SITES));
    const files: Files = {};
    const pathsById = new Map<string, string[]>();
    for (let id = 101, last = id + 1 + random.below(3); id <= last; id++) {
      const name = pick(NAMES);
      for (let i = random.below(4); i >= 0; i--) {
        const [leaf, content] = file("", 0);
        files[SITES[site]!(name, id, 1 + random.below(3), leaf)] = content;
      }
      pathsById.set(`${id}`, paths.splice(0));
    }
    // Without one source or zip it is no download.
    files[SITES[site]!("first", 100, 1, "A.java")] = "";
    pathsById.set("100", ["A.java"]);
    const isZipped = random.below(2) === 0;
    if (isZipped) scratch.write(`${seed}.zip`, zipOf(files));
    else {for (const [path, content] of Object.entries(files)) {
        scratch.write(`${seed}/${path}`, content);
      }}

    const path = scratch.path(isZipped ? `${seed}.zip` : `${seed}`);
    const download = handedInAt([{ path }])[0]!.download!;
    const ids = download.submissions.map(({ id }) => id!.replace(/-7$/, ""));
    assert.deepEqual(
      [download.site, ids.toSorted()],
      [site, [...pathsById.keys()].sort()],
      `${seed}`,
    );
    for (const [i, { uploads }] of download.submissions.entries()) {
      // A zip that stays closed may still give its tests.
      const all = workIn(uploads).files;
      const isLent = (path: string) => all.some((zip) => path.startsWith(`${zip.path}/`));
      const placed = all.filter(({ path }) => !isLent(path))
        .map(({ path }) => path.replace(/^[^n/]*2026[^/]*\//, ""));
      const covers = (one: string, path: string) => `${path}/`.startsWith(`${one}/`);
      const own = pathsById.get(ids[i]!)!;
      for (const path of own) {
        assert.equal(placed.filter((one) => covers(one, path)).length, 1, `${seed}: ${path}`);
      }
      assert.ok(placed.every((one) => own.some((path) => covers(one, path))), `${seed}`);
    }
  }
});

fileTest("an error of our own leaves the points open", async (scratch) => {
  const work = { ...workIn([]), error: new RangeError("Too deep") };
  const verdict = await verifyJava(work, toolsIn(scratch.folder, SETTINGS.signal), SETTINGS);
  assert.match(
    `${verdict.methods[0]!.points} ${verdict.checks[0]!.seen}`,
    /^null .*error of its own/,
  );
});
