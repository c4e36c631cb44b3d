import assert from "node:assert/strict";
import { SWAP } from "../../../lib/verification/methods/method_points.ts";
import { conditionsFor } from "../../../lib/verification/own_tests/conditions.ts";
import type { MethodFinding } from "../../../lib/verification/verdict.ts";
import { verdictWith } from "../report/verdicts.ts";

const NO_DATA = { inFolder: {}, withClasses: {}, projectFolders: {}, namedFolders: {} };
const RIGHT = verdictWith().methods;

/** Each is what is replaced, corrected and doubted. A method goes by its first letter. */
function repairsFor(wrong: Record<string, Partial<MethodFinding>>) {
  const methods = RIGHT.map((one) =>
    wrong[one.name[0]!] ? { ...one, status: "fail" as const, ...wrong[one.name[0]!] } : one
  );
  return conditionsFor(NO_DATA, methods).filter(({ lineEnd }) => lineEnd === "\n").map((one) =>
    [one.replaced, one.corrected, one.doubted].map((names) =>
      names.map(([first]) => first).join("")
    )
      .join("/")
  );
}

Deno.test("a wrong method is replaced, and then corrected as far as we can tell its slip", () => {
  assert.deepEqual(repairsFor({}), ["//"]);
  assert.deepEqual(repairsFor({ M: { isOnlyMisnamed: true } }), ["//"]);
  assert.deepEqual(repairsFor({ M: { isStub: true } }), ["M//"]);
  assert.deepEqual(repairsFor({ M: { isStub: true }, C: {}, D: {} }), ["MCD//", "M/C/D"]);
  assert.deepEqual(repairsFor({ G: {}, M: { lost: [SWAP] }, C: {} }), ["GMC//", "/G/C"]);
});

Deno.test("tests get their own board under both names, or else the exercise's", () => {
  const filesWith = (inFolder: Record<string, string>) =>
    conditionsFor({ ...NO_DATA, inFolder }, RIGHT)[0]!.files;
  assert.deepEqual(filesWith({ "Board.dat": "own" }), { "Board.dat": "own", "board.dat": "own" });
  assert.match(filesWith({ "other.dat": "own" })["Board.dat"] as string, /^4 4\n0 2\n/);
});

Deno.test("the folders that the code names are made only in a second try", () => {
  const hasFolder = (namedFolders: Record<string, string>) =>
    conditionsFor({ ...NO_DATA, namedFolders }, RIGHT).map(({ files }) => "out/" in files);
  assert.deepEqual(hasFolder({ "out/": "" }), [false, true, false, true]);
  assert.equal(hasFolder({}).length, 2);
});
