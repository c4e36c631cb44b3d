import assert from "node:assert/strict";
import { Game } from "../../lib/game.ts";
import { parseBoard, seededDirections } from "../../lib/mod.ts";
import { keysIn } from "../../lib/watch/keyboard.ts";
import { Playback } from "../../lib/watch/playback.ts";
import { endlessBoardText } from "../support/boards.ts";

const LEVEL = parseBoard(endlessBoardText());

function playbackAt(speed: number) {
  return new Playback(new Game(LEVEL, seededDirections(1)), speed);
}

Deno.test("Playback makes its speed in moves a second, however the time is cut", () => {
  for (const speed of [1, 8, 5000]) {
    const playback = playbackAt(speed);
    for (let i = 0; i < 16; i++) playback.passTime(125);
    assert.equal(playback.game.moves, 2 * speed);
    assert.equal(playback.recent[0]!.move, 2 * speed);
  }
});

Deno.test("Playback rests without end while paused, and steps one move at a time", () => {
  const playback = playbackAt(10);
  assert.equal(playback.restMs, 100);
  playback.pause();
  playback.passTime(1000);
  assert.deepEqual([playback.game.moves, playback.restMs], [0, Infinity]);
  playback.step();
  assert.deepEqual([playback.game.moves, playback.mode], [1, "paused"]);
  playback.pause();
  playback.passTime(100);
  assert.equal(playback.game.moves, 2);
});

Deno.test("Playback changes speed by round steps, within its limits", () => {
  const after = (speed: number, key: "faster" | "slower") => {
    const playback = playbackAt(speed);
    playback[key]();
    return playback.speed;
  };
  assert.deepEqual([5, 7, 1e6].map((speed) => after(speed, "faster")), [10, 10, 1e6]);
  assert.deepEqual([5, 7, 1].map((speed) => after(speed, "slower")), [2, 5, 1]);
});

Deno.test("keysIn() finds every key in a burst, and none inside other escape sequences", () => {
  assert.deepEqual(keysIn(" \x1b[C\x1bOC+=-\rq\x03"), [
    "pause",
    "step",
    "step",
    "faster",
    "faster",
    "slower",
    "skip",
    "quit",
    "interrupt",
  ]);
  assert.deepEqual(keysIn("\x1b[D\x1bOQ\x1b[1;2Qx"), []);
});

Deno.test("Playback does not make up the time that it spent suspended", () => {
  const playback = playbackAt(5);
  playback.passTime(60_000);
  assert.equal(playback.game.moves, 5);
});

Deno.test("Playback leaves a skip when its speed is changed", () => {
  const playback = playbackAt(5);
  playback.skip();
  playback.slower();
  assert.equal(playback.mode, "playing");
});
