// The top of a report: each fault under its heading, in as few lines as there is room for.

import { sideBySide, widthOf, wrap } from "../../terminal/layout.ts";
import { printable } from "../../terminal/text.ts";
import { type Exhibit, linesOf } from "../finding.ts";
import { EXCEPTION_TITLE } from "../java/crash.ts";
import type { Refusal } from "../refusal.ts";
import { hasFailed, type NamedFinding, type Verdict, works } from "../verdict.ts";
import { broken, lossesOf, messageOf } from "./words.ts";

const INDENT = "  ";

/** The findings that come from one fault. */
type Fault = (NamedFinding & { heading?: string })[];

/** Each fault is followed by an empty line. Several that cannot share `room` each get all of it. */
export function faultLines(verdict: Verdict, width: number, room: number): string[] {
  const faults = faultsIn(verdict);
  const within = (lines: number): string[] =>
    faults.flatMap((findings) => [...linesOn(findings, width, lines - 1), ""]);
  // Whoever asks for a replay needs its whole board file, to play the same draws on it.
  if (faults.some(([first]) => first!.name === "replay")) return within(Infinity);
  const share = Math.floor(room / faults.length);
  const losesException = faults.some((fault) => isExceptionLeftOut(fault, width, share - 1));
  const canShare = !losesException && within(share).length <= room;
  return within(canShare ? share : room);
}

/** The refusals that the faults have told of. */
export function refusalsShownIn(verdict: Verdict): Refusal[] {
  return faultsIn(verdict).flatMap(([first]) => first!.refusal ?? []);
}

function faultsIn(verdict: Verdict): Fault[] {
  const { methods, notRun } = verdict;
  if (notRun) return [[{ ...notRun.finding, name: "runs", heading: notRun.heading }]];
  const ofMethods = methods.filter(({ status, isTodo }) => status !== "pass" && !isTodo);
  const ofGames = faultsOfGames(verdict);
  return [
    ...Map.groupBy(ofMethods, (method) => method.origin ?? messageOf(method)).values(),
    ...ofGames.map((check) => [{ ...check, heading: `Whole games: ${check.name}` }]),
  ];
}

function faultsOfGames({ methods, checks }: Verdict): NamedFinding[] {
  // A game that uses a wrong method repeats its fault, or seems to have another.
  const hasWrongMethod = methods.some((method) => hasFailed(method) && !works(method));
  if (hasWrongMethod) return checks.filter(({ isInMain }) => isInMain);
  const failed = checks.filter(({ status, exhibits }) => status === "fail" || exhibits.length > 0);
  if (failed.length > 0) return failed.filter(({ isTodo }) => !isTodo);
  // One slow game leaves several checks open, for one reason.
  const slow = checks.filter(({ ranOutOfTime }) => ranOutOfTime);
  return [...Map.groupBy(slow, ({ cause }) => cause).values()].map(([first]) => first!);
}

function linesOn(findings: Fault, width: number, room: number): string[] {
  const first = findings[0]!;
  const inner = width - INDENT.length;
  const heading = wrap(first.heading ?? findings.map(({ name }) => name).join(", "), width);
  const example = findings.length > 1 && first.origin ? `As in ${first.name}: ` : "";
  const message = wrap(printable(example + messageOf(first)), inner);
  // The table shows what each has lost, if that differs.
  const losses = new Set(findings.map(lossesOf));
  const lost = losses.size === 1 ? wrap([...losses][0]!, inner) : [];
  const left = room - heading.length - message.length - lost.length;
  const shown = fitted(first.exhibits, inner, left);
  return [...heading, ...[...message, ...shown, ...lost].map((line) => INDENT + line)];
}

/** Its own words often hold the cause, such as the text that was not a number. */
function isExceptionLeftOut(fault: Fault, width: number, room: number): boolean {
  const hasException = fault[0]!.exhibits.some(({ title }) => title === EXCEPTION_TITLE);
  const isShown = linesOn(fault, width, room).some((line) => line.includes(EXCEPTION_TITLE));
  return hasException && !isShown;
}

/** The exhibits above each other if they fit, or else side by side, or else less of them. */
function fitted(exhibits: Exhibit[], width: number, room: number): string[] {
  if (exhibits.length === 0) return [];
  // A tab is shown, because it may be the very fault.
  const blocks = exhibits.map((one) =>
    linesOf(one).flatMap((line) => broken(printable(line.replaceAll("\t", "\\t")), width))
  );
  if (blocks.flat().length <= room) return blocks.flat();
  const beside = blocks.reduce(sideBySide);
  if (beside.length <= room && widthOf(beside) <= width) return beside;
  return fitted([...exhibits.slice(0, -1), ...shortened(exhibits.at(-1)!)], width, room);
}

function shortened(exhibit: Exhibit): Exhibit[] {
  const { lines, keep } = exhibit;
  if (!keep || lines.length === 1) return [];
  return [{ ...exhibit, lines: keep === "first" ? lines.slice(0, -1) : lines.slice(1) }];
}
