import assert from "node:assert/strict";
import { formatLevel } from "../../lib/formats/plain_format.ts";
import { BoardError, parseBoard, playGame, seededDirections } from "../../lib/mod.ts";
import { Random } from "../../lib/model/random.ts";
import { randomLevel, refusal, SMALL_LEVEL, SMALL_TEXT } from "../support/boards.ts";

const GRID = "# -4 0\n-10 # -1\n";

const SAVED_AS: Record<string, string> = {
  "the plain format": SMALL_TEXT,
  "CRLF with no last line end": SMALL_TEXT.trim().replaceAll("\n", "\r\n"),
  "CR line ends": SMALL_TEXT.replaceAll("\n", "\r"),
  "Unicode line ends": SMALL_TEXT.replaceAll("\n", "\u2028"),
  "a byte-order mark": `\ufeff${SMALL_TEXT}`,
  "empty lines of every kind": `\n${SMALL_TEXT.replaceAll("\n", '\n \t\n,;\n"",""\n')}`,
  "any white space": SMALL_TEXT.replaceAll(" ", "\t\t\u00a0\u3000"),
  "indents and trailing spaces": SMALL_TEXT.replace(/.+/g, "  $&  "),
  "commas and padded rows": SMALL_TEXT.replaceAll(" ", ",").replaceAll("\n", ",,\n"),
  "spaced semicolons": SMALL_TEXT.replaceAll(" ", " ; "),
  "quoted cells": SMALL_TEXT.replace(/\S+/g, '"$&"').replaceAll(" ", ",").replace(/$/gm, ',""'),
  "single quotes": SMALL_TEXT.replace(/\S+/g, "'$&'"),
  "curly quotes around spaces": SMALL_TEXT.replace(/\S+/g, "“ $& ”"),
  "titles": `Week 3, room B\n# 2 rows\n#\n-----\nCaf\ufffd\n${SMALL_TEXT}`,
  "a quoted title in a padded row": `"Maze, easy",,\n${SMALL_TEXT}`,
  "titles that elsewhere are the cause of a fault":
    `{\\rtf1\nSize: 9 9\n[1]\n\u200b4 4\n'90s maze\n${SMALL_TEXT}`,
  "a typed header": `2x3\n(0,0)\n( 1, 2 )\n${GRID}`,
  "a spaced times sign": `(2 × 3)\n0 0\n1 2\n${GRID}`,
  "a header in quoted cells": `"2 X3"\n"(0, 0)"\n"(1, 2)"\n${GRID}`,
  "other spellings of numbers": "2.0 03\n-0 00\n1.00 2\n# -04 -0\n-10.0 # -1.000\n",
  "other dashes": "2 3\n0 0\n1 2\n# \u20144 0\n\u221210 # \uff0d1\n",
  "a dash of two code units": SMALL_TEXT.replaceAll("-", "\u{10ead}"),
};

for (const [kind, text] of Object.entries(SAVED_AS)) {
  Deno.test(`parseBoard() reads ${kind}`, () => assert.deepEqual(parseBoard(text), SMALL_LEVEL));
}

/** The small board with one line replaced. */
function withLine(number: number, text: string) {
  return SMALL_TEXT.split("\n").with(number - 1, text).join("\n");
}

