import assert from "node:assert/strict";
import { BoardError } from "../../lib/mod.ts";
import { formatDiagnostics } from "../../lib/terminal/diagnostics.ts";
import { refusal } from "../support/boards.ts";

function diagnose(text: string, fileName = "b.dat") {
  return formatDiagnostics(new BoardError(refusal(text), fileName)).trimEnd().split("\n");
}

Deno.test("formatDiagnostics() shows the place, the line and a caret", () => {
  assert.deepEqual(diagnose("2 2\n0 0\n1 1\n#\t-11\n"), [
    'b.dat:4:3: "-11" is not a square: obstacles run from 0 to -10',
    "# -11",
    "  ^",
    "b.dat: the grid has 1 row where 2 are expected",
  ]);
});

Deno.test("formatDiagnostics() lists 20 problems and counts the rest", () => {
  const lines = diagnose(`5 5\n0 0\n1 1\n${"? ? ? ? ?\n".repeat(5)}`);
  assert.equal(lines.length, 20 * 3 + 1);
  assert.equal(lines.at(-1), "b.dat: and 5 more problems");
});

Deno.test("formatDiagnostics() cuts a long line around the fault", () => {
  const half = "# ".repeat(500);
  const [, line, caret] = diagnose(`2 1001\n0 0\n1 1\n${half}? ${half}\n${half}# ${half}\n`);
  assert.match(line!, /^\.\.\.[# ]{36}\?[# ]{35}\.\.\.$/);
  assert.equal(line![caret!.indexOf("^")], "?");
});

Deno.test("formatDiagnostics() escapes controls, and keeps the caret under the fault", () => {
  const lines = diagnose("2 3\n0 0\n1 1\n# # #\n\x1b[2J 盤 ?\n", "a\x07b");
  assert.doesNotMatch(lines.join(""), /\p{Cc}/u);
  assert.match(lines[0]!, /^a\\u0007b:5:1: /);
  assert.deepEqual(lines.slice(-2), ["\\u001b[2J 盤 ?", "             ^"]);
});

Deno.test("formatDiagnostics() gives a combining accent no width", () => {
  assert.equal(diagnose("2 2\n0 0\n1 1\n# #\ne\u0301 ?\n").at(-1), "  ^");
});
