import type { Arguments, Syntax } from "../cli/arguments.ts";
import { fileFlag, type Flag, numberFlag, seedFlag, textFlag } from "../cli/flags.ts";
import { describeFileError } from "../disk/file_error.ts";
import { fullPath } from "../disk/file_info.ts";
import { writeNew } from "../disk/write_whole.ts";
import { formatLevel } from "../formats/plain_format.ts";
import { MAX_SIDE, MIN_SIDE } from "../model/board.ts";
import {
  DEFAULTS,
  generateLevel,
  type Recipe,
  recipeFor,
  roomIn,
} from "../model/generate_level.ts";
import { Failure, STATUS } from "../terminal/failure.ts";
import { note, print } from "../terminal/output.ts";

const SIDE = { min: MIN_SIDE, max: MAX_SIDE, byDefault: 8 };
const ROWS = numberFlag("rows", "the board's height", SIDE);
const COLUMNS = numberFlag("columns", "its width", SIDE);
// The range of these two depends on the size, so `recipeIn` reads them as numbers.
const OBSTACLES = textFlag(
  "obstacles",
  "N",
  "how many, zeros included",
  `1 square in ${DEFAULTS.squaresPerObstacle}`,
);
const ZEROS = textFlag(
  "zeros",
  "N",
  "how many are zeros",
  `1 in ${DEFAULTS.obstaclesPerZero}, at most ${DEFAULTS.maxZeros}`,
);
const SEED = seedFlag("make the board of that seed");
const OUTPUT = fileFlag("output", "write to FILE, which must not exist yet", undefined);

export const SYNTAX: Syntax = {
  flags: [ROWS, COLUMNS, OBSTACLES, ZEROS, SEED, OUTPUT],
  maxPaths: 0,
};

export const HELP = `Examples:
  obstacle-warrior generate --output new.dat
  obstacle-warrior generate --rows 12 --columns 16 --zeros 5 --seed 7
  obstacle-warrior generate | obstacle-warrior play -

Prints a random board in the plain format, which any solution can read.

Usage:
  obstacle-warrior generate [FLAGS]
`;

/** Prints or saves a random board in the plain format. */
export function run(args: Arguments): number {
  const recipe = recipeIn(args);
  const seed = args.get(SEED);
  const output = args.get(OUTPUT);
  const text = formatLevel(generateLevel(recipe, seed));
  note(`Board seed ${seed}.`);
  if (output) save(output, text);
  else print(text);
  return STATUS.done;
}

function recipeIn(args: Arguments): Recipe {
  const size = { rows: args.get(ROWS), columns: args.get(COLUMNS) };
  const room = roomIn(size);
  const count = ({ name, help }: Flag, max: number, why: string): number | undefined =>
    args.get(numberFlag(name, help, { min: 0, max, byDefault: undefined, why }));
  const onBoard = ` on a board of ${size.rows}x${size.columns}`;
  const obstacles = count(OBSTACLES, room.obstacles, onBoard);
  const zeros = obstacles !== undefined && obstacles < room.zeros
    ? count(ZEROS, obstacles, " (--obstacles counts the zeros too)")
    : count(ZEROS, room.zeros, onBoard);
  return recipeFor(size, obstacles, zeros);
}

function save(path: string, text: string): void {
  try {
    writeNew(path, text);
  } catch (error) {
    throw new Failure(
      error instanceof Deno.errors.AlreadyExists
        ? `${path} already exists, and generate replaces no file`
        : `cannot write ${path}: ${describeFileError(error, path)}`,
    );
  }
  note(`Wrote the board to ${fullPath(path)}.`);
}
