import { sizeName } from "../../boards.ts";
import { type Finding, pass } from "../../finding.ts";
import { hasFailed } from "../../verdict.ts";
import { isPlayed } from "../play/player.ts";
import { boardLines, type Exam } from "../exam.ts";
import { SHAPES } from "../game_cases.ts";
import { firstUnfinished } from "../unfinished.ts";
import { checkBoard } from "./board.ts";
import type { Opening } from "./dialogue.ts";
import { checkColumns, checkResultFile } from "./format.ts";
import { checkScore } from "./score.ts";

const CAUSE = "Is the number of rows used somewhere for the number of columns?";

/** Tries again the checks that square boards passed, so that only the shape is new. */
export async function checkShapes(exam: Exam, { games, word }: Opening): Promise<Finding> {
  const played = exam.runs.filter(({ gameCase }) => SHAPES.includes(gameCase));
  const runs = played.length > 0 ? played : await exam.play(SHAPES, word);
  const unfinished = await firstUnfinished(runs, exam, CAUSE);
  if (unfinished) return unfinished;
  const passed = [checkBoard, checkScore, checkColumns, checkResultFile]
    .filter((check) => !hasFailed(check(games)));
  for (const game of runs.filter(isPlayed)) {
    const failure = passed.map((check) => check([game])).find(hasFailed);
    if (!failure) continue;
    const size = sizeName(game.gameCase.level.board);
    const seen = `Our games on square boards were right, but not one on ${size}. ${failure.seen}`;
    // Any board of that shape shows the fault, and this one's file would fill the screen.
    const exhibits = failure.exhibits.filter(({ title }) =>
      title !== boardLines(game.gameCase).title
    );
    return { ...failure, seen, exhibits, cause: CAUSE };
  }
  return pass("A wide board and a tall one work too.");
}
