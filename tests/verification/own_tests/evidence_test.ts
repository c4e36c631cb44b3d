// The rule for the points of tests.

import assert from "node:assert/strict";
import { METHOD_NAMES } from "../../../lib/verification/method_names.ts";
import { type Conditions, PLAIN } from "../../../lib/verification/own_tests/conditions.ts";
import { SPOILS } from "../../../lib/verification/own_tests/spoils.ts";
import type { Round } from "../../../lib/verification/own_tests/test_jvm.ts";
import {
  codeOf,
  CRASHES,
  FAILS,
  failsIf,
  LATE,
  marked,
  PASSES,
  type Test,
  testOf,
} from "./pretend_suite.ts";

const ALL = testOf(...METHOD_NAMES);
const NO_CHECK = { code: codeOf("void t() { call(); }") };
const SCORE = "CalculateWarriorScore";
const WITH_OURS: Conditions = { ...PLAIN, replaced: [SCORE] };
const CORRECTED: Conditions = { ...PLAIN, corrected: [SCORE] };

async function pointsOf(t: Test, more = {}) {
  return (await marked({ t }, more)).points;
}

Deno.test("each method is spoiled in two ways, and each way earns half of its share", async () => {
  assert.deepEqual([await pointsOf(ALL), await pointsOf(() => PASSES)], [10, 0]);
  for (const name of METHOD_NAMES) {
    const ways = SPOILS.filter(({ method }) => method === name);
    const { points, methods } = await marked({
      t: failsIf(({ spoil }) => spoil && spoil !== ways[1]),
    });
    const lacking = methods.filter(({ gap }) => gap).map((one) => one.name);
    assert.deepEqual([ways.length, points, lacking], [2, 9, [name]]);
  }
});

Deno.test("trouble in any round leaves the points open, and is never a catch", async () => {
  let count = 0;
  await marked({ t: ALL }, {}, () => (count++, {}));
  for (let bad = 0; bad < count; bad++) {
    let rounds = 0;
    const extra = () => rounds++ === bad ? { trouble: "Java ended." } : {};
    await assert.rejects(marked({ t: ALL }, {}, extra), /Java ended/);
  }
});

Deno.test("a test that is late or not run in any one round earns the same, or leaves it open", async () => {
  const weak = failsIf(({ spoil }) => spoil && SPOILS.indexOf(spoil) % 2 === 0);
  let count = 0;
  await pointsOf((round) => (count++, weak(round)));
  for (const lost of [LATE, undefined]) {
    for (let bad = 0; bad < count; bad++) {
      let rounds = 0;
      const points = await pointsOf((round) => rounds++ === bad ? lost : weak(round));
      assert.equal(points, null, `round ${bad}`);
    }
  }
});

Deno.test("a late test leaves nothing open that another has earned", async () => {
  assert.equal((await marked({ t: ALL, slow: () => LATE })).points, 10);
});

Deno.test("repeats that are cut short leave open only what that test would earn", async () => {
  const draws = testOf("GenerateDirection");
  const cutShort = await marked({ draws, t: testOf(SCORE) }, { repeatMs: -1 });
  assert.deepEqual([cutShort.points, /tried draws in full/.test(cutShort.seen)], [null, true]);
  const idle = failsIf(() => false);
  assert.equal((await marked({ idle, t: testOf(SCORE) }, { repeatMs: -1 })).points, 2);
});

Deno.test("a test that fails with one seed in 60 earns nothing, whatever its first did", async () => {
  for (const seed of [undefined, 1, 60]) {
    const t = failsIf((round) => round.spoil || round.seed === seed || round.seed === 30);
    const { points, byChance } = await marked({ t });
    assert.deepEqual([points, byChance], [0, ["t"]]);
  }
  assert.equal(await pointsOf(failsIf(({ spoil, seed }) => spoil || seed === 60)), 0);
  assert.equal(await pointsOf(failsIf(({ spoil, seed }) => spoil || seed === 61)), 10);
});

