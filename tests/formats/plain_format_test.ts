import assert from "node:assert/strict";
import { isPlain } from "../../lib/formats/plain_format.ts";
import { SMALL_LEVEL, SMALL_TEXT } from "../support/boards.ts";

Deno.test("isPlain() allows any kind of line end, and a missing last one", () => {
  for (const lineEnd of ["\n", "\r\n", "\r"]) {
    assert.ok(isPlain(SMALL_TEXT.replaceAll("\n", lineEnd), SMALL_LEVEL));
    assert.ok(isPlain(SMALL_TEXT.trim().replaceAll("\n", lineEnd), SMALL_LEVEL));
  }
});

Deno.test("isPlain() allows nothing else", () => {
  const others = [
    `\ufeff${SMALL_TEXT}`,
    `Title\n${SMALL_TEXT}`,
    `${SMALL_TEXT}\n`,
    SMALL_TEXT.replaceAll("\n", "\u2028"),
    SMALL_TEXT.replace("# -4", "#  -4"),
    SMALL_TEXT.replace("-4 0", "-4 -0"),
    SMALL_TEXT.replace("-4 0", "-4 0 "),
    SMALL_TEXT.replace("\n", " \n"),
    SMALL_TEXT.replace(" ", ","),
    SMALL_TEXT.replace("-4", "-04"),
  ];
  for (const text of others) assert.equal(isPlain(text, SMALL_LEVEL), false, text);
});
