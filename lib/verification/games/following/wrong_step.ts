// Explains a check that has not passed by the first wrong step in the program's calls. The calls
// never fail a check: a right program of an unusual shape can differ from our rules too.

import { ZERO } from "../../../model/board.ts";
import { OTHER_BOARD_FILE, RESULT_FILE } from "../../boards.ts";
import type { Finding } from "../../finding.ts";
import type { Exam } from "../exam.ts";
import { isPlayed, type Run } from "../play/player.ts";
import { OTHER_NAME, SHAPES } from "../game_cases.ts";
import { causeOf } from "./causes.ts";
import { exhibitsOf, wordsOn } from "./differences.ts";
import { type CallSite, callsOf, siteOf } from "./main_calls.ts";
import { type Difference, OF_THE_WALK, type RetracedGame } from "./retrace.ts";
import { SourceLines } from "./source_lines.ts";

/** Gives what takes the place of a finding's words, if the calls show the fault. */
export type Explainer = (exam: Exam, finding: Finding) => Partial<Finding> | undefined;

const OF_THE_SCORE: Difference["kind"][] = ["wrong score", "swapped figures"];

export const byAnyStep: Explainer = (exam) => firstOf(differencesIn(exam.retraced), exam);

export const byWalk: Explainer = (exam) => {
  const astray = exam.retraced.filter(({ differences }) => differences.some(isOfWalk));
  // A square that is scored in place of another is often cleared in its place too.
  const isNear = (one: Difference): boolean => isOfWalk(one) || one.kind === "scores elsewhere";
  return firstOf(differencesIn(astray).filter(isNear), exam);
};

export const byShapes: Explainer = (exam) => {
  const games = exam.retraced.filter(({ run }) => SHAPES.includes(run.gameCase));
  const step = firstOf(differencesIn(games), exam);
  return step && { ...step, seen: `Square boards work, but not this one. ${step.seen}` };
};

/** For a program that gave no results. An exception names its own line. */
export const byLastCalls: Explainer = (exam) => {
  const endless = exam.retraced.filter(({ run }) => run.kind === "timeout");
  const step = firstOf(differencesIn(endless).filter(isOfWalk), exam);
  if (step) return { ...step, seen: `A game never ended. ${step.seen}` };
  const ended = exam.runs.filter((run) => run.kind === "no results" && !run.crash);
  const display = ended.flatMap(({ calls = [] }) => callsOf("DisplayResults", calls)).at(-1);
  if (!display || !exam.hasPassed("DisplayResults")) return undefined;
  if (!linesAt(display, exam).dropsResult()) return undefined;
  return atCall(display, "calls DisplayResults, but does not print the text that comes back.");
};

export const byWriter: Explainer = (exam, { refusal }) => {
  const { calls = [] } = exam.retraced.find(({ run }) => isPlayed(run))?.run ?? {};
  if (calls.length === 0 || refusal) return undefined;
  const write = callsOf("WriteBoardToFile", calls).at(-1);
  if (!write) return { cause: "It never calls WriteBoardToFile." };
  if (write.fileName.toLowerCase() !== RESULT_FILE.toLowerCase()) {
    return atCall(write, `passes the name ${write.fileName}.`);
  }
  const isEarly = calls.indexOf(write) < calls.findLastIndex((call) => "direction" in call);
  return isEarly ? atCall(write, "writes it before the game is over.") : undefined;
};

export const byReader: Explainer = ({ runs }) => {
  const { calls = [] } = runs.find(({ gameCase }) => gameCase === OTHER_NAME) ?? {};
  const read = callsOf("ReadBoardFromFile", calls).at(-1);
  if (!read || read.fileName.endsWith(OTHER_BOARD_FILE)) return undefined;
  return atCall(read, `passes ${read.fileName} to ReadBoardFromFile. Pass the path that is typed.`);
};

export const byClock: Explainer = (exam) => {
  const display = exam.games.flatMap(displayOfShownTime).at(0);
  if (!display) return undefined;
  const lines = linesAt(display, exam);
  const [nano, milli] = [/\bnanoTime\b/, /\bcurrentTimeMillis\b/].map((clock) =>
    lines.nearest(clock)
  );
  if (nano && milli) {
    const clocks = `Line ${nano} reads nanoTime and line ${milli} currentTimeMillis.`;
    return atCall(display, `passes that time. ${clocks} Use one clock for both.`);
  }
  const [set = display.line] = lines.changesOf(lines.argument(2));
  const advice = nano
    ? `Line ${nano} reads nanoseconds, so divide by 1,000,000.`
    : `Line ${set} should take the clock at the start from the clock at the end.`;
  return atCall(display, `passes that time. ${advice}`);
};

function displayOfShownTime(run: Run): CallSite[] {
  const shown = isPlayed(run) ? run.results.milliseconds : undefined;
  return callsOf("DisplayResults", run.calls ?? []).filter(({ time }) => time === shown);
}

function differencesIn(games: RetracedGame[]): Difference[] {
  return games.flatMap(({ differences }) => differences);
}

/** The earliest difference of each game is a candidate, and the one after the fewest moves wins. */
function firstOf(differences: Difference[], exam: Exam): Partial<Finding> | undefined {
  const sure = differences.filter((one) => isMainsOwn(one, exam) && !isOnlyStyle(one, exam));
  const firsts = [...Map.groupBy(sure, ({ game }) => game).values()].map(([first]) => first!);
  const isAtEnd = ({ call }: Difference): number => Number(call.method === "DisplayResults");
  const [first] = firsts.sort((a, b) => isAtEnd(a) - isAtEnd(b) || a.moves.length - b.moves.length);
  if (!first) return undefined;
  return {
    seen: wordsOn(first),
    ruling: undefined,
    ...causeOf(first, linesAt(first.call, exam), exam.retraced),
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
  // The program has seen this very square, so what it did about it is its own.
  const isAfterZero = kind === "wrong place" && moves.at(-1)?.square === ZERO;
  const isAfterHit = kind === "wrong board" && call.method === "MoveWarrior";
  return wasScored && exam.hasPassed("ReadBoardFromFile") && (isAfterZero || isAfterHit);
}

/** A program may pass 0 each time, and add up the changes by itself. */
function isOnlyStyle({ kind, call, game }: Difference, exam: Exam): boolean {
  if (kind !== "wrong score" || call.method === "DisplayResults") return false;
  const scorings = callsOf("CalculateWarriorScore", game.run.calls!);
  return scorings.every(({ score }) => score === 0) && !linesAt(call, exam).argument(0);
}

function linesAt(call: CallSite, { scope }: Exam): SourceLines {
  return new SourceLines(scope.sources ?? [], call);
}

function atCall(call: CallSite, words: string): Partial<Finding> {
  return { cause: `${siteOf(call)} ${words}`, wrongLine: siteOf(call) };
}
