import assert from "node:assert/strict";
import { Transcript } from "../../../lib/verification/games/play/transcript.ts";
import { drawnBoard, SMALL_LEVEL } from "../../support/boards.ts";

const SENTENCE =
  "The warrior made 35222 valid moves in 7 milliseconds. The final score is -12 points.";
const FIRST_BOARD = "    #   -4    0\n  -10    #   -1\n";
const BOARD = "    #    #    0\n  -10    #    #\n";
const RESULTS = `${SENTENCE}\n${BOARD}`;

const STYLES: Record<string, string> = {
  "the exercise's own words": `${RESULTS}Press any key to exit!\n`,
  "CRLF and empty lines": RESULTS.replaceAll("\n", "\r\n\r\n"),
  "the results on the prompt's line": `Type "Start" or "Exit": ${RESULTS}`,
  "the last prompt on the board's line": `${RESULTS.trimEnd()}Press any key to exit!`,
  "the board on the sentence's line": SENTENCE + BOARD,
  "point(s) and move(s)": RESULTS.replace("moves", "move(s)").replace("points", "point(s)"),
  "thousands": RESULTS.replace("35222", "35,222"),
  "another locale's numbers": RESULTS.replace("35222", "35.222").replace("-12", "\u221212"),
  "Arabic digits": RESULTS.replace("35222", "٣٥٬٢٢٢").replace("-12", "\u061c-١٢"),
  "a greeting": `Try for a final score above 0!\n${FIRST_BOARD}Moves: 35222\nScore: -12\n${BOARD}`,
  "missing spaces": RESULTS.replace(/ (-?\d+) (?=[a-z])/g, "$1"),
  "a sentence on two lines": RESULTS.replace(". The", ".\nThe"),
  "labels": `Score: -12 Valid moves: 35222\nInvalid moves: 9\n${BOARD}`,
  "the first board first": `2 3\n0 0\n1 2\n${FIRST_BOARD}${RESULTS}`,
  "the board before the sentence": `${FIRST_BOARD}${BOARD}${SENTENCE}`,
  "every move": `Moves: 1 Score: 1\n${FIRST_BOARD}`.repeat(3) + RESULTS,
  "the sentence at every move": `${SENTENCE.replace("35222", "1")}\n${FIRST_BOARD}${RESULTS}`,
  "a heading and ornaments": `${SENTENCE}\nFinal board:\n########\n${BOARD}--------\n########\n`,
  "colour": RESULTS.replaceAll("#", "\x1b[1;32m#\x1b[0m"),
  "a second game": `${RESULTS}${SENTENCE.replace("-12", "5")}\n${FIRST_BOARD}`,
  "glued columns": `${SENTENCE}\n## 0\n-10##\n`,
  "a printed array": `${SENTENCE}\n[[#, #, 0], [-10, #, #]]\n`,
};

for (const [style, output] of Object.entries(STYLES)) {
  Deno.test(`Transcript reads ${style}, however the output is cut`, () => {
    for (const pieces of [[output], [...output]]) {
      const transcript = new Transcript(SMALL_LEVEL);
      for (const piece of pieces) transcript.add(piece);
      const results = transcript.finish();
      assert.ok(results, `${transcript.missing} is missing`);
      assert.deepEqual([results.moves, results.score, results.board], [
        35222,
        -12,
        drawnBoard("# # 0 / -10 # #"),
      ]);
    }
  });
}

Deno.test("Transcript names what is missing, and takes no running score for the results", () => {
  const transcript = new Transcript(SMALL_LEVEL);
  transcript.add(`Score: 3\n${FIRST_BOARD}`);
  assert.deepEqual([transcript.hasResults, transcript.finish(), transcript.missing], [
    false,
    undefined,
    ["the moves"],
  ]);
});

Deno.test("Transcript takes no greeting for the results", () => {
  const greetings = [
    "Try for a final score above 0!\n",
    "Get a final score of 9 in 5 moves.\nFile? ",
  ];
  for (const greeting of greetings) {
    const transcript = new Transcript(SMALL_LEVEL);
    for (const piece of [greeting, `\n${FIRST_BOARD}`]) {
      transcript.add(piece);
      assert.equal(transcript.hasResults, false);
    }
  }
});

Deno.test("Transcript keeps a bounded part of an endless log", () => {
  const transcript = new Transcript(SMALL_LEVEL);
  transcript.add(`Direction: 3${" ".repeat(9999)}\n`.repeat(300));
  assert.ok(transcript.log.length > 1e6 && transcript.log.length < 1.1e6);
});
