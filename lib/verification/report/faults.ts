// The top of a report: each fault under its heading, in as few lines as there is room for.

import { sideBySide, widthOf, wrap } from "../../terminal/layout.ts";
import { printable } from "../../terminal/text.ts";
import type { Refusal } from "../refusal.ts";
import type { NamedFinding, Verdict } from "../verdict.ts";
import { lossesOf, messageOf } from "./words.ts";

const INDENT = "  ";

/** The findings that come from one fault. */
type Fault = (NamedFinding & { heading?: string })[];

/** Each fault is followed by an empty line. Several that cannot share `room` each get all of it. */
export function faultLines(verdict: Verdict, width: number, room: number): string[] {
  const faults = faultsIn(verdict);
  const within = (lines: number): string[] =>
    faults.flatMap((findings) => [...linesOn(findings, width, lines - 1), ""]);
  const shared = within(Math.floor(room / faults.length));
  // Whoever asks for a replay needs its whole board file, to play the same draws on it.
  if (faults.some(([first]) => first!.name === "replay")) return within(Infinity);
  return heightOf(shared, width) <= room ? shared : within(room);
}

/** The refusals that the faults have told of. */
export function refusalsShownIn(verdict: Verdict): Refusal[] {
  return faultsIn(verdict).flatMap(([first]) => first!.refusal ?? []);
}

function faultsIn({ methods, checks, notRun }: Verdict): Fault[] {
  if (notRun) return [[{ ...notRun.finding, name: "runs", heading: notRun.heading }]];
  const ofMethods = methods.filter(({ status, isTodo }) => status !== "pass" && !isTodo);
  // A game that uses a wrong method repeats its fault, or seems to have another.
  const ofGames = methods.some(({ status }) => status === "fail") ? [] : checks
    .filter(({ status, exhibits, isTodo }) =>
      (status === "fail" || exhibits.length > 0) && !isTodo
    );
  return [
    ...Map.groupBy(ofMethods, (method) => method.origin ?? messageOf(method)).values(),
    ...ofGames.map((check) => [{ ...check, heading: `Whole games: ${check.name}` }]),
  ];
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
  // A tab is shown, because it may be the very fault.
  const exhibits = first.exhibits.map((lines) =>
    lines.map((line) => printable(line.replaceAll("\t", "\\t")))
  );
  const shown = fitted(exhibits, inner, room - heading.length - message.length - lost.length);
  return [...heading, ...[...message, ...shown, ...lost].map((line) => INDENT + line)];
}

/** The exhibits above each other if they fit, or else side by side, or else fewer of them. */
function fitted(exhibits: string[][], width: number, room: number): string[] {
  if (room < 2) return [];
  if (heightOf(exhibits.flat(), width) <= room) return exhibits.flat();
  const beside = exhibits.reduce(sideBySide);
  if (beside.length <= room && widthOf(beside) <= width) return beside;
  const fewer = exhibits.length > 1 ? exhibits.slice(0, -1) : [exhibits[0]!.slice(0, -1)];
  return fewer[0]!.length > 1 ? fitted(fewer, width, room) : [];
}

/** The window breaks a line that is too long. */
function heightOf(lines: string[], width: number): number {
  return lines.reduce((sum, { length }) => sum + Math.ceil((length || 1) / width), 0);
}
