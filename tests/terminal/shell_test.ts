import assert from "node:assert/strict";
import { shellCommand } from "../../lib/terminal/shell.ts";
import { fileTest } from "../support/scratch.ts";

fileTest("shellCommand() gives a shell each word back as it was", () => {
  const words = ["a b", "it's", '"$HOME"', "`id`;*", "~", "#é", "a\\b!", "\x1b[2J'\n盤\\", ""];
  const command = shellCommand(["printf", "<%s>", ...words], false);
  assert.doesNotMatch(command, /\p{Cc}/u);
  const { stdout } = new Deno.Command("bash", { args: ["-c", command] }).outputSync();
  assert.equal(new TextDecoder().decode(stdout), words.map((word) => `<${word}>`).join(""));
}, ["unix", "run"]);

Deno.test("shellCommand() quotes only what needs it", () => {
  assert.equal(shellCommand(["data/a-1.dat", "--seed", "-"], false), "data/a-1.dat --seed -");
  assert.equal(shellCommand(["C:\\a.dat", "C:\\a b"], true), 'C:\\a.dat "C:\\a b"');
});

Deno.test("shellCommand() keeps PowerShell from acting on a name", () => {
  assert.equal(shellCommand(["it's $(x).dat"], true), "'it''s $(x).dat'");
});
