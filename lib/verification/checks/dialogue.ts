import {
  boardOf,
  type Exam,
  fail,
  type Finding,
  isPlayed,
  pass,
  type PlayedGame,
  skip,
  titled,
} from "../exam.ts";
import { FIRST } from "../trials.ts";

const SPELLINGS = [{ start: "start", exit: "exit" }, { start: "Start", exit: "Exit" }];

/** Plays a first game, and has the exam keep the spelling of Start that got it. */
export async function firstGame(exam: Exam): Promise<PlayedGame | Finding> {
  const runs = await exam.play(SPELLINGS.map(({ start }) => ({ ...FIRST, word: start })), isPlayed);
  const game = runs.find(isPlayed);
  if (game) {
    exam.word = game.word;
    return game;
  }
  return exam.unfinished(
    runs[0]!,
    true,
    "Does it read the path, then Start, and play to the Exit? If it wants other answers, give " +
      "them with --answers.",
  );
}

export async function checkExit(exam: Exam): Promise<Finding> {
  const play = async (word: string): Promise<PlayedGame | "timeout" | "no game"> => {
    const [run] = await exam.play([{ ...FIRST, wantsFile: false, word }]);
    if (run!.results === "timeout") return "timeout";
    return isPlayed(run!) && run.results.moves > 0 ? run : "no game";
  };
  const [own, other] = exam.word === "start" ? SPELLINGS : SPELLINGS.toReversed();
  const outcome = await play(own!.exit);
  if (outcome === "timeout") {
    return skip(
      "After Exit it played no game, but did not end: if it is only slow, raise --timeout.",
    );
  }
  // A program that plays on any answer but one may know only the other spelling.
  const isObeyed = outcome === "no game" ||
    await play(other!.exit) === "no game" && typeof await play(other!.start) === "object";
  if (isObeyed) return pass("The answer Exit plays no game.");
  return fail(
    `It played a game although the answer was "${own!.exit}", where it should end. Is the answer ` +
      "compared with equalsIgnoreCase, not with ==, and does main then return?",
    titled("Its last lines:", outcome.lastLines),
    boardOf(FIRST),
  );
}
