import assert from "node:assert/strict";
import { displayResults } from "../lib/mod.ts";
import { drawnBoard } from "./support/boards.ts";

Deno.test("displayResults() gives the exercise's sentence and 5-column squares", () => {
  assert.equal(
    displayResults(175, 270, 503, drawnBoard("# 0 -3 / -10 # #")),
    "The warrior made 270 valid moves in 503 milliseconds. The final score is 175 points.\n" +
      "\n" +
      "    #    0   -3\n" +
      "  -10    #    #\n",
  );
});

Deno.test("displayResults() keeps the wording for one, negative and huge numbers", () => {
  assert.equal(
    displayResults(-1, 5_000_000_000, 1, drawnBoard("# # / # #")).split("\n")[0],
    "The warrior made 5000000000 valid moves in 1 milliseconds. The final score is -1 points.",
  );
});
