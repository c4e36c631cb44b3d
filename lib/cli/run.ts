import { InputError } from "../files/problems.ts";
import { parseArguments } from "./arguments.ts";
import { Failure, STATUS, UsageError } from "./failure.ts";
import { printDiagnostics, printError } from "./output.ts";

/** Runs a command line and returns its exit status. No error gets past it. */
export async function run(words: string[]): Promise<number> {
  try {
    const command = await import("./prompted_game.ts");
    return await command.run(await parseArguments(words, command.SYNTAX));
  } catch (error) {
    if (error instanceof InputError) await printDiagnostics(error);
    else if (error instanceof Failure || error instanceof UsageError) printError(error.message);
    else printError(`stopped by an unexpected error: ${error}`);
    return error instanceof UsageError ? STATUS.usage : STATUS.trouble;
  }
}
