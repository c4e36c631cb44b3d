import { counted } from "../../../terminal/text.ts";
import { fail, type Finding, pass } from "../../finding.ts";
import type { PlayedGame } from "../play/player.ts";
import { beforeAndAfter, obstaclesHit, rightScore } from "./board.ts";

export function checkScore(games: PlayedGame[]): Finding {
  const wrong = games.find((game) => game.results.score !== rightScore(game));
  if (!wrong) return pass("Each score is the moves, minus the obstacles hit, plus their values.");

  const { score, moves } = wrong.results;
  const hit = obstaclesHit(wrong);
  const penalties = hit.reduce((sum, value) => sum - value, 0);
  const sum = `${counted(moves, "move")} - ${hit.length} hit - ${penalties} in penalties`;
  const seen = `It gave a score of ${score}, where the rules give ${sum} = ${rightScore(wrong)}.`;
  return fail(seen, "", ...beforeAndAfter(wrong));
}
