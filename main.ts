import { type Program, run } from "./lib/cli/run.ts";

// A command is loaded only when it runs, to keep start-up short.
const PROGRAM: Program = {
  promptedGame: () => import("./lib/commands/prompted_game.ts"),
  commands: [
    {
      name: "play",
      summary: "play one game with no questions; trace it or watch it",
      load: () => import("./lib/commands/play.ts"),
    },
    {
      name: "verify",
      summary: "check a solution of the exercise, or mark a class",
      // It imports Java files as text.
      leastDeno: "2.8",
      load: () => import("./lib/commands/verify.ts"),
    },
    {
      name: "check",
      summary: "check board files",
      load: () => import("./lib/commands/check.ts"),
    },
    {
      name: "generate",
      summary: "make a random board",
      load: () => import("./lib/commands/generate.ts"),
    },
    {
      name: "simulate",
      summary: "play many games and report the odds",
      load: () => import("./lib/commands/simulate.ts"),
    },
  ],
};

// Exit here, because a read that still waits for a key would keep the program running.
if (import.meta.main) Deno.exit(await run(PROGRAM, Deno.args));
