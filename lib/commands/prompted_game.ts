import { infoAt } from "../disk/file_info.ts";
import { BoardError } from "../formats/problems.ts";
import type { Level } from "../model/board.ts";
import { Game } from "../game.ts";
import { SAMPLE_LEVEL } from "../model/sample_level.ts";
import { seededDirections } from "../model/seeded_directions.ts";
import { displayResults } from "../display_results.ts";
import type { Arguments, Syntax } from "../cli/arguments.ts";
import { STATUS } from "../terminal/failure.ts";
import { readLevel } from "../cli/load_level.ts";
import { note, print, printDiagnostics } from "../terminal/output.ts";
import { playToExit } from "../cli/play_to_exit.ts";
import { ask } from "../terminal/questions.ts";
import { readKeys, withRawTerminal } from "../terminal/raw_terminal.ts";
import { ResultFile } from "../cli/result_file.ts";
import { Stopwatch } from "../cli/stopwatch.ts";
import { typedPath } from "../cli/typed_path.ts";

export const SYNTAX: Syntax = { options: ["seed", "output"], switches: [], maxBoards: 0 };

/** The statement's dialogue. */
export async function run(args: Arguments): Promise<number> {
  const seed = args.seed();
  const resultFile = new ResultFile(args);
  const level = await askForLevel(resultFile);
  if (!level || !askToStart()) return STATUS.done;

  resultFile.checkIsSafe();
  note(`Seed ${seed}.`);
  const game = new Game(level, seededDirections(seed));
  const stopwatch = new Stopwatch();
  playToExit(game);
  const results = displayResults(game.score, game.moves, stopwatch.elapsedMs, game.board);
  const status = resultFile.saveAndShow(game.board, results);

  print("Press any key to exit!\n");
  if (Deno.stdin.isTerminal()) await withRawTerminal(readKeys);
  return status;
}

/** Asks until it has a valid board, or returns nothing if the player leaves. */
async function askForLevel(resultFile: ResultFile): Promise<Level | undefined> {
  note("Press Enter alone to play the built-in 5x5 sample.");
  while (true) {
    const answer = ask("Enter the board data file path: ");
    if (answer === "") return SAMPLE_LEVEL;
    if (answer.toLowerCase() === "exit") return undefined;
    const path = typedPath(answer);
    if (path.startsWith("~") && !infoAt(path)) {
      note("Only a shell knows what ~ stands for: give the full path.");
      continue;
    }
    resultFile.spare(path);
    try {
      return readLevel(path);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      await printDiagnostics(error);
    }
  }
}

function askToStart(): boolean {
  while (true) {
    const answer = ask('Type "Start" to start the game or "Exit" to exit the game: ');
    // The question shows its answers in quotes, and some players type those too.
    const word = answer.replace(/^"(.*)"$/, "$1").toLowerCase();
    if (word === "start" || word === "exit") return word === "start";
    note("That is neither Start nor Exit.");
  }
}
