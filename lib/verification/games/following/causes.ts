// A line is named as the cause only if, as it is written, it must give the difference that was
// seen. A beginner who is sent to a right line will change it, so no cause is better than a guess.

import { CLEAR, ZERO } from "../../../model/board.ts";
import { isSamePlace, placeOf } from "../../../model/position.ts";
import { listed } from "../../../terminal/text.ts";
import type { Finding } from "../../finding.ts";
import { prefer } from "../../prefer.ts";
import { RULINGS } from "../../rulings.ts";
import { wrongSquareIn } from "./differences.ts";
import { callsOf, siteOf } from "./main_calls.ts";
import { type Difference, landingsOn, type RetracedGame } from "./retrace.ts";
import { argumentOf, dropsResult, lineOf, type SourceLine } from "./source_lines.ts";

type Cause = (difference: Difference, lines: SourceLine[]) => string | undefined;

const CERTAIN_CAUSES: Cause[] = [zeroWithSigns, startIsWarrior, comparedPositions, lostScore];

/** Each way to count wrongly: the count that it gives, and what it then is. */
const WRONG_COUNTS: [count: (game: RetracedGame) => number, words: string, ruling?: string][] = [
  [
    ({ moves, ignored }) => moves.length + ignored.length,
    "the valid moves and the directions that led off the board",
  ],
  [
    (game) => game.moves.length + landingsOn(ZERO, game),
    "the valid moves and the returns to Start",
    RULINGS.returnIsNoMove,
  ],
  [(game) => landingsOn(CLEAR, game), "only the moves onto a #", RULINGS.hitIsMove],
  [
    (game) => game.moves.length - landingsOn(ZERO, game),
    "only the moves that are not onto a 0",
    RULINGS.hitIsMove,
  ],
];

/** @param games All that were followed, since one game can fit a wrong count by chance. */
export function causeOf(
  difference: Difference,
  lines: SourceLine[],
  games: RetracedGame[],
): Pick<Finding, "cause" | "ruling"> {
  const { kind, call, lastRight } = difference;
  if (kind === "swapped figures") return { cause: "DisplayResults takes the score first." };
  const ofCount = kind === "wrong count" && wrongCount(games);
  if (ofCount) return ofCount;
  const certain = CERTAIN_CAUSES.map((cause) => cause(difference, lines)).find(Boolean);
  const between = lastRight &&
    `It went wrong between the call of ${lastRight.method} at ${siteOf(lastRight)} and this ` +
      `call of ${call.method} at ${siteOf(call)}.`;
  return { cause: certain ?? between ?? "", ruling: rulingOn(difference) };
}

