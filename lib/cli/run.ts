import { InputError } from "../formats/problems.ts";
import { type Arguments, parseArguments, type Syntax } from "./arguments.ts";
import { Failure, STATUS, UsageError } from "../terminal/failure.ts";
import { print, printDiagnostics, printError, PROGRAM } from "../terminal/output.ts";

/** A copy of the one in `deno.json`, which a packed release does not carry. */
const VERSION = "1.0.0";

interface Command {
  SYNTAX: Syntax;
  run(args: Arguments): number | Promise<number>;
}

/** Each is loaded only when it runs, to keep start-up short. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["play", () => import("../commands/play.ts")],
  ["check", () => import("../commands/check.ts")],
  ["generate", () => import("../commands/generate.ts")],
  ["simulate", () => import("../commands/simulate.ts")],
]);

/** Runs a command line and returns its exit status. No error gets past it. */
export async function run(words: string[]): Promise<number> {
  const name = COMMANDS.has(words[0] ?? "") ? words[0] : undefined;
  try {
    return await runCommand(name, name ? words.slice(1) : words);
  } catch (error) {
    if (error instanceof UsageError) {
      printError(`${error.message}. See "${PROGRAM} ${name ? `${name} ` : ""}--help".`);
      return STATUS.usage;
    }
    if (error instanceof InputError) await printDiagnostics(error);
    else if (error instanceof Failure) printError(error.message);
    else printError(`stopped by an unexpected error: ${error}`);
    return STATUS.trouble;
  }
}

async function runCommand(name: string | undefined, words: string[]): Promise<number> {
  if (!name) refuseStrayWord(words);
  const command = await (name ? COMMANDS.get(name)!() : import("../commands/prompted_game.ts"));
  const args = await parseArguments(words, command.SYNTAX);
  if (args.has("help")) print((await import("./help.ts")).helpFor(name));
  else if (args.has("version")) print(`${PROGRAM} ${VERSION}\n`);
  else return await command.run(args);
  return STATUS.done;
}

function refuseStrayWord([first]: string[]): void {
  if (first === undefined || first.startsWith("-")) return;
  const hint = /[./\\]/.test(first)
    ? "to play a board file, put play before it"
    : `expected ${[...COMMANDS.keys()].join(", ")} or no command`;
  throw new UsageError(`unknown command "${first}": ${hint}`);
}