/** Each has exactly one problem, which the pattern matches with its `line:column`. */
const FAULTS: [string, string, RegExp][] = [
  ["no text", " \n\n", /^the file is empty/],
  ["NUL", "2\0 \x003\0", /^this is not UTF-8 text: save it.*PowerShell's >/],
  ["only prose", "Dear class,\nenjoy!\n", /^no size line/],
  ["a result file", GRID, /^1:1: no size line.*result file/],
  ["a result file that opens with a number", "0 -1\n# #\n", /^1:1: no size line/],
  ["a labelled header", `Size 2 3\nStart 0 0\nExit 1 2\n${GRID}`, /^1:1: .*read as a title/],
  ["a labelled size", `Size: 2 3\n1 1\n1 2\n${GRID}`, /^1:1: .*read as a title.*only two numbers/],
  [
    "a labelled size above a Start that could be one",
    "T\nSize: 3 3\n2 2\n1 1\n# # #\n# # #\n# # #",
    /^2:1: .*read as a title/,
  ],
  ["a labelled size above Start at 0 0", withLine(1, "Size: 2 3"), /^1:1: .*read as a title/],
  [
    "a labelled size above a row like a place",
    "Size: 2 2\n1 1\n1 0\n0 0\n# #",
    /^2:1: .*line 1 .*title/,
  ],
  ["a typo that opens the size", withLine(1, "Z 3"), /^1:1: .*read as a title/],
  [
    "an invisible character before the size",
    `\u200b${SMALL_TEXT}`,
    /^1:1: an invisible .*U\+200B, a zero-width/,
  ],
  [
    "an invisible line between rows",
    withLine(4, "# -4 0\n\u202c"),
    /^5:1: an invisible .*\(U\+202C\)/,
  ],
  ["RTF", `{\\rtf1\n\\f0 ${SMALL_TEXT.replaceAll("\n", "\\\n")}}`, /^this is RTF.*plain text/],
  ["a printed array", "2 3\n0 0\n1 2\n[#, -4, 0]\n[-10, #, -1]\n", /^4:1: square brackets/],
  ["a size in square brackets", withLine(1, " [2, 3]"), /^1:2: square brackets/],
  ["no line for the Exit, below a title", `Week 3\n2 3\n0 0\n${GRID}`, /^4:1: a line is missing/],
  ["a title that begins with a number", `1st try\n${SMALL_TEXT}`, /^1:1: .*title must not/],
  ["one number for a size", withLine(1, "2"), /^1:2: .*rows and columns, but one is missing/],
  ["three numbers for a size", withLine(1, "2 3 4"), /^1:5: .*"4" follows them/],
  ["a fraction for a size", withLine(1, "2 3.5"), /^1:3: .*"3.5" is not one/],
  ["an empty cell in the size", withLine(1, "2,,3"), /^1:3: .*a cell is empty/],
  ["one column", withLine(1, "2 1"), /^1:3: .*columns.*at least 2x2/],
  ["a negative size", withLine(1, "-2 3"), /^1:1: .*rows.*at least 2x2/],
  ["a size past the limit", withLine(1, "2 2001"), /^1:3: .*limit of 2,000/],
  ["a swapped size", withLine(1, "3 2"), /^1:1: .*grid is 2x3: .*swapped/],
  ["no Start", "2 3\n", /^the file ends before the line for Start/],
  ["no Exit", "2 3\n0 0\n", /^the file ends before the line for Exit/],
  ["a word in Start", withLine(2, "0 a"), /^2:3: Start needs two whole numbers.*"a"/],
  ["a Start one column too far", withLine(2, "0 3"), /^2:3: Start is off the board/],
  ["a negative Start", withLine(2, "0 -1"), /^2:3: Start is off the board: .*count from 0/],
  ["an Exit counted from 1", withLine(3, "2 3"), /^3:1: Exit is off .*counted from 1/],
  ["an Exit given column first", withLine(3, "2 0"), /^3:1: Exit is off .*swapped/],
  ["Start on Exit", withLine(3, "0 0"), /^3:1: Start and Exit are the same/],
  ["Start on an obstacle", withLine(2, "0 1"), /^4:3: Start must be clear.*-4/],
  ["Exit on a 0", withLine(3, "0 2"), /^4:6: Exit cannot hold 0/],
  ["Exit on a 0, in another row than Start", withLine(5, "-10 # 0"), /^5:7: Exit cannot hold 0/],
  ["a short row", withLine(5, "-10 #  "), /^5:6: .*2 squares where 3 are expected/],
  ["a long row", withLine(4, "# -4 0 # #"), /^4:8: .*5 squares where 3 are expected/],
  ["an endless row", withLine(4, "# ".repeat(9000)), /^4:7: .*more than 2000 squares/],
  ["a missing row", withLine(5, ""), /^the grid has 1 row where 2 are expected/],
  ["an extra row", withLine(6, "# # #"), /^6:1: .*3 rows where 2 are expected/],
  ["endless rows", SMALL_TEXT + "#\n".repeat(9000), /^6:1: .*more than 2000 rows/],
  ["an empty cell", withLine(5, "-10,,-1"), /^5:5: a square is missing.*#/],
  ["an empty first cell", withLine(5, ";#;-1"), /^5:1: a square is missing/],
  ["an empty quoted cell", withLine(5, '-10,"",-1'), /^5:5: a square is missing/],
  ["an obstacle below -10", withLine(5, "-11 # -1"), /^5:1: .*from 0 to -10$/],
  ["a missing minus", withLine(5, "10 # -1"), /^5:1: .*did you mean -10\?/],
  ["a lone 1", withLine(5, "-10 # 1"), /^5:7: .*did you mean -1\?/],
  ["a fraction", withLine(5, "-1.5 # -1"), /^5:1: .*whole numbers/],
  ["a decimal comma", withLine(5, '"-1,5",#,-1'), /^5:1: .*whole numbers/],
  ["the letter O", withLine(4, "# -4 O"), /^4:6: "O" is not a square.*digit 0/],
  ["a letter for Start", withLine(4, "S -4 0"), /^4:1: .*lines 2 and 3, not marked/],
  ["an unclosed quote", withLine(4, '# "-4 0'), /^4:3: .*is not a square/],
  ["a dash in another encoding", withLine(4, "# \ufffd4 0"), /^4:3: .*save it as UTF-8/],
  ["a fault below skipped lines", `\ufeffT\r\n\r\n${withLine(5, "? # #")}`, /^7:1: "\?"/],
  ["a fault after a byte-order mark", `\ufeff${withLine(1, "2 1")}`, /^1:3: /],
];

for (const [fault, text, expected] of FAULTS) {
  Deno.test(`parseBoard() explains ${fault}`, () => {
    const error = refusal(text);
    assert.match(error.message, expected);
    assert.equal(error.problemCount, 1);
  });
}

Deno.test("parseBoard() takes one 1 and one 2, and no more, as marks for Start and Exit", () => {
  const marked = refusal("Title\n2 3\n0 0\n1 2\n1 -4 0\n# # 2\n").problems;
  assert.deepEqual(marked.map(({ message }) => /lines 3 and 4/.test(message)), [true, true]);
  const unsigned = refusal("2 3\n0 0\n1 2\n# 1 1\n# # 2\n").problems;
  assert.deepEqual(unsigned.map(({ message }) => /did you mean/.test(message)), [true, true, true]);
});

Deno.test("parseBoard() reports the header's places and the whole grid together, in order", () => {
  const { problems } = refusal("2 3\n9 9\n1 2\n? # 7\n# #\n#\n");
  const places = problems.map(({ line, column }) => `${line}:${column}`);
  assert.deepEqual(places, ["2:1", "4:1", "4:5", "5:4", "6:1"]);
});

Deno.test("parseBoard() reads a side of exactly 2,000", () => {
  assert.equal(parseBoard(`2000 2\n0 0\n1999 1\n${"# #\n".repeat(2000)}`).board.length, 2000);
  const row = `${"#,".repeat(2000)},,\n`;
  assert.equal(parseBoard(`2 2000\n0 0\n1 1999\n${row}${row}`).board[1]!.length, 2000);
});

Deno.test("parseBoard() reads back any board written in the plain format", () => {
  for (let seed = 0; seed < 300; seed++) {
    assert.deepEqual(parseBoard(formatLevel(randomLevel(seed))), randomLevel(seed));
  }
});

Deno.test("parseBoard() gives a playable level or a BoardError for any damage to a file", () => {
  const random = new Random(1);
  const typos = [...'#-0129 .,;"(x\t\r\n\x1b😀', ""];
  const outcomes = new Set();
  for (let trial = 0; trial < 3000; trial++) {
    const characters = [...SMALL_TEXT];
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      const typo = typos[random.below(typos.length)]!;
      characters.splice(random.below(characters.length), random.below(2), typo);
    }
    try {
      playGame(parseBoard(characters.join("")), seededDirections(trial));
      outcomes.add("played");
    } catch (error) {
      assert.ok(error instanceof BoardError, JSON.stringify(characters.join("")));
      outcomes.add("refused");
    }
  }
  assert.equal(outcomes.size, 2);
});
