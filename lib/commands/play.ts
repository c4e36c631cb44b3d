import type { Arguments, Syntax } from "../cli/arguments.ts";
import { seedFlag, switchFlag, textFlag } from "../cli/flags.ts";
import { gameJson, gameText } from "../cli/game_report.ts";
import { BOARD_HELP, loadLevel, sourceOf } from "../cli/load_level.ts";
import { type Pace, playToExit } from "../cli/pace.ts";
import { OUTPUT, ResultFile } from "../cli/result_file.ts";
import { Stopwatch } from "../cli/stopwatch.ts";
import { readText, sourceName, STANDARD_INPUT } from "../disk/read_text.ts";
import { parseDirections } from "../formats/parse_directions.ts";
import { Game } from "../game.ts";
import { seededDirections } from "../model/directions.ts";
import { ListedDirections, OutOfDirections } from "../model/listed_directions.ts";
import { Failure, UsageError } from "../terminal/failure.ts";
import { note, print } from "../terminal/output.ts";
import { counted } from "../terminal/text.ts";
import { WATCH_FLAGS, watchPace } from "../watch/flags.ts";

const SEED = seedFlag("replay the game of that seed");
const DIRECTIONS = textFlag(
  "directions",
  "FILE",
  "play the draws in FILE, or - for standard input",
  undefined,
);
const TRACE = switchFlag("trace", "print a line for each valid move");
const AS_JSON = switchFlag("json", "print JSON, one object a line");

export const SYNTAX: Syntax = {
  flags: [SEED, DIRECTIONS, OUTPUT, TRACE, AS_JSON, ...WATCH_FLAGS],
  maxPaths: 1,
};

export const HELP = `Examples:
  obstacle-warrior play my.dat --watch
  obstacle-warrior play my.dat --seed 42 --trace
  obstacle-warrior play my.dat --directions draws.txt --trace

Plays one game with no questions, shows the results and writes the final board.

Usage:
  obstacle-warrior play [BOARD] [FLAGS]

${BOARD_HELP}

A draw is one random direction, 0 to 7. One that would leave the board is
ignored, so it is a draw but not a move. FILE holds digits, as in "3 0 7", or a
program's output with a line such as "Direction: 3" for each draw.

Keys while watching:
  space pauses, the right arrow steps, + and - change the speed,
  Enter skips to the end, and q quits without writing a result.
`;

/** One game with no questions. */
export async function run(args: Arguments): Promise<number> {
  const [boardFile] = args.paths;
  const directionsFile = args.get(DIRECTIONS);
  if (directionsFile && args.has("seed")) {
    throw new UsageError("--seed and --directions each decide the draws, so give only one");
  }
  if (directionsFile === "-" && (boardFile === "-" || args.has("watch"))) {
    const other = boardFile === "-" ? "the board" : "the keys of --watch";
    throw new UsageError(`standard input cannot give both the directions and ${other}`);
  }
  const seed = args.get(SEED);
  const pace = await choosePace(args, directionsFile ? undefined : seed);
  const resultFile = new ResultFile(args.get(OUTPUT));

  const level = loadLevel(boardFile);
  let listed: ListedDirections | undefined;
  if (directionsFile) {
    const source = sourceOf(directionsFile);
    listed = new ListedDirections(parseDirections(readText(source), sourceName(source)));
    if (source !== STANDARD_INPUT) resultFile.protect(source);
  }
  resultFile.checkIsSafe();
  if (!listed) note(`Seed ${seed}.`);

  const game = new Game(level, listed?.next ?? seededDirections(seed));
  const stopwatch = new Stopwatch();
  const report = (): string =>
    args.get(AS_JSON)
      ? gameJson(game, stopwatch.elapsedMs, listed ? null : seed)
      : gameText(game, stopwatch.elapsedMs);
  try {
    const ending = await pace(game, stopwatch);
    if (ending !== "played") return ending.status;
  } catch (error) {
    if (!(error instanceof OutOfDirections)) throw error;
    print(report());
    throw new Failure("the directions ran out before the Exit: no file was written");
  }
  const status = resultFile.saveAndShow(game, report());
  if (listed?.unused) note(`${counted(listed.unused, "draw")} left over after the Exit.`);
  return status;
}

async function choosePace(args: Arguments, seed: number | undefined): Promise<Pace> {
  const watched = await watchPace(args);
  if (watched) return watched;
  if (!args.get(TRACE)) return (game) => playToExit(game, seed);
  const { trace } = await import("../cli/trace.ts");
  return (game) => trace(game, args.get(AS_JSON));
}