Deno.test("only the tests that draw are repeated, and repetitions count as repeats", async () => {
  const seeds = { plain: 0, repeated: 0, other: 0 };
  const counting = (name: keyof typeof seeds, more: object): Test => ({ seed }) => {
    if (seed) seeds[name]++;
    return more;
  };
  await marked({
    plain: counting("plain", {}),
    repeated: counting("repeated", { times: 20 }),
    other: counting("other", { calls: [SCORE] }),
  });
  assert.deepEqual(seeds, { plain: 60, repeated: 3, other: 0 });
});

Deno.test("a test that needs another before it is not taken for one of chance", async () => {
  const t = failsIf(({ spoil, leftOut }) => spoil || leftOut?.includes("A#first"));
  assert.equal((await marked({ first: () => ({ calls: [] }), t })).points, 10);
});

Deno.test("a test that stops passing after some rounds earns nothing", async () => {
  for (const passes of [1, 2, 3]) {
    let rounds = 0;
    const { points, gaps } = await marked({
      t: failsIf(() => rounds++ >= passes, { calls: [SCORE] }),
    });
    assert.deepEqual([points, gaps[4]], [0, "t fails when run a second time."]);
  }
});

Deno.test("a failed assertion counts whatever the source says, and a crash only with a check", async () => {
  const crashing: Test = ({ spoil }) => spoil ? CRASHES : PASSES;
  assert.equal(await pointsOf(ALL, NO_CHECK), 10);
  assert.equal(await pointsOf(crashing, NO_CHECK), 0);
  assert.equal(await pointsOf(crashing, { code: codeOf("void t() { assert a; }") }), 10);
  assert.equal(
    await pointsOf((round) => round.spoil === SPOILS[3] ? FAILS : crashing(round), NO_CHECK),
    10,
  );
});

Deno.test("a class whose set-up fails has caught it, and a skipped test has not", async () => {
  const pointsIf = (spoiled: object) => pointsOf(({ spoil }) => spoil ? spoiled : PASSES);
  assert.equal(await pointsIf({ ...FAILS, id: "A" }), 10);
  assert.equal(await pointsIf({ outcome: "skipped" }), 0);
  const afterAll: Test = ({ spoil }) => spoil && { ...FAILS, id: "A" };
  assert.equal((await marked({ t: () => PASSES, afterAll })).points, 10);
  assert.equal(await pointsIf({ outcome: "skipped", id: "A" }), 0);
  assert.equal(await pointsIf({ ...FAILS, id: "A/" }), null);
});

Deno.test("a stub's test counts only if that stub makes it fail, and not another", async () => {
  const stubs: Conditions["replaced"] = ["ReadBoardFromFile", "MoveWarrior"];
  const plan = { stubs, conditions: [{ ...PLAIN, replaced: stubs }] };
  const t = failsIf(({ spoil, replaced }) => spoil || !replaced.includes(stubs[0]!));
  assert.equal(
    (await marked({ t }, plan)).gaps.join(),
    ",,,t passes on your method, which earns nothing.,,",
  );
  assert.equal(
    await pointsOf((round) => round.replaced.length < 2 ? LATE : ALL(round), plan),
    null,
  );
});

Deno.test("a file that was handed in cannot cover for the writer, or catch it", async () => {
  const plan = { conditions: [{ ...PLAIN, files: { "out.dat": "", "in.dat": "" } }] };
  const pointsWith = async (t: Test) =>
    (await marked({ t }, plan, () => ({ written: ["out.dat"] }))).points;
  const isOnlyIn = ({ files }: Round) => Object.keys(files).join() === "in.dat";
  assert.equal(await pointsWith(failsIf((round) => round.spoil && isOnlyIn(round))), 2);
  assert.equal(await pointsWith(failsIf(isOnlyIn)), 0);
  assert.equal(await pointsWith((round) => isOnlyIn(round) && !round.spoil ? LATE : PASSES), null);
  assert.equal(
    await pointsWith(({ spoil, files }) => spoil && "out.dat" in files ? CRASHES : PASSES),
    10,
  );
});

Deno.test("a broken class leaves the points open, unless the others have earned them all", async () => {
  const broken: Test = () => ({ id: "B", outcome: "broken", calls: [] });
  assert.equal((await marked({ broken, t: ALL })).points, 10);
  assert.equal((await marked({ broken, t: testOf(SCORE) })).points, null);
});

