import assert from "node:assert/strict";
import { linesToShow } from "../../../lib/verification/running/child.ts";

Deno.test("linesToShow() leaves out what Java says about the marker's machine", () => {
  const text =
    "Picked up _JAVA_OPTIONS: -Xa\nOpenJDK 64-Bit Server VM warning: old\nA.java:1: error";
  assert.deepEqual(linesToShow(text), ["A.java:1: error"]);
});
