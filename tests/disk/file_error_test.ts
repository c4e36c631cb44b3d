import assert from "node:assert/strict";
import { describeFileError } from "../../lib/disk/file_error.ts";

Deno.test("describeFileError() gives the remedy for what goes wrong on Windows", () => {
  const describe = (message: string) => describeFileError(new Error(message), "b", "windows");
  assert.match(describe("Access is denied. (os error 5): rename 'a' -> 'b'"), /close it there/);
  assert.match(
    describe("The process cannot access the file. (os error 32): open 'b'"),
    /close it there/,
  );
  assert.equal(describe("Access is denied. (os error 5): open 'b'"), "access is denied");
  assert.equal(
    describeFileError(new Error("Broken pipe (os error 32)"), "b", "linux"),
    "broken pipe",
  );
});

Deno.test("describeFileError() knows a missing permission by its class, whatever it says", () => {
  assert.match(describeFileError(new Deno.errors.NotCapable("No")), /deno run -RW.*network.* -A$/);
});
