// Has the Java caller make one method's calls, in a JVM and a folder of their own.

import { join } from "node:path";
import { formatLevel } from "../../formats/plain_format.ts";
import type { Level } from "../../model/board.ts";
import { Position } from "../../model/position.ts";
import type { Program } from "../java/compile.ts";
import { Child } from "../running/child.ts";
import type { Settings } from "../running/process_player.ts";
import { withoutOurPaths } from "../running/scratch.ts";
import { CALLER_CLASS } from "./caller_source.ts";
import { READ_BOARD } from "./cases/read_board.ts";
import { signatureOf } from "./declaration.ts";
import { type Call, type CallResult, type MethodSpec, nameOf } from "./spec.ts";

export type MethodRun =
  /** There are fewer results than calls if time ran out. */
  | { kind: "called"; results: CallResult[] }
  | { kind: "not found"; declared: string[] }
  | { kind: "no position" | "not run" | "stopped by the reader" };

/** @param readsFirst Whether to call `ReadBoardFromFile` on each board before its calls. */
export type Caller = (spec: MethodSpec, readsFirst: boolean) => Promise<MethodRun>;

/** A line that the Java caller wrote. The first two tell what it found. */
export interface CallerLine extends Partial<Omit<CallResult, "trouble" | "call">> {
  at: number;
  trouble?: CallResult["trouble"] | "position";
  isFound?: boolean;
  declared?: string;
}

export interface Ending {
  at: number;
  /** By itself, by us after `timeoutMs`, or by the system. */
  by: "itself" | "timeout" | "system";
  timeoutMs: number;
}

/** A call is taken to hang only if it lasts this many times as long as any before it. */
const SLOWEST_CALL_RATIO = 20;
const NOTHING = { places: [], files: [], printed: "" };

export function javaCaller(
  { java, classes }: Program,
  scratch: string,
  settings: Settings,
): Caller {
  const { timeoutMs, signal, onRun } = settings;
  return async (spec, readsFirst) => {
    signal.throwIfAborted();
    onRun();
    const folder = Deno.makeTempDirSync({ dir: scratch });
    const name = nameOf(spec);
    const { steps, calls } = planFor(spec, classes, readsFirst);
    Deno.writeTextFileSync(
      join(scratch, `${name}.steps`),
      steps.map((step) => step.join("\t")).join("\n"),
    );
    Deno.writeTextFileSync(join(scratch, `${name}.results`), "");
    const child = new Child(
      [...java, CALLER_CLASS, `../${name}.steps`, `../${name}.results`],
      folder,
      { signal },
    );
    await child.wait(timeoutMs);
    const by = !child.status ? "timeout" : child.status.signal ? "system" : "itself";
    const at = Date.now();
    await child.end();
    signal.throwIfAborted();
    // The last line is empty, or was cut off.
    const lines = Deno.readTextFileSync(join(scratch, `${name}.results`)).split("\n").slice(0, -1);
    return outcomeOf(calls, lines.map((line) => JSON.parse(line)), { at, by, timeoutMs });
  };
}

/** The caller's steps, and what each of its results will be for: a call, or nothing for a read. */
function planFor(
  spec: MethodSpec,
  classes: string[],
  readsFirst: boolean,
): { steps: string[][]; calls: (Call | undefined)[] } {
  const steps = [spec, READ_BOARD]
    .map((method) => ["find", nameOf(method), signatureOf(method), ...classes]);
  const calls: (Call | undefined)[] = [];
  const save = (name: string, text: string): number =>
    steps.push(["save", name, text.replaceAll("\n", "/")]);
  let level: Level | undefined;
  for (const call of spec.calls) {
    if (call.level !== level) {
      level = call.level;
      // The exercise spells it both ways, and a mark must be the same on Windows and on Linux.
      for (const name of ["board.dat", "Board.dat"]) save(name, formatLevel(level));
      if (readsFirst) {
        steps.push(["call", nameOf(READ_BOARD), "board.dat", "0 0", "0 0"]);
        calls.push(undefined);
      }
    }
    if (call.startsEmpty) steps.push(["clear"]);
    for (const [name, text] of Object.entries(call.files ?? {})) save(name, text);
    steps.push(["call", nameOf(spec), ...call.args.map((argument) => textOf(argument, call))]);
    calls.push(call);
  }
  return { steps, calls };
}

function textOf(argument: Call["args"][number], { usesOwnBoard }: Call): string {
  if (argument instanceof Position) return `${argument.x} ${argument.y}`;
  if (!Array.isArray(argument)) return `${argument}`;
  return (usesOwnBoard ? "=" : "") + argument.map((row) => row.join(" ")).join("/");
}

/** Pairs the lines with their calls, and tells a hang from a method that is only slow. */
export function outcomeOf(
  calls: (Call | undefined)[],
  lines: CallerLine[],
  ending: Ending,
): MethodRun {
  const [found, , ...given] = lines;
  if (found && !found.isFound) return { kind: "not found", declared: found.declared!.split("\n") };
  if (lines.length < 2 || ending.by === "system") return { kind: "not run" };
  if (given.some(({ trouble }, i) => trouble === "position" && calls[i])) {
    return { kind: "no position" };
  }

  const slowestMs = Math.max(0, ...given.map(({ at }, i) => at - lines[i + 1]!.at));
  const isHung =
    ending.at - lines.at(-1)!.at > Math.max(ending.timeoutMs / 2, SLOWEST_CALL_RATIO * slowestMs);
  const hasExited = given.at(-1)?.trouble === "exit";
  if (!hasExited && given.length < calls.length && (ending.by === "itself" || isHung)) {
    given.push({ at: ending.at, trouble: ending.by === "itself" ? "exit" : "hang" });
  }
  if (given.some(({ trouble }) => trouble === "exit" || trouble === "hang")) {
    if (!calls[given.length - 1]) return { kind: "stopped by the reader" };
    while (given.length < calls.length) given.push({ at: ending.at, trouble: "not called" });
  }
  const results = given.flatMap((line, i) => {
    const call = calls[i];
    const result = { ...NOTHING, ...line, call } as CallResult;
    return call
      ? [{
        ...result,
        trace: result.trace && withoutOurPaths(result.trace),
        printed: withoutOurPaths(result.printed),
        call,
      }]
      : [];
  });
  return { kind: "called", results };
}
