import assert from "node:assert/strict";
import { Game } from "../../../lib/game.ts";
import { Position } from "../../../lib/model/position.ts";
import {
  agreesWithRules,
  meetEveryRule,
  vouchFor,
} from "../../../lib/verification/games/following/agreement.ts";
import type { RetracedGame } from "../../../lib/verification/games/following/retrace.ts";
import { REPEATED } from "../../../lib/verification/games/game_cases.ts";
import type { Run } from "../../../lib/verification/games/play/player.ts";
import { FIRST_MOVE, gameWith, LEVEL, RIGHT_GAME } from "./listed_calls.ts";

function showing(changes: object) {
  const board = [["#", "0", "-2"], ["#", "#", "#"]];
  return { results: { moves: 3, score: -3, board, ...changes } } as Partial<Run>;
}

const GAMES: [what: string, agrees: boolean, calls: string, shown?: Partial<Run>][] = [
  ["keeps the rules", true, RIGHT_GAME, showing({})],
  ["shows other moves", false, RIGHT_GAME, showing({ moves: 4 })],
  ["shows another score", false, RIGHT_GAME, showing({ score: 0 })],
  ["shows another board", false, RIGHT_GAME, showing({ board: LEVEL.board })],
  ["shows nothing", false, RIGHT_GAME, { kind: "timeout" }],
  ["throws a direction away", false, `draw 7; ${RIGHT_GAME}`],
  ["stops early", false, `${FIRST_MOVE}; show -1 1 10`],
  ["gives DisplayResults other moves", false, RIGHT_GAME.replace("-3 3", "-3 4"), showing({})],
];

for (const [what, agrees, calls, shown] of GAMES) {
  Deno.test(`agreesWithRules() is ${agrees} for a game that ${what}`, () => {
    assert.equal(agreesWithRules(gameWith(calls, shown)), agrees);
  });
}

Deno.test("vouchFor() needs a right step after that square, and no wrong one", () => {
  const right = gameWith(RIGHT_GAME);
  const sentBack = gameWith(`${FIRST_MOVE}; draw 3; move 3 00 10`);
  assert.deepEqual(["-1", "-2", "-3"].map((one) => vouchFor(one, [right])), [true, false, false]);
  assert.equal(vouchFor("-1", [right, sentBack]), false);
  assert.equal(vouchFor("-1", [gameWith(RIGHT_GAME, showing({ score: 0 }))]), false);
  assert.equal(vouchFor("#", [right, sentBack]), true);
});

/** Start is at (0, 1), and the Exit at (3, 2). Each move is a direction, a square and a place. */
const MOVES = ["0 -4 00", "1 0 10", "2 0 22", "3 # 31", "4 # 01", "5 -4 00", "6 -4 00", "7 -4 00"];
const IGNORED = ["0 01", "1 31", "2 10", "3 13"];

function gameOf(moves: string[], ignored: string[] = []) {
  const parts = (list: string[]) => list.map((one) => one.split(" "));
  return {
    run: { gameCase: REPEATED },
    rules: new Game(REPEATED.level, () => 0),
    moves: parts([...moves, "0 -5 32"]).map(([way, square, at]) => (
      { direction: Number(way), square, row: Number(at![0]), column: Number(at![1]) }
    )),
    ignored: parts(ignored).map(([way, at]) => (
      { direction: Number(way), position: new Position(Number(at![0]), Number(at![1])) }
    )),
  } as RetracedGame;
}

Deno.test("meetEveryRule() needs each rule to have been met before a game's last move", () => {
  const meets = (moves: string[], ignored = IGNORED) =>
    meetEveryRule([gameOf(moves, ignored), gameOf([])]);
  const changed = (from: string, to: string) => MOVES.map((move) => move.replace(from, to));
  assert.ok(meets(MOVES));
  const lacking = {
    "a penalty": changed("-4", "#"),
    "a second 0": changed("1 0", "1 -4"),
    "a cleared square": changed("3 #", "3 -4"),
    "a step onto Start": changed("01", "00"),
    "the Exit's row": changed("31", "21"),
    "the Exit's column": changed("22", "20"),
    "up": MOVES.slice(1),
    "down-left": MOVES.slice(0, -1),
  };
  for (const [what, moves] of Object.entries(lacking)) assert.ok(!meets(moves), what);
  for (const i of IGNORED.keys()) assert.ok(!meets(MOVES, IGNORED.toSpliced(i, 1)), IGNORED[i]);
});

Deno.test("meetEveryRule() needs two different walks on one board", () => {
  const [whole, other] = [gameOf(MOVES, IGNORED), gameOf([])];
  assert.ok(!meetEveryRule([whole, whole]));
  assert.ok(
    !meetEveryRule([whole, { ...other, run: { ...other.run, gameCase: { ...REPEATED } } }]),
  );
});
