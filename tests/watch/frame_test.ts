import assert from "node:assert/strict";
import { stripVTControlCharacters } from "node:util";
import { Game } from "../../lib/game.ts";
import { seededDirections } from "../../lib/mod.ts";
import { generateLevel, recipeFor } from "../../lib/model/generate_level.ts";
import { FrameDrawer } from "../../lib/watch/frame.ts";
import { Playback } from "../../lib/watch/playback.ts";
import { draws, levelOf } from "../support/boards.ts";

const WINDOW = { rows: 24, columns: 80 };

/** The scene after walking right along the top row. */
function walked(topRow: string, moves: number) {
  const columns = topRow.split(" ").length;
  const level = levelOf(`${topRow} / -10 0 ${"# ".repeat(columns - 3)} -7`, [0, 0], [
    1,
    columns - 1,
  ]);
  const playback = new Playback(new Game(level, draws(...new Array(moves).fill(3))), 5);
  for (let i = 0; i < moves; i++) playback.step();
  return playback;
}

Deno.test("FrameDrawer.frame() tells everything apart without colour", () => {
  assert.deepEqual(new FrameDrawer().frame(walked("# -1 # # # -2 # # #", 8), WINDOW, false), [
    "S Start (0, 0)  E Exit (1, 8)  @ Warrior (0, 8)",
    "╭─────────────────────────────────────╮",
    "│  S   ×   ░   ░   ▒   *   ▓   ▓  [@] │",
    "│                                     │",
    "│-10   0   ·   ·   ·   ·   ·   ·  E-7 │",
    "╰─────────────────────────────────────╯",
    "Move 5 hit -2 at (0, 5).",
    "Moves 8  Score 3  Speed 5/s  paused",
    "space pause  → step  +/- speed  enter skip  q quit",
  ]);
});

Deno.test("FrameDrawer.frame() shows a hit and a return to Start", () => {
  const hit = new FrameDrawer().frame(walked("# # -3 #", 2), WINDOW, false);
  assert.equal(hit[2], "│  S   ▓  *@*  ·  │");
  const returned = new FrameDrawer().frame(walked("# # 0 #", 2), WINDOW, false);
  assert.equal(returned[2], "│ >@<  ▓   *   ·  │");
  assert.equal(returned[6], "Move 2 hit 0 at (0, 2): back to Start!");
});

Deno.test("FrameDrawer.frame() adds only colour when it has colour", () => {
  const scene = walked("# # -3 #", 2);
  const [plain, colored] = [false, true].map((on) => new FrameDrawer().frame(scene, WINDOW, on));
  assert.notDeepEqual(colored, plain);
  assert.deepEqual(colored!.map(stripVTControlCharacters), plain);
});

Deno.test("FrameDrawer.frame() holds still until the warrior nears an edge", () => {
  const scene = walked(`${"# ".repeat(39)}#`, 0);
  const drawer = new FrameDrawer();
  const columnsOnScreen = Array.from({ length: 20 }, (_, column) => {
    scene.game.warrior.setY(column);
    return (drawer.frame(scene, { rows: 24, columns: 36 }, false)[2]!.indexOf("@") - 3) / 4;
  });
  assert.deepEqual(columnsOnScreen, [0, 1, 2, 3, 4, ...new Array(15).fill(5)]);
});

Deno.test("FrameDrawer.frame() fits every window and keeps the warrior in view", () => {
  const level = generateLevel(recipeFor({ rows: 30, columns: 30 }), 1);
  const scene = new Playback(new Game(level, seededDirections(1)), 5);
  const drawer = new FrameDrawer();
  for (let rows = 1; rows <= 14; rows++) {
    for (let columns = 1; columns <= 60; columns++) {
      scene.step();
      const lines = drawer.frame(scene, { rows, columns }, false);
      assert.ok(lines.length <= rows && lines.every((line) => line.length <= columns));
      assert.ok(lines.some((line) => /^@$|[[*>\\]@/.test(line)), `${rows}x${columns}`);
    }
  }
});

Deno.test("FrameDrawer.frame() dashes each edge past which the board goes on", () => {
  const level = generateLevel(recipeFor({ rows: 30, columns: 30 }), 1);
  const scene = new Playback(new Game(level, draws()), 5);
  const dashedAt = (x: number, y: number) => {
    Object.assign(scene.game.warrior, { x, y });
    const lines = new FrameDrawer().frame(scene, WINDOW, false);
    const [top, row, bottom] = [lines[1]!, lines[2]!, lines.at(-4)!];
    return [top.includes(" "), row.startsWith("╎"), bottom.includes(" "), row.endsWith("╎")];
  };
  assert.deepEqual(dashedAt(0, 0), [false, false, true, true]);
  assert.deepEqual(dashedAt(29, 29), [true, true, false, false]);
});
