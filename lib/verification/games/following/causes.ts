// Names the line that most likely made a call differ from the rules. The calls have shown what
// went wrong, so the source is searched only for the few ways in which that can happen.

import { CLEAR, ZERO } from "../../../model/board.ts";
import { isSamePlace, placeOf } from "../../../model/position.ts";
import type { Finding } from "../../finding.ts";
import { RULINGS } from "../../rulings.ts";
import { drawsOnce, wrongSquareIn } from "./differences.ts";
import { callsOf } from "./main_calls.ts";
import type { Difference, RetracedGame } from "./retrace.ts";
import type { SourceLines } from "./source_lines.ts";

type CauseInMain = Pick<Finding, "cause" | "ruling">;

const SETS_SQUARE = /\]\s*\[.*\]\s*=(?!=)/;
const READS_SQUARE = /\]\s*\[[^;=]*\](?!\s*=(?!=))/;
const LOOKS_FOR_ZERO = /"0"(?!\s*;)|(?<!\b(get[XY]\(\)|length|[xy])\s*)==\s*0\b/;
const COMPARES_WITH_SIGNS = /[!=]=\s*"(#|-?\d+)"|"(#|-?\d+)"\s*[!=]=/;
const COMPARES_WITH_NUMBER = /\.equals\(\s*(0|'0')\s*\)/;
const PUTS_WARRIOR = /\.set[XY]\(|=\s*new\s+Position\b/;
const LOOP = /\bwhile\s*\(/;
const ROW_OR_COLUMN = /get[XY].*(!=.*&&.*!=|==.*\|\|.*==)|\.[xy]\b.*(!=.*&&.*!=|==.*\|\|.*==)/;

/** Each way to count wrongly: the count that it gives, and its name. */
const WRONG_COUNTS: [count: (game: RetracedGame) => number, cause: string, ruling?: string][] = [
  [({ moves, ignored }) => moves.length + ignored.length, "A draw off the board is counted too."],
  [
    ({ moves }) => moves.length + moves.filter(({ square }) => square === ZERO).length,
    "The return to Start is counted too.",
    RULINGS.returnIsNoMove,
  ],
  [
    ({ moves }) => moves.filter(({ square }) => square === CLEAR).length,
    "A move onto an obstacle is not counted.",
    RULINGS.hitIsMove,
  ],
  [
    ({ moves }) => moves.filter(({ square }) => square !== ZERO).length,
    "A move onto a 0 is not counted.",
    RULINGS.hitIsMove,
  ],
  [({ moves }) => moves.length + 1, "It is always 1 too high."],
  [({ moves }) => moves.length - 1, "It is always 1 too low."],
];

/** @param games All that were followed, since one game can fit several causes by chance. */
export function causeOf(
  difference: Difference,
  lines: SourceLines,
  games: RetracedGame[],
): CauseInMain {
  switch (difference.kind) {
    case "no new draw":
      return { cause: whyNoDraw(difference, lines) };
    case "other direction":
      return { cause: "Pass each draw on as it is." };
    case "after the Exit":
      return { cause: whyItGoesOn(difference, lines) };
    case "wrong place":
      return { cause: whyElsewhere(difference, lines) };
    case "wrong board":
      return whyBoardDiffers(difference, lines);
    case "scores no move":
      return { cause: whyItScores(difference) };
    case "scores elsewhere":
      return { cause: "Score the square where the warrior landed, before it goes anywhere else." };
    case "cleared too soon":
      return { cause: onLine(lines.nearest(SETS_SQUARE), "clears it. Score it first.") };
    case "wrong score":
      return whyScoreDiffers(difference, lines);
    case "ends early":
      return { cause: whyItStops(lines) };
    case "swapped figures":
      return { cause: "DisplayResults takes the score first." };
    case "wrong count":
      return whyCountDiffers(lines, games);
  }
}

function whyNoDraw(difference: Difference, lines: SourceLines): string {
  if (drawsOnce(difference)) return "Draw inside the loop.";
  const { call, game } = difference;
  const moves = callsOf("MoveWarrior", game.run.calls!);
  const before = moves[moves.findIndex((one) => one === call) - 1];
  if (!before || before.line === call.line && lines.all(/MoveWarrior.*MoveWarrior/i).length === 0) {
    return "Draw again each time round the loop, also after a draw off the board.";
  }
  return `Line ${before.line} has already moved. Call MoveWarrior once, and keep its answer.`;
}

function whyItGoesOn(difference: Difference, lines: SourceLines): string {
  const exit = readersArgument(2, difference, lines);
  const compares = exit && lines.nearest(
    new RegExp(String.raw`([!=]=|\.equals\()\s*${exit}\s*[)&|;]|\b${exit}\s*([!=]=|\.equals)`),
  );
  if (compares) return `Line ${compares} compares two Positions. Compare getX() and getY().`;
  return onLine(lines.nearest(LOOP), "must stop when both getX() and getY() are the Exit's.");
}

function whyItStops(lines: SourceLines): string {
  const half = lines.nearest(ROW_OR_COLUMN);
  if (half) return `Line ${half} ends the game when only the row or the column is the Exit's.`;
  return onLine(lines.nearest(LOOP), "must go on until the warrior is on the Exit.");
}

function whyElsewhere(difference: Difference, lines: SourceLines): string {
  const { moves, wasIgnored, call, game } = difference;
  const last = moves.at(-1);
  if (last?.square === ZERO && !wasIgnored) return whyNotBack(difference, lines);
  if (!last && !wasIgnored) {
    const made = lines.changesOf(lines.argument(2))[0];
    return onLine(made, "sets the warrior's place. Copy Start to it, once the board is read.");
  }
  const isOnStart = "position" in call && isSamePlace(call.position, game.rules.level.start);
  if (!isOnStart) return whereItIsPut(lines);
  const puts = Math.min(...putsInLoop(lines));
  const decides = Math.max(...lines.all(/\b(if|else|case)\b/).filter((line) => line <= puts));
  if (!Number.isFinite(puts + decides)) return "Only a 0 sends it back to Start.";
  return `Only a 0 sends it back to Start. Check the test on line ${decides}.`;
}

function whereItIsPut(lines: SourceLines): string {
  const puts = putsInLoop(lines);
  return puts.length > 0 ? `Its place is set on ${linesNamed(puts)}.` : "";
}

function putsInLoop(lines: SourceLines): number[] {
  return lines.all(PUTS_WARRIOR).filter((line) => line > lines.loop);
}

function whyItScores({ wasIgnored, game: { ignored } }: Difference): string {
  if (!wasIgnored) return "Score once for each time that MoveWarrior returns true.";
  return `When MoveWarrior on line ${ignored[0]!.line} returns false, nothing should follow.`;
}

function whyNotBack(difference: Difference, lines: SourceLines): string {
  const compares = wrongComparison(lines);
  if (compares) return compares;
  const start = readersArgument(1, difference, lines);
  const shares = start && lines.nearest(new RegExp(String.raw`[^=!]=\s*${start}\s*[;,]`));
  if (shares) {
    return `Line ${shares} makes the warrior and Start one Position, so Start moves too. Copy it.`;
  }
  const { call, moves } = difference;
  const hasStayed = "position" in call && isSamePlace(call.position, placeOf(moves.at(-1)!));
  if (!hasStayed) return whereItIsPut(lines);
  const looks = lines.nearest(LOOKS_FOR_ZERO);
  if (!looks) return "After a 0, set the warrior's x and y to those of Start.";
  const early = lines.all(LOOKS_FOR_ZERO).map((line) => clearsBefore(line, lines)).find(Boolean);
  if (early) return early;
  if (start && start === lines.argument(2)) {
    return `Line ${call.line} moves Start itself. Give the warrior its own Position.`;
  }
  return `Line ${looks} looks for the 0. Check what it does then.`;
}

function clearsBefore(looks: number, lines: SourceLines): string | undefined {
  const reads = Math.max(...lines.all(READS_SQUARE).filter((line) => line <= looks));
  const clears = lines.all(SETS_SQUARE).find((line) => line > lines.loop && line < reads);
  if (clears) return `Line ${clears} clears the square before line ${reads} looks at it.`;
}

function whyBoardDiffers(difference: Difference, lines: SourceLines): CauseInMain {
  const { call, board: right, game: { rules: { level } } } = difference;
  const board = "board" in call ? call.board : right;
  const square = wrongSquareIn(board, right);
  const is = board[square.x]?.[square.y];
  const sets = lines.nearest(SETS_SQUARE);
  if (is !== level.board[square.x]![square.y]) {
    const isMirror = is === CLEAR && right[square.y]?.[square.x] === CLEAR;
    const advice = isMirror ? " The row, getX(), comes first." : "";
    return { cause: onLine(sets, `changes the board.${advice}`) };
  }
  if (isSamePlace(square, level.exit)) {
    const stops = lines.nearest(/\bbreak\b/);
    return { cause: onLine(stops, "leaves the loop too soon."), ruling: RULINGS.exitIsScored };
  }
  if (!sets) return { cause: 'Set each obstacle to "#" once it is scored.' };
  return { cause: wrongComparison(lines) ?? `Line ${sets} does not clear every obstacle.` };
}

function whyScoreDiffers({ call, game }: Difference, lines: SourceLines): CauseInMain {
  const scorings = callsOf("CalculateWarriorScore", game.run.calls!);
  const adds = scorings.find(({ line }) =>
    /\+=.*Calc|=\s*(\w+)\s*\+.*Calc/i.test(lines.text(line))
  );
  if (adds && adds.file === call.file && scorings.some(({ score }) => score !== 0)) {
    const sign = lines.text(adds.line).includes("+=") ? "+=" : "+";
    return {
      cause: `Line ${adds.line} adds with ${sign}, but the method returns the whole score.`,
    };
  }
  const drops = scorings.find((one) => one.file === call.file && lines.dropsResult(one));
  if (drops) return { cause: `Line ${drops.line} does not keep the score that comes back.` };

  const isOurs = (line: number): boolean => /Calc/i.test(lines.text(line));
  const changes = lines.changesOf(lines.argument(0)).filter((line) => !isOurs(line));
  if (changes.length === 0) return { cause: "Each valid move must be scored, and only once." };
  const stopsAtZero = changes.some((line) => /<=?\s*0|\bmax\b/.test(lines.text(line)));
  const ruling = stopsAtZero ? RULINGS.belowZero : undefined;
  return { cause: `The score is also set on ${linesNamed(changes)}.`, ruling };
}

function whyCountDiffers(lines: SourceLines, games: RetracedGame[]): CauseInMain {
  const ended = games.filter(({ rules }) => rules.isOver);
  const passedIn = ({ run }: RetracedGame): number | undefined =>
    callsOf("DisplayResults", run.calls!).at(-1)?.moves;
  const [, why = "", ruling] =
    WRONG_COUNTS.find(([count]) => ended.every((game) => passedIn(game) === count(game))) ?? [];
  const changes = lines.changesOf(lines.argument(1));
  const where = changes.length > 0 ? `The count is set on ${linesNamed(changes)}.` : "";
  return { cause: `${why} ${where}`.trim(), ruling };
}

function wrongComparison(lines: SourceLines): string | undefined {
  const signs = lines.nearest(COMPARES_WITH_SIGNS);
  if (signs) return `Line ${signs} compares the square with ==; use equals.`;
  const number = lines.nearest(COMPARES_WITH_NUMBER);
  if (number) return `Line ${number} never finds a 0, because a square is a String. Write "0".`;
}

/** The name under which the program gave Start, or the Exit, to its reader. */
function readersArgument(
  place: number,
  { game }: Difference,
  lines: SourceLines,
): string | undefined {
  const [read] = callsOf("ReadBoardFromFile", game.run.calls!);
  return read && lines.argument(place, read);
}

function linesNamed(numbers: number[]): string {
  const nearest = numbers.slice(0, 3).sort((a, b) => a - b);
  return `${nearest.length === 1 ? "line" : "lines"} ${nearest.join(" and ")}`;
}

function onLine(line: number | undefined, words: string): string {
  return line ? `Line ${line} ${words}` : "";
}
