import assert from "node:assert/strict";
import { addGame, emptyTally, mergeTally } from "../../lib/simulation/tally.ts";

function tallyOf(...games: [number: number, score: number][]) {
  const tally = emptyTally(Uint32Array.of(0, games.length));
  for (const [number, score] of games) addGame(tally, number, 20, score);
  return tally;
}

Deno.test("mergeTally() leaves a tie with the lowest game number, in any order", () => {
  const parts =
    () => [tallyOf([0, 3], [2, 9], [4, -1], [6, 9]), tallyOf(), tallyOf([1, -1], [3, 9], [5, -1])];
  for (const tallies of [parts(), parts().reverse()]) {
    const { games, best, worst, hits } = tallies.reduce(mergeTally);
    assert.deepEqual([games, best.number, worst.number, [...hits]], [7, 2, 1, [0, 7]]);
  }
});
