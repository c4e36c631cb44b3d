import { run } from "./lib/cli/run.ts";

// An explicit exit, since a pending read of the keyboard would keep the process alive.
if (import.meta.main) Deno.exit(await run(Deno.args));
