// Reads the calls of the six methods that `Follower.java` reported during one game.

import type { Board } from "../../../model/board.ts";
import { Position } from "../../../model/position.ts";

/** Where a call was made. */
export interface CallSite {
  method: string;
  file: string;
  line: number;
}

type MethodArguments =
  | { method: "ReadBoardFromFile"; fileName: string }
  | { method: "WriteBoardToFile"; fileName: string; board: Board }
  /** `draw` is what it returned, if we could see that. */
  | { method: "GenerateDirection"; draw?: number }
  | { method: "MoveWarrior"; direction: number; board: Board; position: Position }
  | { method: "CalculateWarriorScore"; score: number; position: Position; board: Board }
  | { method: "DisplayResults"; score: number; moves: number; time: number; board: Board };

export type MainCall = CallSite & MethodArguments;
export type CallOf<Method> = Extract<MainCall, { method: Method }>;

export interface Followed {
  calls: MainCall[];
  /** The time that it took to report them, which is not the program's own. */
  followingMs: number;
}

interface CallLine {
  called: string;
  values: unknown[];
  file: string;
  line: number;
  /** What `GenerateDirection` has returned since the line before, or -1. */
  lastDraw: number;
  ownMs: number;
}

/** The name and the kind of each argument, in the exercise's order. */
const PARAMETERS: Record<string, Record<string, string>> = {
  ReadBoardFromFile: { fileName: "text", start: "position", exit: "position" },
  WriteBoardToFile: { fileName: "text", board: "board" },
  GenerateDirection: {},
  MoveWarrior: { direction: "number", board: "board", position: "position" },
  CalculateWarriorScore: { score: "number", position: "position", board: "board" },
  DisplayResults: { score: "number", moves: "number", time: "number", board: "board" },
};

export function followedIn(reported: object[]): Followed {
  const lines = reported.filter((line): line is CallLine => "called" in line);
  const calls = lines.flatMap((line, i) => callIn(line, lines[i + 1]?.lastDraw) ?? []);
  return { calls, followingMs: lines.at(-1)?.ownMs ?? 0 };
}

export function callsOf<Method extends MainCall["method"]>(
  method: Method,
  calls: MainCall[],
): CallOf<Method>[] {
  return calls.filter((call): call is CallOf<Method> => call.method === method);
}

/** As in `Main.java:31`. */
export function siteOf({ file, line }: CallSite): string {
  return `${file}:${line}`;
}

/** A method of the same name with other parameters is the student's own, and is left out. */
function callIn({ called, values, file, line }: CallLine, draw = -1): MainCall | undefined {
  if (!Object.hasOwn(PARAMETERS, called)) return undefined;
  const parameters = PARAMETERS[called]!;
  if (values.map(kindOf).join() !== Object.values(parameters).join()) return undefined;
  const named = Object.keys(parameters).map((name, i) => [name, argumentFrom(values[i])]);
  const drawn = called === "GenerateDirection" && draw >= 0 ? { draw } : {};
  return { method: called, file, line, ...Object.fromEntries(named), ...drawn };
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return value.length === 1 ? "board" : "position";
  return typeof value === "string" ? "text" : typeof value;
}

function argumentFrom(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  if (kindOf(value) === "position") return new Position(value[0], value[1]);
  const rows: string[] = value[0].split("/").slice(0, -1);
  return rows.map((row) => row.split(" "));
}
