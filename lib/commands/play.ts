import { parseDirections } from "../formats/parse_directions.ts";
import { readText } from "../disk/read_text.ts";
import { Game } from "../game.ts";
import { ListedDirections, OutOfDirections } from "../model/listed_directions.ts";
import { seededDirections } from "../model/seeded_directions.ts";
import { gameJson, gameText } from "../cli/game_report.ts";
import { counted } from "../terminal/text.ts";
import type { Arguments, Syntax } from "../cli/arguments.ts";
import { Failure, UsageError } from "../terminal/failure.ts";
import { loadLevel } from "../cli/load_level.ts";
import { note, print } from "../terminal/output.ts";
import { playToExit } from "../cli/play_to_exit.ts";
import { ResultFile } from "../cli/result_file.ts";
import { Stopwatch } from "../cli/stopwatch.ts";

export const SYNTAX: Syntax = {
  options: ["seed", "directions", "output", "speed"],
  switches: ["trace", "json", "watch"],
  maxBoards: 1,
};

/** Takes a game to its Exit. If the user leaves before then, it returns the exit status. */
export type Pace = (game: Game, stopwatch: Stopwatch) => Promise<number | void> | number | void;

/** One game with no questions. */
export async function run(args: Arguments): Promise<number> {
  const [boardFile] = args.boards;
  const directionsFile = args.fileName("directions");
  if (directionsFile && args.has("seed")) {
    throw new UsageError("--seed and --directions each decide the draws, so give only one");
  }
  const seed = args.seed();
  const resultFile = new ResultFile(args);
  const pace = await choosePace(args);

  const level = loadLevel(boardFile);
  let listed: ListedDirections | undefined;
  if (directionsFile) {
    listed = new ListedDirections(parseDirections(readText(directionsFile), directionsFile));
    resultFile.spare(directionsFile);
  }
  if (boardFile && boardFile !== "-") resultFile.spare(boardFile);
  resultFile.checkIsSafe();
  if (!listed) note(`Seed ${seed}.`);

  const game = new Game(level, listed?.next ?? seededDirections(seed));
  const stopwatch = new Stopwatch();
  const report = (): string =>
    args.has("json")
      ? gameJson(game, stopwatch.elapsedMs, listed ? null : seed)
      : gameText(game, stopwatch.elapsedMs);
  try {
    const status = await pace(game, stopwatch);
    if (typeof status === "number") return status;
  } catch (error) {
    if (!(error instanceof OutOfDirections)) throw error;
    print(report());
    throw new Failure(
      `${directionsFile} ran out of directions before the Exit: no file was written`,
    );
  }
  const status = resultFile.saveAndShow(game.board, report());
  if (listed?.unused) note(`${counted(listed.unused, "draw")} left over after the Exit.`);
  return status;
}

async function choosePace(args: Arguments): Promise<Pace> {
  if (args.has("watch")) return (await import("../watch/watch.ts")).watchPace(args);
  if (args.has("speed")) throw new UsageError("--speed sets the pace of --watch, so add that too");
  if (!args.has("trace")) return playToExit;
  const { trace } = await import("../cli/trace.ts");
  return (game) => trace(game, args.has("json"));
}
