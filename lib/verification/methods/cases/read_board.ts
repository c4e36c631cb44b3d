import { formatLevel } from "../../../formats/plain_format.ts";
import type { Level } from "../../../model/board.ts";
import { generateLevel } from "../../../model/generate_level.ts";
import { Position } from "../../../model/position.ts";
import { place } from "../../../terminal/text.ts";
import { compared, drawnLevel, linesIn, OTHER_BOARD_FILE, sizeName } from "../../boards.ts";
import { titled } from "../../finding.ts";
import { isConstant, isSame, transposed } from "./common.ts";
import type { Call, CallResult, Diagnosis, MethodSpec, Miss } from "./spec.ts";

interface ReadCase extends Call<PartName> {
  /** What the named file holds. */
  wanted: Level;
}

const PARTS = {
  "the squares": { points: 3 },
  "Start and Exit": { points: 3 },
  "wide and tall boards": { points: 1, needs: "the squares" },
  "two-digit sizes": { points: 1, needs: "the squares" },
  "the file that it is given": { points: 2 },
} as const;
type PartName = keyof typeof PARTS;

const WINDOWS_ENDS = "It reads the same board only with Windows' line ends.";
const WINDOWS_ONLY = { cause: `${WINDOWS_ENDS} Split at "\\\\R".`, forMarker: WINDOWS_ENDS };
const REST_OF_LINE = "After nextInt(), the first nextLine() gives the rest of the header's line, " +
  "which is empty. Call it once more before the rows.";

const SMALL = drawnLevel("2 2 / 0 1 / 1 0 / 0 # / -10 -3");
const FULL = drawnLevel("4 4 / 3 1 / 1 2 / 0 -1 -2 # / -3 # -4 -5 / -6 -7 # -8 / -9 # -10 0");
const LARGE = generateLevel({ rows: 12, columns: 13, obstacles: 40, zeros: 3 }, 1);
LARGE.start = new Position(10, 11);
LARGE.exit = new Position(11, 12);
LARGE.board[10]![11] = LARGE.board[11]![12] = "#";

function read(level: Level, hardPart?: PartName, fileName = "board.dat"): ReadCase {
  const args = [fileName, new Position(0, 0), new Position(0, 0)];
  return { args, level, wanted: level, hardPart };
}

/** The small board with Windows' line ends. */
const WITH_WINDOWS_ENDS = probe(formatLevel(SMALL).replaceAll("\n", "\r\n"));
/** A Scanner takes this sign for a space, and not for the end of a line. */
const ODD_SPACE = "\u001f";
/** The small board with its first row on the header's last line. */
const WITH_JOINED_LINE = probe(formatLevel(SMALL).replace("\n0 #", `${ODD_SPACE}0 #`));

/** Calls that test a cause. They are made only for a reader that is wrong, and give no points. */
export const READER_PROBES: Call[] = [WITH_WINDOWS_ENDS, WITH_JOINED_LINE];

function probe(text: string): ReadCase {
  // Its own copy of the level has the classes loaded afresh.
  return { ...read({ ...SMALL }), files: { "board.dat": text } };
}

export const READ_BOARD: MethodSpec<ReadCase> = {
  declaration:
    "String[][] ReadBoardFromFile(String fileName, Position startPosition, Position exitPosition)",
  parts: PARTS,
  fileUse: "read",
  calls: [
    read(SMALL),
    read(FULL),
    {
      ...read(FULL, "the file that it is given", OTHER_BOARD_FILE),
      level: SMALL,
      files: { [OTHER_BOARD_FILE]: formatLevel(FULL) },
    },
    read(drawnLevel("2 3 / 1 0 / 0 2 / -2 0 -7 / # -10 #"), "wide and tall boards"),
    read(drawnLevel("3 2 / 0 1 / 2 0 / -2 # / 0 -10 / -7 #"), "wide and tall boards"),
    read(LARGE, "two-digit sizes"),
  ],
  missesIn,
  swapped({ wanted, ...call }): ReadCase[] {
    const [start, exit] = placesOf(wanted).map(([x, y]) => new Position(y, x));
    const [places, board] = [{ start: start!, exit: exit! }, transposed(wanted.board)];
    return [places, { board }, { ...places, board }]
      .map((change) => ({ ...call, wanted: { ...wanted, ...change } }));
  },
  diagnose,
};

function missesIn(
  { call: { args, wanted }, value, places }: CallResult<ReadCase>,
): Miss<PartName>[] {
  const given = `Given ${args[0]}, a ${sizeName(wanted.board)} board, it should`;
  const misses: Miss<PartName>[] = [];
  if (!isSame(value, wanted.board)) {
    const rowsOf = (board: unknown[]): string[] => board.map((row) => JSON.stringify(row));
    misses.push({
      part: "the squares",
      should: `${given} return its squares.`,
      did: Array.isArray(value) ? "It returned other ones." : "It returned null.",
      exhibits: Array.isArray(value)
        ? compared("It returned", rowsOf(value), rowsOf(wanted.board))
        : [],
    });
  }
  if (!isSame(places, placesOf(wanted))) {
    const shown = (pair: [number, number][]): string =>
      pair.map((at) => place(...at)).join(" and ");
    misses.push({
      part: "Start and Exit",
      should: `${given} set Start and Exit to ${shown(placesOf(wanted))}.`,
      did: `It left them at ${shown(places)}.`,
      exhibits: [titled("The file begins:", linesIn(formatLevel(wanted)).slice(0, 3))],
    });
  }
  return misses;
}

export function diagnoseLines([plain]: CallResult[], probed: CallResult[]): Diagnosis {
  const readsRightly = (probe: ReadCase): boolean =>
    probed.some((result) => result.call === probe && hasSmallBoard(result));
  if (hasSmallBoard(plain!)) return {};
  if (readsRightly(WITH_WINDOWS_ENDS)) return WINDOWS_ONLY;
  if (readsRightly(WITH_JOINED_LINE)) return { cause: REST_OF_LINE };
  return {};
}

function hasSmallBoard({ value }: CallResult): boolean {
  if (!Array.isArray(value)) return false;
  const plain = (row: (string | null)[] | null): unknown =>
    row?.map((square) => square?.replace(ODD_SPACE, ""));
  return isSame(value.map(plain), SMALL.board);
}

function diagnose(all: CallResult<ReadCase>[], code: string): Diagnosis | undefined {
  const { value, places } = all[0]!;
  if (isConstant(all)) {
    return value
      ? { cause: "It always returns the same board, whatever the file holds." }
      : { cause: "It always returns null." };
  }
  const isUnset = places.some((at) => isSame(at, [0, 0]));
  if (isSame(value, SMALL.board) && isUnset && /= *new +Position\b/.test(code)) {
    return { cause: "A new Position does not reach the caller. Call setX and setY." };
  }
  const other = all.find(({ call }) => call.hardPart === "the file that it is given");
  if (other && isSame(other.value, SMALL.board)) {
    return { cause: "It opens board.dat, whatever name it is given. Use fileName." };
  }
}

function placesOf({ start, exit }: Level): [number, number][] {
  return [[start.x, start.y], [exit.x, exit.y]];
}
