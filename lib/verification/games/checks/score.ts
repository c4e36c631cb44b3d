import { squareAt } from "../../../model/board.ts";
import { counted } from "../../../terminal/text.ts";
import { fail, type Finding, pass } from "../../finding.ts";
import { RULINGS } from "../../rulings.ts";
import type { Clues } from "../clues.ts";
import type { Exam } from "../exam.ts";
import type { PlayedGame } from "../play/player.ts";
import {
  beforeAndAfter,
  hasSwappedFigures,
  obstaclesHit,
  rightScore,
  SWAPPED_FIGURES,
} from "./board.ts";

interface Facts {
  /** The program's score minus the right one. */
  tooHighBy: number;
  score: number;
  moves: number;
  hits: number;
  zeros: number;
  /** The sum of the obstacles hit. */
  values: number;
  exitValue: number;
  isSwapped: boolean;
}

/** Each is offered only if it explains every game. */
const CAUSES: [explains: (facts: Facts) => boolean, cause: string, ruling?: string][] = [
  [({ isSwapped }) => isSwapped, SWAPPED_FIGURES],
  [({ tooHighBy, hits }) => tooHighBy === hits, "Does an obstacle earn the +1 too?"],
  [({ tooHighBy, hits, zeros }) => tooHighBy === hits - zeros, "Does a penalty earn the +1 too?"],
  [
    ({ tooHighBy, zeros }) => tooHighBy === zeros,
    "Does a 0, or the return to Start, earn a point?",
    RULINGS.returnIsNoMove,
  ],
  [
    ({ tooHighBy, zeros }) => tooHighBy === -zeros,
    "Is the return to Start counted as a move?",
    RULINGS.returnIsNoMove,
  ],
  [({ score, moves }) => score === moves, "Is a square cleared before it is scored?"],
  [
    ({ tooHighBy, values }) => tooHighBy === -2 * values,
    "Is the value subtracted? It is negative already.",
  ],
  [({ tooHighBy, values }) => tooHighBy === -values, "Is an obstacle's value ever added?"],
  [
    ({ tooHighBy, exitValue }) => [0, 1].includes(tooHighBy + exitValue),
    "Is the Exit scored like any other square?",
    RULINGS.exitIsScored,
  ],
  [({ tooHighBy }) => tooHighBy === 1, "Does the score begin at 1, or is one move not counted?"],
  [({ tooHighBy }) => tooHighBy === -1, "Do the moves begin at 1, or is one counted twice?"],
  [({ score, values }) => score === values, "A clear square never earns its +1."],
  [
    ({ tooHighBy, score, values }) => tooHighBy <= 0 && score >= values,
    "Some of the moves that it counts earn nothing. A draw off the board is not a move, and a " +
    "step onto Start earns +1.",
  ],
];

export function checkScore(games: PlayedGame[], { clues }: Exam): Finding {
  const facts = games.map(factsOf);
  const wrong = facts.findIndex(({ tooHighBy }) => tooHighBy !== 0);
  if (wrong === -1) {
    return pass("Each score is the moves, minus the obstacles hit, plus their values.");
  }

  const { tooHighBy, score, moves, hits, values } = facts[wrong]!;
  const { cause = "", ruling } = causeOf(facts, clues);
  const wereHit = `${counted(hits, "obstacle")} ${hits === 1 ? "was" : "were"} hit`;
  const sum = `${counted(moves, "move")} - ${hits} hit - ${-values} in penalties`;
  const finding = fail(
    `The score is ${Math.abs(tooHighBy)} too ${tooHighBy > 0 ? "high" : "low"} and ${wereHit}. ` +
      `It gave ${score}, where the rules give ${sum} = ${score - tooHighBy}.`,
    cause,
    ...beforeAndAfter(games[wrong]!),
  );
  return { ...finding, ruling };
}

function causeOf(facts: Facts[], clues: Clues): Pick<Finding, "cause" | "ruling"> {
  // Every game ends on a penalty, so a score that is kept from going below 0 is often 0 too.
  const isAlwaysZero = facts.every(({ score }) => score === 0);
  if (isAlwaysZero && clues.dropsResultOf("CalculateWarriorScore")) {
    return {
      cause: "It calls CalculateWarriorScore, but does not keep the score that comes back.",
    };
  }
  const isNeverBelowZero = facts.every(({ tooHighBy, score }) => tooHighBy >= 0 && score >= 0);
  if (isNeverBelowZero && clues.keepsScoreAboveZero) {
    return { cause: "It keeps the score from going below zero.", ruling: RULINGS.belowZero };
  }
  if (isAlwaysZero) return { cause: "The score is 0 in every game." };
  const [, cause, ruling] = CAUSES.find(([explains]) => facts.every(explains)) ?? [];
  return { cause, ruling };
}

function factsOf(game: PlayedGame): Facts {
  const { results: { score, moves }, trial: { level } } = game;
  const hit = obstaclesHit(game);
  return {
    tooHighBy: score - rightScore(game),
    score,
    moves,
    hits: hit.length,
    zeros: hit.filter((value) => value === 0).length,
    values: hit.reduce((sum, value) => sum + value, 0),
    exitValue: Number(squareAt(level.board, level.exit)),
    isSwapped: hasSwappedFigures(game),
  };
}
