import assert from "node:assert/strict";
import { opensLikeBoard } from "../../lib/formats/parse_board.ts";
import { formatBoard } from "../../lib/formats/plain_format.ts";
import { randomLevel, SMALL_TEXT } from "../support/boards.ts";

Deno.test("opensLikeBoard() knows a board with any one typo, or in the wrong format", () => {
  const drafts = [...SMALL_TEXT].flatMap((_, i) =>
    ["", "q", "7"].map((typo) => [...SMALL_TEXT].with(i, typo).join(""))
  );
  const labelled = "Size 2 3\nStart 0 0\nExit 1 2\n# -4 0\n";
  const utf16 = `\ufffd\ufffd${[...SMALL_TEXT].join("\0")}`;
  const rtf = `{\\rtf1\n\\f0 ${SMALL_TEXT.replaceAll("\n", "\\\n")}}`;
  for (const text of [...drafts, labelled, utf16, rtf, "Title\n5x5"]) {
    assert.equal(opensLikeBoard(text), true, text);
  }
});

Deno.test("opensLikeBoard() takes no result or other file for one", () => {
  const results = Array.from({ length: 300 }, (_, seed) => formatBoard(randomLevel(seed).board));
  for (
    const text of [
      ...results,
      "0 0\n0 #\n",
      "",
      "notes\n",
      "0 3 3 7\n",
      "1. eggs\n2. ham\n",
      "\0\0",
    ]
  ) {
    assert.ok(!opensLikeBoard(text), text);
  }
});
