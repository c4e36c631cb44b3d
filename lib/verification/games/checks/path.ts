import { OTHER_BOARD_FILE } from "../../boards.ts";
import { fail, type Finding, pass } from "../../finding.ts";
import type { Exam } from "../exam.ts";
import { isPlayed } from "../play/player.ts";
import { OTHER_NAME } from "../game_cases.ts";
import { firstUnfinished } from "../unfinished.ts";
import { finalBoard } from "./board.ts";

const CAUSE = "It always reads board.dat. Open the path that is typed.";

export async function checkPath(exam: Exam): Promise<Finding> {
  const run = (await exam.play([OTHER_NAME]))[0]!;
  const typed = `The path that we typed was ${OTHER_BOARD_FILE}`;
  if (!isPlayed(run)) {
    const finding = firstUnfinished([run], exam, "With board.dat it plays. Take any name.")!;
    return { ...finding, seen: `${typed}. ${finding.seen}` };
  }
  if (finalBoard(run)) return pass("It plays the board whose path is typed.");
  return fail(`${typed}, but it played the board in board.dat.`, CAUSE);
}
