import assert from "node:assert/strict";
import { retrace } from "../../../lib/verification/games/following/retrace.ts";
import { FIRST_MOVE, gameWith, RIGHT_GAME, runWith, TO_EXIT } from "./listed_calls.ts";

const ON_ZERO = "draw 3; move 3 00; score 0 01";

/** Each difference is its kind, and then the method of the last call that had it right. */
const GAMES: [what: string, calls: string, differences: string][] = [
  ["keeps the rules", RIGHT_GAME, ""],
  ["ignores a step off the board", `draw 0; move 0 00; ${RIGHT_GAME}`, ""],
  ["ignores the same step twice", `draw 0; move 0 00; draw 0; move 0 00; ${RIGHT_GAME}`, ""],
  ["goes back after a 0", `${ON_ZERO}; draw 1; move 1 00 01`, ""],
  ["tries a move on a copy", RIGHT_GAME.replace("move 1 00", "move 1 00; move 1 00"), ""],
  ["draws ahead", `draw 1; draw 3; move 1 00; move 3 10 10`, ""],
  ["has directions of its own", "move 1 00; move 3 10 10", ""],
  ["tests itself first", `move 1 11 01 02; ${RIGHT_GAME}`, ""],
  ["adds up the changes by itself", RIGHT_GAME.replace("score -1", "score 0"), ""],
  ["clears late, but shows the right board", RIGHT_GAME.replace("3 10 10", "3 10"), ""],
  ["stays on a 0", `${ON_ZERO}; draw 1; move 1 01 01`, "wrong place, Calc"],
  ["goes astray, and so plays another game", "draw 1; move 1 01; score 5 11", "wrong place, Read"],
  ["begins elsewhere", "draw 1; move 1 01", "wrong place, Read"],
  ["moves after a step off the board", "draw 0; move 0 00; draw 1; move 1 01", "wrong place, Move"],
  ["draws once", `draw 0; ${"move 0 00; ".repeat(3)} move 0 00`, "no new draw, Move"],
  ["moves twice", "draw 1; move 1 00; move 1 10", "no new draw, Move"],
  ["changes the direction", "draw 1; move 2 00", "other direction, Gene"],
  ["has a direction that is none", "draw 8; move 8 00", "other direction, Gene"],
  ["goes on from the Exit", `${TO_EXIT}; draw 0; move 0 12 10 12`, "after the Exit, Calc"],
  ["leaves a penalty", `${FIRST_MOVE}; draw 3; move 3 10`, "wrong board, Calc"],
  [
    "has changed another square before it scores",
    "draw 1; move 1 00; score 0 10 02; draw 3; move 3 10 10 02",
    "wrong board, Move",
  ],
  ["scores before it moves", "score 0 00; draw 1; move 1 00", "scores no move, Read"],
  [
    "scores a step off the board",
    `${FIRST_MOVE}; draw 1; move 1 10 10; score -1 10 10`,
    "scores no move, Move",
  ],
  ["scores twice", `${FIRST_MOVE}; score -1 10`, "scores no move, Calc"],
  ["scores where it was", "draw 1; move 1 00; score 0 00", "scores elsewhere, Move"],
  ["clears before it scores", "draw 1; move 1 00; score 0 10 10", "cleared too soon, Move"],
  ["begins with a point", "draw 1; move 1 00; score 1 10", "wrong score, Read"],
  [
    "loses its score",
    `${TO_EXIT.replace("score -1", "score 0")}; show 0 3 10 12`,
    "wrong score, Calc",
  ],
  ["shows another score", `${TO_EXIT}; show 7 3 10 12`, "wrong score, Calc"],
  ["stops before the Exit", `${FIRST_MOVE}; show -1 1 10`, "ends early, Calc"],
  ["leaves the Exit", `${TO_EXIT}; show -3 3 10`, "wrong board, Calc"],
  ["swaps the figures", `${TO_EXIT}; show 3 -3 10 12`, "swapped figures, Calc"],
  ["shows its moves as its score too", `${TO_EXIT}; show 3 3 10 12`, "wrong score, Calc"],
  ["counts wrongly", `${TO_EXIT}; show -3 4 10 12`, "wrong count, Read"],
];

for (const [what, calls, differences] of GAMES) {
  Deno.test(`retrace() on a program that ${what}`, () => {
    const found = gameWith(calls).differences
      .map(({ kind, lastRight }) => `${kind}, ${lastRight?.method.slice(0, 4)}`);
    assert.equal(found.join("; "), differences);
  });
}

Deno.test("retrace() counts each step off the board that has a direction of its own", () => {
  const ignoredIn = (calls: string) => gameWith(calls).ignored.length;
  assert.equal(ignoredIn("draw 0; move 0 00; draw 0; move 0 00"), 2);
  assert.equal(ignoredIn("draw 0; move 0 00; move 0 00"), 1);
});

Deno.test("retrace() gives nothing for a program that never calls MoveWarrior on our board", () => {
  assert.equal(retrace(runWith("draw 1; score 0 10")), undefined);
  const onOwnBoard = runWith("move 1 00");
  Object.assign(onOwnBoard.calls![1]!, { board: [["#"]] });
  assert.equal(retrace(onOwnBoard), undefined);
});

Deno.test("retrace() takes no board that is shown on the way for the results", () => {
  assert.deepEqual(gameWith(`${FIRST_MOVE}; show -1 1 10; draw 3; move 3 10 10`).differences, []);
  assert.deepEqual(gameWith(`${FIRST_MOVE}; show -1 1 10`, { kind: "timeout" }).differences, []);
});
