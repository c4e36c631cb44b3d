import type { Arguments, Syntax } from "../cli/arguments.ts";
import { seedFlag } from "../cli/flags.ts";
import { playToExit } from "../cli/pace.ts";
import { OUTPUT, ResultFile } from "../cli/result_file.ts";
import { Stopwatch } from "../cli/stopwatch.ts";
import { typedPath } from "../cli/typed_path.ts";
import { displayResults } from "../display_results.ts";
import { BoardError } from "../formats/problems.ts";
import { Game } from "../game.ts";
import { type Level, SAMPLE_LEVEL } from "../model/board.ts";
import { seededDirections } from "../model/directions.ts";
import { Position } from "../model/position.ts";
import { readBoardFromFile } from "../read_board_from_file.ts";
import { STATUS } from "../terminal/failure.ts";
import { note, printDiagnostics } from "../terminal/output.ts";
import { type Ask, canReadKeys, waitForKey, withQuestions } from "../terminal/questions.ts";
import { WATCH_FLAGS, watchPace } from "../watch/flags.ts";

/** The exercise's "Program Flow", from top to bottom. */
export async function run(args: Arguments): Promise<number> {
  const seed = args.get(SEED);
  const watched = await watchPace(args);
  const resultFile = new ResultFile(args.get(OUTPUT));

  // Prompt for the board's path, and read the board: `readBoardFromFile`.
  const choice = await withQuestions(async (ask) => {
    const chosen = await askForLevel(ask, resultFile);
    return chosen && await askToStart(ask) ? chosen : undefined;
  });
  if (!choice) return STATUS.done;
  resultFile.checkIsSafe();
  note(`Seed ${seed}.`);

  // Until the Exit, `Game.step` repeats `generateDirection`, `moveWarrior` and
  // `calculateWarriorScore`, and clears each obstacle that is hit.
  const game = new Game(choice.level, seededDirections(seed));
  const stopwatch = new Stopwatch();
  const ending = await (watched ? watched(game, stopwatch) : playToExit(game, seed));
  if (ending !== "played") return ending.status;

  // Display the results, and store the board: `writeBoardToFile`.
  const results = displayResults(game.score, game.moves, stopwatch.elapsedMs, game.board);
  const status = resultFile.saveAndShow(game, results);
  if (!watched) await offerToWatch(choice.path, seed);

  // Prompt to exit.
  await waitForKey("Press any key to exit!\n");
  return status;
}

interface Choice {
  level: Level;
  /** The sample has none. */
  path?: string;
}

/** Asks until it has a valid board, or returns nothing if the player leaves. */
async function askForLevel(ask: Ask, resultFile: ResultFile): Promise<Choice | undefined> {
  note('Press Enter alone to play the built-in 5x5 sample, or type "exit" to leave.');
  while (true) {
    const answer = await ask("Enter the board data file path: ", { isPath: true });
    if (answer === "") return { level: SAMPLE_LEVEL };
    if (answer.toLowerCase() === "exit") return undefined;
    const path = typedPath(answer);
    resultFile.protect(path);
    try {
      const [start, exit] = [new Position(0, 0), new Position(0, 0)];
      return { level: { board: readBoardFromFile(path, start, exit), start, exit }, path };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      await printDiagnostics(error);
    }
  }
}

async function askToStart(ask: Ask): Promise<boolean> {
  while (true) {
    const answer = await ask('Type "Start" to start the game or "Exit" to exit the game: ');
    // The question shows its answers in quotes, and some players type those too.
    const word = answer.replace(/^"(.*)"$/, "$1").toLowerCase();
    if (word === "start" || word === "exit") return word === "start";
    note("That is neither Start nor Exit.");
  }
}

async function offerToWatch(path: string | undefined, seed: number): Promise<void> {
  if (!Deno.stdout.isTerminal() || !canReadKeys()) return;
  const { replayArguments } = await import("../cli/replay_arguments.ts");
  note("To watch this game, run the same command with these arguments:");
  note(`  ${replayArguments(path, seed, "--watch")}`);
}

const SEED = seedFlag("replay the game of that seed");

export const SYNTAX: Syntax = { flags: [SEED, OUTPUT, ...WATCH_FLAGS], maxPaths: 0 };

export const HELP = `Examples:
  obstacle-warrior                            play, answering its questions
  obstacle-warrior --watch                    the same, and watch the walk
  obstacle-warrior verify my-homework         check your own solution
  obstacle-warrior check my.dat               find what is wrong with a board
  obstacle-warrior generate --output new.dat  make a board
  obstacle-warrior simulate my.dat            learn a board's odds

A warrior walks at random from Start to Exit, scoring on clear squares and
losing on obstacles. A 0 sends it back to Start. The game comes from a Java
assignment, which is called "the exercise" here.

Usage:
  obstacle-warrior [FLAGS]
  obstacle-warrior COMMAND ...
`;
