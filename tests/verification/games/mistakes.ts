// Mistakes that student_game.ts can make, with the one check that each must fail.

import assert from "node:assert/strict";
import { fullReport } from "../../../lib/verification/report/text.ts";
import { hasPassed } from "../../../lib/verification/verdict.ts";
import { screenLines } from "../../support/verify.ts";
import { verdictWith } from "../report/verdicts.ts";
import { messageOf, verdictOn, withStatus } from "./pretend_games.ts";

/** `step` is what the report says if the calls were followed, where they can show the mistake. */
const MISTAKES: [habits: string, check: string, seen: RegExp, step?: RegExp][] = [
  ["ignoresExit", "exit", /although the answer was "exit"/],
  ["narrow", "columns", /%5s/],
  ["tabs", "result-file", /tabs/],
  ["writesFirstBoard", "result-file", /before the game/],
  ["plusOne", "score", /the rules give/, /^(?!.*Main\.java)/],
  ["subtracts", "score", /the rules give/, /^(?!.*Main\.java)/],
  [
    "startsAtOne",
    "score",
    /the rules give/,
    /first move the score should be 0, .*:12 gives 1 to Calc/,
  ],
  ["countsReturn", "score", /the rules give/, /:20 gives .*returns to Start.*ruling/],
  ["countsIgnored", "score", /the rules give/, /:20 gives .*led off the board/],
  ["ignoresPath", "path", /did not play the board in that file/, /:5 gives board\.dat to Read/],
  ["swapsFigures", "board", /each takes a move/, /:20 gives .* as the score, .*score first/],
  ["keepsPenalties", "board", /Exit at .* still holds/, /should now be #\. But Main\.java:11/],
  ["keepsZeros", "board", /no 0 was cleared/, /on the 0 at .*should now be #/],
  ["skipsExit", "board", /still holds/, /should now be #\. But Main\.java:20.*Exit is scored/],
  ["swapsHeader", "board", /still holds/, /^(?!.*Main\.java)/],
  ["endsInRow", "board", /still holds/, /the Exit is at .* But Main\.java:20 shows the results/],
  ["countsOnlyClear", "board", /each takes a move/, /only the moves onto a #.*ruling/],
  ["marksExit", "board", /is now W/, /Main\.java:20 gives DisplayResults a board with W there/],
  ["squareOnly", "shapes", /rows used somewhere for the number of columns/],
  ["fixedSeed", "random", /seed fixed/],
  ["scoresIgnored", "edges", /should change nothing/, /earns nothing\. But Main\.java:12 scores/],
  ["clamps", "edges", /should change nothing/, /^(?!.*Main\.java)/],
  ["beginsInCorner", "walk", /16x16/, /begin at Start, .*:11 moves on from \(0, 0\)/],
  ["noReturn", "walk", /16x16/, /should be back at Start, .* But Main\.java:11 moves on/],
  ["returnsToOrigin", "walk", /16x16/, /should be back at Start, .*moves on from \(0, 0\)/],
  ["penaltyReturns", "walk", /16x16/, /should stay there\..*went wrong between/],
  ["returnsOn=-7", "walk", /16x16 board full of -7/, /on the -7 .*should stay there/],
  ["wraps", "walk", /16x16/, /^(?!.*Main\.java)/],
  ["neverSeven", "walk", /16x16/],
  ["rounds", "walk", /16x16/],
  ["logs swapsSteps", "replay", /own directions.*row and the column are swapped/],
  ["logs slides", "replay", /own directions.*fully ignored/],
  ["logs nine", "replay", /"8" is not a direction/],
];

/** Each mistake without its calls, and then with them where they may make a difference. */
export const CASES = MISTAKES.flatMap(([habits, check, seen, step]) => {
  const followed = { habits: `followed ${habits}`, check, words: step ?? seen };
  return [
    { habits, check, words: seen },
    ...step || /^(ignores|fixed)/.test(habits) ? [followed] : [],
  ];
});

export async function checkCaught(
  { habits, check, words }: typeof CASES[number],
  verdicts: number,
) {
  let [caught, explained] = [0, 0];
  for (let seed = 0; seed < verdicts; seed++) {
    const verdict = await verdictOn(habits, seed);
    assert.ok(verdict.runs <= 75);
    if (withStatus(verdict, "fail") === check && !hasPassed(verdict)) caught++;
    if (words.test(messageOf(verdict, check))) explained++;
    const report = fullReport({ ...verdictWith(), checks: verdict.checks }, {
      width: 80,
      hasColor: false,
    });
    assert.ok(check === "replay" || screenLines(report) <= 23, report);
  }
  assert.ok(
    caught >= 0.99 * verdicts && explained >= 0.9 * verdicts,
    `caught ${caught}, explained ${explained}: ${messageOf(await verdictOn(habits, 0), check)}`,
  );
}
