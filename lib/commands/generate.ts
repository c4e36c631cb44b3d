import { describeFileError } from "../disk/file_error.ts";
import { formatLevel } from "../formats/plain_format.ts";
import { writeNew } from "../disk/write_whole.ts";
import { MAX_SIDE, MIN_SIDE } from "../model/board.ts";
import { generateLevel, type Recipe, recipeFor, roomIn } from "../model/generate_level.ts";
import type { Arguments, Syntax } from "../cli/arguments.ts";
import { Failure, STATUS } from "../terminal/failure.ts";
import { note, print } from "../terminal/output.ts";

export const SYNTAX: Syntax = {
  options: ["rows", "columns", "obstacles", "zeros", "seed", "output"],
  switches: [],
  maxBoards: 0,
};

const DEFAULT_SIDE = 8;

/** Prints or saves a random board in the plain format. */
export function run(args: Arguments): number {
  const recipe = recipeIn(args);
  const seed = args.seed();
  const output = args.fileName("output");
  const text = formatLevel(generateLevel(recipe, seed));
  note(`Board seed ${seed}.`);
  if (output) save(output, text);
  else print(text);
  return STATUS.done;
}

function recipeIn(args: Arguments): Recipe {
  const size = {
    rows: args.integer("rows", MIN_SIDE, MAX_SIDE) ?? DEFAULT_SIDE,
    columns: args.integer("columns", MIN_SIDE, MAX_SIDE) ?? DEFAULT_SIDE,
  };
  const room = roomIn(size);
  const onBoard = ` on a board of ${size.rows}x${size.columns}`;
  const obstacles = args.integer("obstacles", 0, room.obstacles, onBoard);
  const zeros = obstacles !== undefined && obstacles < room.zeros
    ? args.integer("zeros", 0, obstacles, " (--obstacles counts the zeros too)")
    : args.integer("zeros", 0, room.zeros, onBoard);
  return recipeFor(size, obstacles, zeros);
}

function save(path: string, text: string): void {
  try {
    writeNew(path, text);
  } catch (error) {
    throw new Failure(
      error instanceof Deno.errors.AlreadyExists
        ? `${path} already exists, and generate replaces no file`
        : `cannot write ${path}: ${describeFileError(error)}`,
    );
  }
  note(`Wrote the board to ${path}.`);
}