function zeroWithSigns(difference: Difference, lines: SourceLine[]): string | undefined {
  if (!hasStayedOnZero(difference)) return undefined;
  const withZero = lines.filter(({ text }) => text.includes('"0"'));
  // After either of these, == can be true.
  const mayShareZero = lines.some(({ text }) => text.includes("intern")) ||
    withZero.some(({ text }) => /(?<![!=])=\s*"0"|(return|[?:])\s*"0"/.test(text));
  const inGame = withZero.filter(({ method }) => !method?.ofSix);
  // If several lines look for a 0, it is the one that would move the warrior.
  const deciding = prefer(inGame, ({ text }) => /\bnew\s+Position\b|\.set[XY]\(/.test(text));
  const hasSigns = ({ text }: SourceLine): boolean => /[!=]=\s*"0"|"0"\s*[!=]=/.test(text);
  if (mayShareZero || deciding.length === 0 || !deciding.every(hasSigns)) return undefined;
  return `${listed(deciding.map(siteOf))} looks for "0" with == or !=, which never finds a 0 ` +
    "that was read from a file. Use equals.";
}

function startIsWarrior(difference: Difference, lines: SourceLine[]): string | undefined {
  const { call } = difference;
  const start = readersArgument(1, difference, lines);
  const warrior = argumentOf(call, 2, lines);
  if (!hasStayedOnZero(difference) || !start || !warrior) return undefined;
  const own = linesBeside(difference, lines);
  // If it goes back by a copy of Start, it does no harm that Start has moved.
  const namesStart = new RegExp(String.raw`\b${start}\b`);
  if (!own.some(({ line, text }) => line > call.line && namesStart.test(text))) return undefined;
  const hasGoneBack = landingsOn(ZERO, difference) > 1;
  const assigns = new RegExp(String.raw`\b${warrior}\s*=\s*${start}\s*[;,]`);
  const sharing = warrior === start
    ? call
    : own.find(({ line, text }) => assigns.test(text) && (line < call.line || hasGoneBack));
  return sharing &&
    `${siteOf(sharing)} uses one Position for both the warrior and Start, so Start moves too. ` +
      "Give the warrior a new Position.";
}

function comparedPositions(difference: Difference, lines: SourceLine[]): string | undefined {
  const { kind, call, warrior, game } = difference;
  const exit = readersArgument(2, difference, lines);
  if (kind !== "after the Exit" || !isSamePlace(call.position, warrior) || !exit) return undefined;
  const mover = argumentOf(call, 2, lines);
  const comparing = (sign: string): SourceLine | undefined => {
    const pair = new RegExp(String.raw`\b(${mover}${sign}${exit}|${exit}${sign}${mover})\b(?!\.)`);
    return linesBeside(difference, lines).find(({ text }) => pair.test(text.replace(/\s/g, "")));
  };
  const advice = "Compare getX() and getY().";
  const bySigns = comparing("[!=]=");
  if (bySigns) return `${siteOf(bySigns)} compares two Positions by == or !=. ${advice}`;
  const byEquals = game.run.positionHasEquals ? undefined : comparing(String.raw`\.equals\(`);
  return byEquals &&
    `${siteOf(byEquals)} calls equals, but Position has none of its own. ${advice}`;
}

function lostScore(difference: Difference, lines: SourceLine[]): string | undefined {
  const { kind, call, lastRight } = difference;
  if (kind !== "wrong score" || lastRight?.method !== "CalculateWarriorScore") return undefined;
  const site = siteOf(lastRight);
  if (call.score === lastRight.score && dropsResult(lastRight, lines)) {
    return `${site} does not keep the score that CalculateWarriorScore returns.`;
  }
  const adds = /\b(\w+)\s*(\+=|=\s*\1\s*\+)\s*[\w.]*CalculateWarriorScore\s*\(\s*\1\s*,/i;
  if (lastRight.score === 0 || !adds.test(lineOf(lastRight, lines)?.text ?? "")) return undefined;
  return `${site} adds what CalculateWarriorScore returns, but that is already the whole score.`;
}

function hasStayedOnZero({ kind, call, moves, wasIgnored }: Difference): boolean {
  const last = moves.at(-1);
  if (kind !== "wrong place" || wasIgnored || last?.square !== ZERO) return false;
  return isSamePlace(call.position, placeOf(last));
}

/** The name under which the program gave Start or the Exit to its reader, in the same method. */
function readersArgument(
  place: number,
  difference: Difference,
  lines: SourceLine[],
): string | undefined {
  const [read] = callsOf("ReadBoardFromFile", difference.game.run.calls!);
  return read && argumentOf(read, place, linesBeside(difference, lines));
}

/** The lines of the method that made the call. Only there can we be sure what a name stands for. */
function linesBeside({ call }: Difference, lines: SourceLine[]): SourceLine[] {
  const own = lineOf(call, lines)?.method;
  return lines.filter(({ method }) => own && method === own);
}

function wrongCount(games: RetracedGame[]): Pick<Finding, "cause" | "ruling"> | undefined {
  const ended = games.filter(({ rules }) => rules.isOver);
  const givenIn = ({ run }: RetracedGame): number | undefined =>
    callsOf("DisplayResults", run.calls!).at(-1)?.moves;
  const [, words, ruling] =
    WRONG_COUNTS.find(([count]) => ended.every((game) => givenIn(game) === count(game))) ?? [];
  return words ? { cause: `In each game, that number is ${words}.`, ruling } : undefined;
}

function rulingOn({ kind, call, board, game }: Difference): string | undefined {
  if (kind !== "wrong board" || call.method !== "DisplayResults") return undefined;
  const isOnExit = isSamePlace(wrongSquareIn(call.board, board), game.rules.level.exit);
  return isOnExit ? RULINGS.exitIsScored : undefined;
}
