// Reads the calls of the six methods that `Follower.java` reported during one game.

import type { Board } from "../../../model/board.ts";
import { Position } from "../../../model/position.ts";
import type { MethodName } from "../../method_names.ts";

/** Where a call was made. */
export interface CallSite {
  method: MethodName;
  file: string;
  line: number;
}

type MethodArguments =
  | { method: "ReadBoardFromFile"; fileName: string }
  | { method: "WriteBoardToFile"; fileName: string; board: Board }
  /** It takes nothing, so this is what it returned. */
  | { method: "GenerateDirection"; direction: number }
  | { method: "MoveWarrior"; direction: number; board: Board; position: Position }
  | { method: "CalculateWarriorScore"; score: number; position: Position; board: Board }
  | { method: "DisplayResults"; score: number; moves: number; time: number; board: Board };

export type MainCall = CallSite & MethodArguments;
export type CallOf<Method> = Extract<MainCall, { method: Method }>;

export interface Followed {
  calls: MainCall[];
  /** The time that it took to report them, which is not the program's own. */
  followingMs: number;
  positionHasEquals: boolean;
}

interface CallLine {
  called: MethodName;
  values: unknown[];
  file: string;
  line: number;
  ownMs: number;
}

/** The name of each value in a line, in the exercise's order. */
const VALUE_NAMES: Record<MethodName, string[]> = {
  ReadBoardFromFile: ["fileName", "start", "exit"],
  WriteBoardToFile: ["fileName", "board"],
  GenerateDirection: ["direction"],
  MoveWarrior: ["direction", "board", "position"],
  CalculateWarriorScore: ["score", "position", "board"],
  DisplayResults: ["score", "moves", "time", "board"],
};

export function followedIn(reported: object[]): Followed {
  const lines = reported.filter((line): line is CallLine => "called" in line);
  return {
    calls: lines.map(callIn),
    followingMs: lines.at(-1)?.ownMs ?? 0,
    positionHasEquals: reported.some((line) => "hasEquals" in line && line.hasEquals),
  };
}

export function callsOf<Method extends MainCall["method"]>(
  method: Method,
  calls: MainCall[],
): CallOf<Method>[] {
  return calls.filter((call): call is CallOf<Method> => call.method === method);
}

/** As in `Main.java:31`. */
export function siteOf({ file, line }: Omit<CallSite, "method">): string {
  return `${file}:${line}`;
}

function callIn({ called, values, file, line }: CallLine): MainCall {
  const named = VALUE_NAMES[called].map((name, i) => [name, valueFrom(values[i])]);
  return { method: called, file, line, ...Object.fromEntries(named) };
}

/** A list is a position's x and y, or else has a board as its one text. */
function valueFrom(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  if (value.length === 2) return new Position(value[0], value[1]);
  const rows: string[] = value[0].split("/").slice(0, -1);
  return rows.map((row) => row.split(" "));
}
