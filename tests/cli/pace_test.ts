import assert from "node:assert/strict";
import { MOVES_BEFORE_KERNEL, playToExit } from "../../lib/cli/pace.ts";
import { Game } from "../../lib/game.ts";
import { playGame, seededDirections } from "../../lib/mod.ts";
import { generateLevel } from "../../lib/model/generate_level.ts";
import { isGranted } from "../support/scratch.ts";

const LONG = generateLevel({ rows: 90, columns: 110, obstacles: 6000, zeros: 4000 }, 1);

for (const seed of [7, undefined]) {
  const name = seed
    ? "playToExit() hands a long seeded game to the kernel, which ends it as playGame() does"
    : "playToExit() plays a long game that has no seed on the six functions";
  Deno.test(name, { ignore: !isGranted("read") }, async () => {
    const source = seededDirections(7);
    let draws = 0;
    const game = new Game(LONG, () => (draws++, source()));
    await playToExit(game, seed);

    const { moves, score, board } = game;
    assert.deepEqual({ moves, score, board }, playGame(LONG, seededDirections(7)));
    assert.deepEqual([game.isOver, game.warrior], [true, LONG.exit]);
    assert.ok(moves > 1.2 * MOVES_BEFORE_KERNEL && board.flat().includes("0"));
    assert.equal(draws < moves, seed !== undefined);
  });
}
