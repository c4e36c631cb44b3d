import assert from "node:assert/strict";
import { PLAIN } from "../../../lib/verification/own_tests/conditions.ts";
import { Referee } from "../../../lib/verification/own_tests/referee.ts";
import type { Attempt, Round } from "../../../lib/verification/own_tests/test_jvm.ts";
import { CRASHES, resultOf } from "./pretend_suite.ts";

/** Its rounds go wrong in these ways in turn, and then well. */
function refereeWith(...attempts: Partial<Attempt>[]) {
  const rounds: Round[] = [];
  const attempt = (round: Round) =>
    Promise.resolve({
      results: [],
      slowestMs: 0,
      written: [],
      ...attempts[rounds.push(round) - 1],
    });
  return { referee: new Referee(attempt, 10_000), rounds };
}

const hang = (name: string) => ({ stopper: resultOf(name, CRASHES), doubt: name });

Deno.test("a test is blamed for a hang only if it is seen twice, and is then left out", async () => {
  const blamedAfter = async (...names: string[]) =>
    (await refereeWith(...names.map(hang)).referee.run(PLAIN)).round.leftOut;
  assert.deepEqual(await blamedAfter("a"), []);
  assert.deepEqual(await blamedAfter("a", "b"), []);
  assert.deepEqual(await blamedAfter("a", "b", "a"), ["A#a"]);
});

Deno.test("a round gives no answer after the same trouble twice, or after nine hangs", async () => {
  const trouble = { trouble: "Java ended.", doubt: "ended" };
  await refereeWith(trouble).referee.run(PLAIN);
  await assert.rejects(refereeWith(trouble, trouble).referee.run(PLAIN), /Java ended/);
  const hangs = (count: number) => [..."aabbccddeeffgghhii".slice(0, 2 * count)].map(hang);
  assert.equal((await refereeWith(...hangs(8)).referee.run(PLAIN)).results.length, 8);
  await assert.rejects(refereeWith(...hangs(9)).referee.run(PLAIN), /Over 8/);
});

Deno.test("later rounds give a test ten times as long as the slowest took, within bounds", async () => {
  for (const [slowestMs, hangMs] of [[1, 2000], [900, 9000], [4000, 20_000]]) {
    assert.equal((await refereeWith({ slowestMs }).referee.runFirst(PLAIN)).round.hangMs, hangMs);
  }
});

Deno.test("a test that hangs is tried again with other methods, but not with other line ends", async () => {
  const { referee, rounds } = refereeWith(hang("a"), hang("a"));
  await referee.runFirst(PLAIN);
  await referee.runFirst({ ...PLAIN, lineEnd: "\r\n" });
  await referee.runFirst({ ...PLAIN, replaced: ["MoveWarrior"] });
  assert.deepEqual(rounds.slice(-2).map(({ leftOut }) => leftOut), [["A#a"], []]);
});