Deno.test("a test may be sound under any conditions, which are tried only if they may help", async () => {
  const conditions = [PLAIN, { ...PLAIN, lineEnd: "\r\n" }];
  assert.equal(
    await pointsOf(failsIf(({ spoil, lineEnd }) => spoil || lineEnd === "\n"), { conditions }),
    10,
  );
  const onWindows = failsIf(({ spoil, lineEnd }) => spoil || lineEnd === "\n");
  assert.equal((await marked({ onWindows, t: testOf(SCORE) }, { conditions })).points, 10);
  const lineEnds = new Set<string>();
  const tests = { t: ALL, skeleton: () => FAILS, skipped: () => ({ outcome: "skipped" as const }) };
  const code = codeOf("void skeleton() { fail(); }");
  await marked(tests, { conditions, code }, ({ lineEnd }) => (lineEnds.add(lineEnd), {}));
  assert.deepEqual([...lineEnds], ["\n"]);
});

Deno.test("a class whose set-up needs other conditions is judged by its tests", async () => {
  const t: Test = (round) => round.lineEnd === "\n" ? { ...CRASHES, id: "A", name: "A" } : PASSES;
  const { gaps } = await marked({ t }, { conditions: [PLAIN, { ...PLAIN, lineEnd: "\r\n" }] });
  assert.match(gaps[0]!, /^t does not fail/);
});

Deno.test("a test that expects its author's slip earns nothing, and is told what it expected", async () => {
  const isRightCode = ({ replaced, corrected }: Round) => replaced.length + corrected.length > 0;
  const plan = { conditions: [WITH_OURS, CORRECTED] };
  const slip = await marked(
    { t: failsIf(isRightCode, { calls: [SCORE], message: "expected 8" }) },
    plan,
  );
  assert.match(slip.gaps[4]!, /^t passes only because your method is wrong\..* expected 8$/);
  assert.deepEqual([slip.points, slip.methods[4]!.gap!.forMarker], [0, undefined]);

  const never = await marked({ t: () => FAILS }, plan);
  assert.match(never.gaps[4]!, /^t fails on right code/);
  assert.match(never.methods[4]!.gap!.forMarker!, /and on our right one/);
  const hangsOnOwn = (round: Round) => isRightCode(round) ? {} : { trouble: "Java ended." };
  assert.equal((await marked({ t: () => FAILS }, plan, hangsOnOwn)).points, 0);
});

Deno.test("a test that needs what the exercise allows earns, with a note only if we cannot tell", async () => {
  const t = failsIf(({ spoil, replaced }) => spoil || replaced.length > 0, {
    calls: [SCORE, "MoveWarrior"],
  });
  const corrected = await marked({ t }, { conditions: [WITH_OURS, CORRECTED] });
  assert.deepEqual([corrected.points, /Points were/.test(corrected.forMarker!)], [3, false]);
  const plan = { conditions: [WITH_OURS, { ...PLAIN, doubted: WITH_OURS.replaced }] };
  assert.match((await marked({ t }, plan)).forMarker!, /^Points were given for t,/);
  assert.equal((await marked({ t, sure: testOf(SCORE, "MoveWarrior") }, plan)).forMarker, "");
});

Deno.test("the marker is told if several methods earn their share from too few tests", async () => {
  const noteOn = async (tests: Record<string, Test>) => (await marked(tests)).forMarker!;
  const both = testOf("MoveWarrior", SCORE);
  const read = testOf("ReadBoardFromFile");
  assert.match(
    await noteOn({ both, read }),
    /^MoveWarrior, CalculateWarriorScore do not .* from both\.$/,
  );
  assert.equal(await noteOn({ both, read, move: testOf("MoveWarrior") }), "");
  assert.match(await noteOn({ a: ALL, b: ALL }), /^Read.*Results do not .* from a, b\.$/);
});

Deno.test("a test that has failed by chance earns nothing, however slow it is afterwards", async () => {
  const outcomes = [PASSES, PASSES, FAILS];
  assert.equal(await pointsOf(() => outcomes.shift() ?? LATE), 0);
});
