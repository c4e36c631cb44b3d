import { formatBoard } from "../../../formats/plain_format.ts";
import {
  compared,
  drawnLevel,
  holdsSquares,
  linesIn,
  sizeName,
  whyFileDiffers,
  writtenLines,
} from "../../boards.ts";
import { isSame, withBoardTransposed } from "./common.ts";
import type { Call, CallResult, Diagnosis, MethodSpec, Miss } from "./spec.ts";

interface Write extends Call<PartName> {
  fileName: string;
}

const FILE_NAME = "the file that it is given";
const PARTS = {
  "the squares": { points: 2 },
  "single spaces and no header": { points: 2, needs: "the squares" },
  "returns true": { points: 2 },
  "wide and tall boards": { points: 1, needs: "the squares" },
  [FILE_NAME]: { points: 3 },
} as const;
type PartName = keyof typeof PARTS;

const SMALL = "2 2 / 0 0 / 1 1 / # -10 / 0 -3";
const OLD_TEXT = "an older, longer result\n".repeat(2);

function write(drawing: string, hardPart?: PartName, fileName = "ResultBoard.dat"): Write {
  const level = drawnLevel(drawing);
  return { args: [fileName, level.board], level, fileName, hardPart };
}

export const WRITE_BOARD: MethodSpec<Write> = {
  declaration: "boolean WriteBoardToFile(String fileName, String[][] boardArray)",
  parts: PARTS,
  fileUse: "write",
  calls: [
    write(SMALL),
    write(SMALL, FILE_NAME, "other.dat"),
    { ...write(SMALL, FILE_NAME), files: { "ResultBoard.dat": OLD_TEXT } },
    write("2 5 / 0 1 / 1 4 / -1 # 0 -2 # / -4 -10 # -5 -6", "wide and tall boards"),
    write("5 2 / 1 0 / 4 1 / -7 0 / # -8 / -10 # / # # / -9 -1", "wide and tall boards"),
  ],
  missesIn,
  swapped: withBoardTransposed,
  diagnose,
};

function missesIn(result: CallResult<Write>, [plain]: CallResult<Write>[]): Miss<PartName>[] {
  const { call: { level: { board }, fileName, hardPart, files: oldFiles }, value, files } = result;
  const given = `Given a ${sizeName(board)} board, it should`;
  const text = textOf(result);
  const [written, right] = [writtenLines(text), linesIn(formatBoard(board))];
  const hasSquares = holdsSquares(text, board);
  const misses: Miss<PartName>[] = [];
  if (hardPart === FILE_NAME && !oldFiles && !files.some(([name]) => name === fileName)) {
    misses.push({
      part: FILE_NAME,
      should: `Given the name ${fileName}, it should write that file.`,
      did: `It wrote ${files.map(([name]) => name).join(" and ") || "no file"}.`,
    });
  } else if (oldFiles && (files.length === 0 || text.includes(OLD_TEXT.slice(-8)))) {
    misses.push({
      part: FILE_NAME,
      should: `If ${fileName} is already there, it should replace it.`,
      did: "The old text was still in the file.",
      cause: "Is the file opened to append, or only written when it is new?",
    });
  } else if (hardPart === FILE_NAME && value === true && text === textOf(plain!)) {
    // It has used the name. What else it got wrong, the plain call has paid for.
    return [];
  } else if (!isSame(written, right)) {
    misses.push({
      part: hasSquares ? "single spaces and no header" : "the squares",
      should: `${given} write its rows, with one space between squares.`,
      did: files.length > 0 ? whyFileDiffers(text, hasSquares) : "It wrote no file.",
      exhibits: text.trim() ? compared("It wrote", written, right) : [],
    });
  }
  if (value !== true) {
    misses.push({
      part: "returns true",
      should: `${given} return true.`,
      did: `It returned ${value}.`,
    });
  }
  return misses;
}

function diagnose(all: CallResult<Write>[], code: string): Diagnosis | undefined {
  if (all.some((result) => textOf(result) !== "")) return undefined;
  if (all[0]!.files.length === 0) return undefined;
  if (!/\b(close|flush|try)\s*\(/.test(code)) return { cause: "Close the writer." };
}

/** If the name is wrong, the file that it did write is judged. */
function textOf({ call, files }: CallResult<Write>): string {
  return (files.find(([name]) => name === call.fileName) ?? files[0])?.[1] ?? "";
}
