import { InputError } from "../formats/problems.ts";
import { Failure, STATUS, UsageError } from "../terminal/failure.ts";
import { print, printDiagnostics, printError, PROGRAM, VERSION } from "../terminal/output.ts";
import { parseArguments } from "./arguments.ts";
import type { Command, CommandEntry } from "./command.ts";

export interface Program {
  promptedGame(): Promise<Command>;
  commands: CommandEntry[];
}

/** Runs a command line and returns its exit status. No error gets past it. */
export async function run(program: Program, words: string[]): Promise<number> {
  if (words[0] === "help") {
    words = [...words.slice(1, 2).filter((word) => word !== "help"), "--help"];
  }
  const entry = program.commands.find(({ name }) => name === words[0]);
  try {
    return await runCommand(program, entry, entry ? words.slice(1) : words);
  } catch (error) {
    if (error instanceof UsageError) {
      printError(`${error.message}. See "${PROGRAM} ${entry ? `${entry.name} ` : ""}--help".`);
      return STATUS.usage;
    }
    if (error instanceof InputError) await printDiagnostics(error);
    else if (error instanceof Failure) printError(error.message);
    else printError(`stopped by an unexpected error: ${error}`);
    return STATUS.trouble;
  }
}

async function runCommand(
  { promptedGame, commands }: Program,
  entry: CommandEntry | undefined,
  words: string[],
): Promise<number> {
  if (!entry) refuseUnknownCommand(words, commands);
  if (entry) refuseOldDeno(entry);
  const command = await (entry?.load ?? promptedGame)();
  const args = await parseArguments(words, command.SYNTAX);
  if (args.has("help")) {
    const { commandHelp, programHelp } = await import("./help.ts");
    print(entry ? commandHelp(command) : programHelp(command, commands));
  } else if (args.has("version")) print(`${PROGRAM} ${VERSION}\n`);
  else return await command.run(args);
  return STATUS.done;
}

function refuseUnknownCommand([first]: string[], commands: CommandEntry[]): void {
  if (first === undefined || first.startsWith("-")) return;
  const hint = /[./\\]/.test(first)
    ? "to play a board file, put play before it"
    : `expected ${commands.map(({ name }) => name).join(", ")} or no command`;
  throw new UsageError(`unknown command "${first}": ${hint}`);
}

function refuseOldDeno({ name, leastDeno }: CommandEntry): void {
  if (!leastDeno) return;
  const [major, minor] = Deno.version.deno.split(".").map(Number);
  const [leastMajor, leastMinor] = leastDeno.split(".").map(Number);
  if (major! > leastMajor! || major === leastMajor && minor! >= leastMinor!) return;
  throw new Failure(
    `${name} needs Deno ${leastDeno} or later, and this is ${Deno.version.deno}: run "deno upgrade"`,
  );
}
