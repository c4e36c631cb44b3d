// Test files run in order of name. This one is last, so that its line is still on the screen.

import { isGranted } from "./support/scratch.ts";

if (!(["read", "write", "run"] as const).every(isGranted)) {
  Deno.test.ignore(
    "Tests that lack a permission were ignored. `deno task test` runs them",
    () => {},
  );
}
