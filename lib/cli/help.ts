import type { Command, CommandEntry } from "./command.ts";

const ABOUT_THE_PROGRAM = `
help, -h or --help shows this help, and -V or --version the version.
A count N may be written 1000000, 1,000,000, 1_000_000 or 1e6.
In a clone of the project, type "deno task start" for "obstacle-warrior".
Exit status: 0 done, 1 bad board, file or solution, 2 bad usage, 130 Ctrl-C.
`;

export function commandHelp({ HELP, SYNTAX }: Command): string {
  const flags = SYNTAX.flags.map(({ name, placeholder = "", help }): Entry => [
    `--${name} ${placeholder}`.trimEnd(),
    help,
  ]);
  return `${HELP}\n${list("Flags", flags)}`;
}

/** The help of what runs without a command, and the list of the commands. */
export function programHelp(promptedGame: Command, commands: CommandEntry[]): string {
  const entries = commands.map(({ name, summary }): Entry => [name, summary]);
  return `${commandHelp(promptedGame)}\n${list("Commands, each with its own --help", entries)}` +
    ABOUT_THE_PROGRAM;
}

type Entry = [term: string, meaning: string];

function list(title: string, entries: Entry[]): string {
  const width = Math.max(...entries.map(([term]) => term.length));
  const lines = entries.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}\n`);
  return `${title}:\n${lines.join("")}`;
}
