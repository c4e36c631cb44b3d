import { type Exam, type Finding, isPlayed, pass, type PlayedGame, sizeName } from "../exam.ts";
import { SHAPES } from "../trials.ts";

const CAUSE = "Is the number of rows used somewhere for the number of columns?";

/** @param checks Those that square boards passed, so that a failure here is one of shape. */
export async function checkShapes(
  exam: Exam,
  checks: ((games: PlayedGame[]) => Finding)[],
): Promise<Finding> {
  const runs = await exam.play(SHAPES);
  const cutShort = exam.cutShort(runs, CAUSE);
  if (cutShort) return cutShort;
  for (const game of runs.filter(isPlayed)) {
    const failed = checks.map((check) => check([game])).find(({ status }) => status === "fail");
    if (!failed) continue;
    // A check's own guess at the cause comes last, and knows nothing of shapes.
    const seen = failed.message.replace(/[.:] .*/s, ".");
    return {
      ...failed,
      message: `Square boards play, but not a ${sizeName(game.trial)} one. ${seen} ${CAUSE}`,
    };
  }
  return pass("A wide board and a tall one play too.");
}
