// Each pair of sizes is ten times apart in its work, so a cost that is not linear stands out.

import { formatLevel } from "../lib/formats/plain_format.ts";
import { Game } from "../lib/game.ts";
import { parseBoard, seededDirections } from "../lib/mod.ts";
import { SAMPLE_LEVEL } from "../lib/model/board.ts";
import { generateLevel, recipeFor } from "../lib/model/generate_level.ts";
import { Simulation } from "../lib/simulation/simulation.ts";

const count = (n: number) => n.toLocaleString("en-US");

for (const rows of [200, 2000]) {
  const text = formatLevel(generateLevel(recipeFor({ rows, columns: 2000 }), 1));
  Deno.bench(`read ${count(rows * 2000)} squares`, () => void parseBoard(text));
}

const large = generateLevel(recipeFor({ rows: 1000, columns: 1000 }), 1);
for (const moves of [1e6, 1e7]) {
  Deno.bench(`play ${count(moves)} moves on 1000x1000`, (bench) => {
    const game = new Game(large, seededDirections(9));
    bench.start();
    game.step(moves);
    bench.end();
    if (game.isOver) throw new Error("The game ended early: choose a seed with a longer one");
  });
}

for (const games of [1e6, 1e7]) {
  Deno.bench(`simulate ${count(games)} games of the sample`, async () => {
    const workers = navigator.hardwareConcurrency;
    await new Simulation(SAMPLE_LEVEL, { seed: 1, games, workers }).result;
  });
}
