import { isGranted } from "./support/scratch.ts";

// A test that lacks a permission is ignored, and the run still ends in "ok".
if (!(["read", "write", "run"] as const).every(isGranted)) {
  Deno.test.ignore(
    "the tests that need permissions are ignored: `deno task test` runs them",
    () => {},
  );
}
