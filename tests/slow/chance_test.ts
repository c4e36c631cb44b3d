// How often chance makes the judging of whole games go wrong.

import assert from "node:assert/strict";
import { hasPassed } from "../../lib/verification/verdict.ts";
import { CASES, checkCaught } from "../verification/games/mistakes.ts";
import { verdictOn, withStatus } from "../verification/games/pretend_games.ts";

Deno.test("judgeGames() raises no false alarm in 1,000 verdicts, of at most 70 runs each", async () => {
  for (let seed = 0; seed < 1000; seed++) {
    const verdict = await verdictOn(seed % 10 === 0 ? "logs" : "", seed);
    assert.equal(withStatus(verdict, "fail") + withStatus(verdict, "skipped"), "", `seed ${seed}`);
    assert.ok(hasPassed(verdict) && verdict.runs <= 70);
  }
});

Deno.test("judgeGames() passes a seed from the clock's seconds, and skips edges", async () => {
  for (let seed = 0; seed < 100; seed++) {
    const verdict = await verdictOn("clockSeed", seed);
    assert.deepEqual([hasPassed(verdict), withStatus(verdict, "skipped")], [true, "edges"]);
  }
});

/** These fail in every game, so chance has no part in them. */
const EXACT = ["exit", "columns", "result-file", "path"];

/** The calls never clear a wrong step, so with them it has the same chances as without. */
function hasOwnChances({ habits, check }: typeof CASES[number]) {
  const isFollowedInVain = /^followed (clamps|wraps)/.test(habits);
  return !EXACT.includes(check) && !isFollowedInVain;
}

for (const mistake of CASES.filter(hasOwnChances)) {
  Deno.test(`judgeGames() fails ${mistake.habits} on ${mistake.check} alone, 99 times in 100`, async () => {
    // Only this one is missed often enough that 100 verdicts would measure luck.
    await checkCaught(mistake, mistake.habits.includes("clamps") ? 500 : 100);
  });
}

Deno.test("judgeGames() fails a mistake on any one penalty, 99 times in 100", async () => {
  for (const habit of ["returnsOn", "keeps"]) {
    let caught = 0;
    for (let seed = 0; seed < 200; seed++) {
      const verdict = await verdictOn(`followed ${habit}=-${1 + seed % 10}`, seed);
      if (withStatus(verdict, "fail") !== "") caught++;
    }
    assert.ok(caught >= 198, `${habit}: ${caught}`);
  }
});

Deno.test("judgeGames() passes calls that keep the rules, in at most 19 games", async () => {
  let quick = 0;
  for (let seed = 0; seed < 300; seed++) {
    const verdict = await verdictOn("followed", seed);
    assert.equal(withStatus(verdict, "fail") + withStatus(verdict, "skipped"), "", `seed ${seed}`);
    if (verdict.runs <= 19) quick++;
  }
  assert.ok(quick >= 297, `${quick}`);
});
