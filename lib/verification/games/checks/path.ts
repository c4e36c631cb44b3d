import { OTHER_BOARD_FILE } from "../../boards.ts";
import { fail, type Finding, pass } from "../../finding.ts";
import type { Exam } from "../exam.ts";
import { isPlayed } from "../play/player.ts";
import { OTHER_NAME } from "../game_cases.ts";
import { firstUnfinished } from "../unfinished.ts";
import { finalBoard } from "./board.ts";
import type { Opening } from "./dialogue.ts";

export async function checkPath(exam: Exam, { word }: Opening): Promise<Finding> {
  const run = await exam.playOne(OTHER_NAME, word);
  const typed = `The path that we typed was ${OTHER_BOARD_FILE}`;
  if (!isPlayed(run)) {
    const finding = (await firstUnfinished([run], exam, "With board.dat it plays."))!;
    return { ...finding, seen: `${typed}. ${finding.seen}` };
  }
  if (finalBoard(run)) return pass("It plays the board whose path is typed.");
  return fail(`${typed}, but it did not play the board in that file.`, "");
}
