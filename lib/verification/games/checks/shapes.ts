import { sizeName } from "../../boards.ts";
import { type Finding, pass } from "../../finding.ts";
import { isPlayed } from "../play/player.ts";
import { boardLines, type Exam } from "../exam.ts";
import { SHAPES } from "../game_cases.ts";
import { firstUnfinished } from "../unfinished.ts";

const CAUSE = "Is the number of rows used somewhere for the number of columns?";

/** Tries again the checks that square boards passed, so that only the shape is new. */
export async function checkShapes(exam: Exam): Promise<Finding> {
  const runs = await exam.play(SHAPES);
  const unfinished = firstUnfinished(runs, exam, CAUSE);
  if (unfinished) return unfinished;
  for (const game of runs.filter(isPlayed)) {
    const failure = exam.passedChecks.map((check) => check([game], exam)).find(({ status }) =>
      status === "fail"
    );
    if (!failure) continue;
    const size = sizeName(game.gameCase.level.board);
    const seen = `Square boards work, but not a ${size} one. ${failure.seen}`;
    // Any board of that shape shows the fault, and this one's file would fill the screen.
    const exhibits = failure.exhibits.filter(({ title }) =>
      title !== boardLines(game.gameCase).title
    );
    return { ...failure, seen, exhibits, cause: CAUSE, ruling: undefined };
  }
  return pass("A wide board and a tall one work too.");
}
