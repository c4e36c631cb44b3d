import assert from "node:assert/strict";
import { Game } from "../lib/game.ts";
import { playGame, seededDirections } from "../lib/mod.ts";
import { randomLevel } from "./support/boards.ts";

Deno.test("Game.step() plays the same game in strides as in single moves", () => {
  for (let seed = 0; seed < 50; seed++) {
    const game = new Game(randomLevel(seed), seededDirections(seed));
    for (let strides = 0; !game.isOver; strides++) {
      assert.equal(game.moves, strides * 7);
      game.step(7);
    }
    game.step();
    const { moves, score, board } = game;
    assert.deepEqual({ moves, score, board }, playGame(randomLevel(seed), seededDirections(seed)));
  }
});
