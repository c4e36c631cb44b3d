import { grouped } from "../../../terminal/text.ts";
import { fail, type Finding, pass } from "../../finding.ts";
import { callsOf } from "../following/main_calls.ts";
import type { PlayedGame } from "../play/player.ts";

/** A program may count in whole seconds. */
const SLACK_MS = 1000;

/** One game is not enough to fail, since the computer's clock may be set while it runs. */
export function checkTime(games: PlayedGame[]): Finding {
  const wrong = games.filter(hasImpossibleTime);
  if (wrong.length < 2 || wrong.length <= games.length / 2) {
    return pass("The time that it shows is possible.");
  }
  const shown = wrong[0]!.results.milliseconds!;
  const why = shown < 0 ? "below zero" : "longer than the whole run took";
  return fail(`It showed a time of ${grouped(shown)} milliseconds, which is ${why}.`, "");
}

function hasImpossibleTime({ results, totalMs, calls = [] }: PlayedGame): boolean {
  const { milliseconds = 0 } = results;
  if (milliseconds >= 0) return milliseconds > totalMs + SLACK_MS;
  // The dash before it may be only decoration.
  return !callsOf("DisplayResults", calls).some(({ time }) => time === -milliseconds);
}
