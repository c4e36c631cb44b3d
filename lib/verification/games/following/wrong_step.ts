// Explains a check that has not passed by the first wrong step in the program's calls. The calls
// never fail a check: a right program of an unusual shape can differ from our rules too.

import { ZERO } from "../../../model/board.ts";
import { OTHER_BOARD_FILE, RESULT_FILE } from "../../boards.ts";
import type { Finding } from "../../finding.ts";
import { prefer } from "../../prefer.ts";
import type { Exam } from "../exam.ts";
import { isPlayed } from "../play/player.ts";
import { OTHER_NAME, SHAPES } from "../game_cases.ts";
import { causeOf } from "./causes.ts";
import { exhibitsOf, wordsOn } from "./differences.ts";
import { type CallSite, callsOf, siteOf } from "./main_calls.ts";
import { type Difference, OF_THE_WALK, type RetracedGame } from "./retrace.ts";
import { dropsResult } from "./source_lines.ts";

/** Gives what takes the place of a finding's words, if the calls show the fault. */
export type Explainer = (exam: Exam, finding: Finding) => Partial<Finding> | undefined;

const RIGHT_TIME = "It should be the milliseconds from the first move to the last.";
const OF_THE_SCORE: Difference["kind"][] = ["wrong score", "swapped figures"];

export const byAnyStep: Explainer = (exam) => firstOf(differencesIn(exam.retraced), exam);

export const byWalk: Explainer = (exam) => {
  const astray = exam.retraced.filter(({ differences }) => differences.some(isOfWalk));
  // If it scores the wrong square it may clear that one too, and only later go astray.
  const isNear = (one: Difference): boolean => isOfWalk(one) || one.kind === "scores elsewhere";
  return firstOf(differencesIn(astray).filter(isNear), exam);
};

export const byShapes: Explainer = (exam) => {
  const games = exam.retraced.filter(({ run }) => SHAPES.includes(run.gameCase));
  return firstOf(differencesIn(games), exam);
};

/** For a program that gave no results. An exception names its own line. */
export const byLastCalls: Explainer = (exam) => {
  const endless = exam.retraced.filter(({ run }) => run.kind === "timeout");
  const step = firstOf(differencesIn(endless).filter(isOfWalk), exam);
  if (step) return { ...step, seen: `A game never ended. ${step.seen}` };
  const ended = exam.runs.filter((run) => run.kind === "no results" && !run.crash);
  const display = ended.flatMap(({ calls = [] }) => callsOf("DisplayResults", calls)).at(-1);
  if (!display || !exam.hasPassed("DisplayResults")) return undefined;
  if (!dropsResult(display, exam.clues.lines)) return undefined;
  return atCall(display, "calls DisplayResults, but does not print the text that comes back.");
};

export const byWriter: Explainer = (exam, { refusal }) => {
  if (!exam.hasPassed("WriteBoardToFile")) return undefined;
  const { calls = [] } = exam.retraced.find(({ run }) => isPlayed(run))?.run ?? {};
  if (calls.length === 0 || refusal) return undefined;
  const write = callsOf("WriteBoardToFile", calls).at(-1);
  if (!write) return { cause: "It never calls WriteBoardToFile." };
  if (write.fileName.toLowerCase() !== RESULT_FILE.toLowerCase()) {
    return atCall(write, `gives the name ${write.fileName} to WriteBoardToFile.`);
  }
  const isEarly =
    calls.indexOf(write) < calls.findLastIndex(({ method }) => method === "MoveWarrior");
  return isEarly ? atCall(write, "writes it before the game is over.") : undefined;
};

export const byReader: Explainer = ({ runs }) => {
  const { calls = [] } = runs.find(({ gameCase }) => gameCase === OTHER_NAME) ?? {};
  const read = callsOf("ReadBoardFromFile", calls).at(-1);
  if (!read || read.fileName.endsWith(OTHER_BOARD_FILE)) return undefined;
  return atCall(
    read,
    `gives ${read.fileName} to ReadBoardFromFile, and not the path that was typed.`,
  );
};

export const byClock: Explainer = ({ runs }) => {
  const [display] = runs.filter(isPlayed).flatMap(({ calls = [], results }) =>
    callsOf("DisplayResults", calls).filter(({ time }) => time === results.milliseconds)
  );
  return display && atCall(display, `gives that time to DisplayResults. ${RIGHT_TIME}`);
};

function differencesIn(games: RetracedGame[]): Difference[] {
  return games.flatMap(({ differences }) => differences);
}

/**
 * Chooses the difference that is easiest to follow. In each game only the first counts, since the
 * others may follow from it. Of those, one during a game is better than one in its results, and
 * one after a few moves is better than one after many.
 */
function firstOf(differences: Difference[], exam: Exam): Partial<Finding> | undefined {
  const own = differences.filter((one) => isMainsOwn(one, exam));
  const firsts = [...Map.groupBy(own, ({ game }) => game).values()].map(([first]) => first!);
  const during = prefer(firsts, ({ call }) => call.method !== "DisplayResults");
  const [first] = during.toSorted((a, b) => a.moves.length - b.moves.length);
  if (!first) return undefined;
  return {
    seen: wordsOn(first),
    ...causeOf(first, exam.clues.lines, exam.retraced),
    exhibits: exhibitsOf(first),
    wrongLine: siteOf(first.call),
  };
}

function isOfWalk({ kind }: Difference): boolean {
  return OF_THE_WALK.includes(kind);
}

/** Whether no wrong method can be the reason for it. */
function isMainsOwn(difference: Difference, exam: Exam): boolean {
  const { kind, wasScored, moves, call } = difference;
  if (exam.scope.methods?.some(({ isTodo }) => isTodo)) return false;
  if (OF_THE_SCORE.includes(kind) && !exam.hasPassed("CalculateWarriorScore")) return false;
  if (exam.hasPassed("ReadBoardFromFile") && exam.hasPassed("MoveWarrior")) return true;
  if (kind === "no new draw") return true;
  // A wrong MoveWarrior may have taken it elsewhere. But if it has scored the very square that the
  // rules give, that move was right, and what main then did about the square is its own.
  const isAfterZero = kind === "wrong place" && moves.at(-1)?.square === ZERO;
  const isAfterHit = kind === "wrong board" && call.method === "MoveWarrior";
  return wasScored && exam.hasPassed("ReadBoardFromFile") && (isAfterZero || isAfterHit);
}

function atCall(call: CallSite, words: string): Partial<Finding> {
  return { cause: `${siteOf(call)} ${words}`, wrongLine: siteOf(call) };
}
