import { squareAt } from "../../model/board.ts";
import { counted } from "../../terminal/text.ts";
import { fail, type Finding, pass, type PlayedGame } from "../exam.ts";
import { beforeAndAfter, obstaclesHit, rightScore } from "./board.ts";

interface Facts {
  /** The program's score, less the right one. */
  excess: number;
  score: number;
  moves: number;
  hits: number;
  zeros: number;
  /** The sum of the obstacles hit. */
  values: number;
  exitValue: number;
}

/** Each is offered only if it explains every game. */
const CAUSES: [(facts: Facts) => boolean, string][] = [
  [
    ({ excess, hits }) => excess === hits,
    "does an obstacle earn the +1 too? Or is landing on one not counted as a move?",
  ],
  [({ excess, hits, zeros }) => excess === hits - zeros, "does a penalty earn the +1 too?"],
  [({ excess, zeros }) => excess === zeros, "does a 0, or the return to Start, earn a point?"],
  [({ excess, zeros }) => excess === -zeros, "is the return to Start counted as a move?"],
  [({ score, moves }) => score === moves, "is a square cleared before it is scored?"],
  [
    ({ excess, values }) => excess === -2 * values,
    "is the value subtracted? It is negative already.",
  ],
  [({ excess, values }) => excess === -values, "is an obstacle's value ever added?"],
  [
    ({ excess, exitValue }) => [0, 1].includes(excess + exitValue),
    "is the Exit scored like any other square?",
  ],
  [({ excess }) => excess === 1, "does the score begin at 1, or is one move not counted?"],
  [({ excess }) => excess === -1, "do the moves begin at 1, or is one counted twice?"],
  [
    ({ excess, score }) => excess >= 0 && score >= 0,
    "is the score kept from going below zero, or reset?",
  ],
  [
    ({ excess }) => excess <= 0,
    "is a draw off the board counted as a move? Or does a clear square, such as Start, earn nothing?",
  ],
  [() => true, "is each landing scored once, with +1 for # and else the square's value?"],
];

export function checkScore(games: PlayedGame[]): Finding {
  const facts = games.map(factsOf);
  const wrong = facts.findIndex(({ excess }) => excess !== 0);
  if (wrong === -1) {
    return pass("Each score is the moves, less the obstacles hit, plus their values.");
  }

  const { excess, score, moves, hits, values } = facts[wrong]!;
  const [, cause] = CAUSES.find(([explains]) => facts.every(explains))!;
  const wereHit = `${counted(hits, "obstacle")} ${hits === 1 ? "was" : "were"} hit`;
  const sum = `${counted(moves, "move")} - ${hits} hit - ${-values} in penalties`;
  return fail(
    `The score is ${Math.abs(excess)} too ${excess > 0 ? "high" : "low"} and ${wereHit}: ` +
      `${cause} It gave ${score}, where the rules give ${sum} = ${score - excess}.`,
    beforeAndAfter(games[wrong]!),
  );
}

function factsOf(game: PlayedGame): Facts {
  const { results: { score, moves }, trial: { level } } = game;
  const hit = obstaclesHit(game);
  return {
    excess: score - rightScore(game),
    score,
    moves,
    hits: hit.length,
    zeros: hit.filter((value) => value === 0).length,
    values: hit.reduce((sum, value) => sum + value, 0),
    exitValue: Number(squareAt(level.board, level.exit)),
  };
}
