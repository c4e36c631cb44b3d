import assert from "node:assert/strict";
import * as library from "../lib/mod.ts";

const SIX = [
  "readBoardFromFile",
  "writeBoardToFile",
  "generateDirection",
  "moveWarrior",
  "calculateWarriorScore",
  "displayResults",
];

Deno.test("mod.ts exports the six under both names, five more, and nothing else", () => {
  const exported = new Map(Object.entries(library));
  const javaNames = SIX.map((name) => name[0]!.toUpperCase() + name.slice(1));
  const others = ["Position", "parseBoard", "BoardError", "seededDirections", "playGame"];
  assert.deepEqual([...exported.keys()].sort(), [...SIX, ...javaNames, ...others].sort());
  SIX.forEach((name, i) => assert.equal(exported.get(name), exported.get(javaNames[i]!)));
});
