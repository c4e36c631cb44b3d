import type { Arguments, Syntax } from "./arguments.ts";

/** What each file in `commands/` exports. */
export interface Command {
  SYNTAX: Syntax;
  /** The help, without the list of flags, which is made from `SYNTAX`. */
  HELP: string;
  /** Returns the exit status. */
  run(args: Arguments): number | Promise<number>;
}

/** A row of the table of commands. */
export interface CommandEntry {
  name: string;
  summary: string;
  /** The oldest Deno that can load it, as in `2.8`. */
  leastDeno?: string;
  load(): Promise<Command>;
}
