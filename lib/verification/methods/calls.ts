// Has the Java caller make one method's calls, in a JVM and a folder of their own.

import { formatLevel } from "../../formats/plain_format.ts";
import { Position } from "../../model/position.ts";
import { BOARD_FILES } from "../boards.ts";
import type { Program } from "../java/compile.ts";
import type { JavaLauncher, JavaRun } from "../java/java_launcher.ts";
import { hasKind, type Refusal } from "../refusal.ts";
import type { Limits } from "../running/limits.ts";
import { withoutOurPaths } from "../running/temp_paths.ts";
import { despiteStalls } from "../running/stalls.ts";
import { READ_BOARD } from "./cases/read_board.ts";
import { signatureOf, spellingOf } from "./declaration.ts";
import type { Call, CallResult, MethodSpec } from "./cases/spec.ts";

export type MethodRun =
  /** There are fewer results than calls if time ran out. `spelling` is the student's name for it. */
  | { kind: "called"; results: CallResult[]; refusals?: Refusal[]; spelling?: string }
  | { kind: "not found"; declared: string[] }
  | { kind: "no position" | "not run" | "stopped by the reader" };

/** Whether to call `ReadBoardFromFile` on a board before the calls that are about it. */
export type ReaderUse = "never" | "if needed" | "always";

export type Caller = (spec: MethodSpec, readerUse: ReaderUse) => Promise<MethodRun>;

/** One thing for the Java caller to do. Its number is its place in the list. */
export interface Step {
  words: string[];
  /** Only the calls of the method that is judged have one. */
  call?: Call;
}

/** A line that the Java caller wrote: first the methods that it found, then one for each call. */
export interface CallerLine extends Partial<Omit<CallResult, "trouble" | "call">> {
  step: number;
  at: number;
  trouble?: CallResult["trouble"] | "position" | "not found";
  declared?: string;
}

/** A call is taken to hang only if it lasts this many times as long as any before it. */
const SLOWEST_CALL_RATIO = 20;
const READ_FIRST: Step = { words: ["call", signatureOf(READ_BOARD), "board.dat", "0 0", "0 0"] };

export function javaCaller(
  { classPath, classes }: Program,
  launcher: JavaLauncher,
  { timeoutMs, signal, onRun }: Limits,
): Caller {
  const order = { words: ["verifier.Caller"], classPath, files: {}, limitMs: timeoutMs, signal };
  function call(spec: MethodSpec, readerUse: ReaderUse): Promise<MethodRun> {
    const steps = stepsFor(spec, classes, readerUse);
    signal.throwIfAborted();
    onRun();
    return launcher.run(order, async (java) => {
      java.child.type(steps.map(({ words }) => words.join("\t")).join("\n"));
      java.child.closeInput();
      const timeout = await awaitCalls(java, timeoutMs);
      signal.throwIfAborted();
      const refusals = java.refusals();
      const lines = callerLinesIn(java);
      const run = runOf(steps, lines, hasKind(refusals, "disk") ? "disk" : timeout);
      if (run.kind !== "called") return run;
      return { ...run, refusals, spelling: spellingOf(spec, lines[0]!.declared!.split("\n")) };
    });
  }
  return (spec, readerUse) => despiteStalls(() => call(spec, readerUse));
}

async function awaitCalls(
  java: JavaRun,
  limitMs: number,
): Promise<Timeout | undefined> {
  const { child } = java;
  if (await child.wait(limitMs)) return undefined;
  // On a busy machine the last call may begin late, so it gets its share of the time.
  const lastLine = callerLinesIn(java).at(-1);
  if (lastLine) await child.wait(lastLine.at + limitMs / 2 + 1 - Date.now());
  return child.status ? undefined : { at: Date.now(), limitMs };
}

function callerLinesIn({ report }: JavaRun): CallerLine[] {
  return report.lines<CallerLine>().filter((line) => "step" in line);
}

function stepsFor(spec: MethodSpec, classes: string[], readerUse: ReaderUse): Step[] {
  const readsFirst = ({ needsReader = false }: Call): boolean =>
    readerUse === "always" || readerUse === "if needed" && needsReader;
  const steps: Step[] = [];
  let last: Call | undefined;
  for (const call of spec.calls) {
    if (call.level !== last?.level || readsFirst(call) !== readsFirst(last)) {
      steps.push({ words: ["restart", ...classes] });
      for (const name of BOARD_FILES) steps.push(save(name, formatLevel(call.level)));
      if (readsFirst(call)) steps.push(READ_FIRST);
    }
    for (const [name, text] of Object.entries(call.files ?? {})) steps.push(save(name, text));
    const args = call.args.map((one) => textOf(one, call));
    steps.push({ words: ["call", signatureOf(spec), ...args], call });
    last = call;
  }
  return steps;
}

function save(name: string, text: string): Step {
  return { words: ["save", name, text.replaceAll("\n", "/").replaceAll("\r", "|")] };
}

function textOf(argument: Call["args"][number], { usesOwnBoard }: Call): string {
  if (argument instanceof Position) return `${argument.x} ${argument.y}`;
  if (!Array.isArray(argument)) return `${argument}`;
  return (usesOwnBoard ? "=" : "") + argument.map((row) => row.join(" ")).join("/");
}

/** When we ended a run, because its time was up. */
export interface Timeout {
  at: number;
  limitMs: number;
}

/** @param endedBy Why Java was ended, if it was: its time was up, or it wrote too much. */
export function runOf(steps: Step[], lines: CallerLine[], endedBy?: Timeout | "disk"): MethodRun {
  const last = lines.at(-1);
  if (!last) return { kind: "not run" };
  const own = lines.filter(({ step }) => steps[step]!.call);
  if (own.some(({ trouble }) => trouble === "position")) return { kind: "no position" };
  if (own.some(({ trouble }) => trouble === "not found")) {
    return { kind: "not found", declared: lines[0]!.declared!.split("\n") };
  }

  const results = own.map((line) => resultOf(steps[line.step]!.call!, line));
  const left = steps.slice(last.step + 1).filter(({ words }) => words[0] === "call");
  if (left.length === 0) return { kind: "called", results };
  if (last.trouble !== "exit") {
    // The system or the caller's own trouble, such as a full disk, has ended Java.
    if (!endedBy) return { kind: "not run" };
    if (endedBy !== "disk" && !isHung(steps, lines, endedBy)) return { kind: "called", results };
  }
  const stoppedIn = last.trouble === "exit" ? steps[last.step]! : left.shift()!;
  if (!stoppedIn.call) return { kind: "stopped by the reader" };
  const trouble = endedBy === "disk" ? "disk" : "hang";
  if (last.trouble !== "exit") results.push(resultOf(stoppedIn.call, { trouble }));
  for (const { call } of left) if (call) results.push(resultOf(call, { trouble: "not called" }));
  return { kind: "called", results };
}

/** Tells a hang from a method that is only slow. */
function isHung(steps: Step[], lines: CallerLine[], { at, limitMs }: Timeout): boolean {
  const times = lines.map(({ step, at }, i) => steps[step]!.call ? at - lines[i - 1]!.at : 0);
  return at - lines.at(-1)!.at >= Math.max(limitMs / 2, SLOWEST_CALL_RATIO * Math.max(...times));
}

function resultOf(call: Call, line: Partial<CallerLine>): CallResult {
  const { value, trace, places = [], files = [], printed = "", said = "" } = line;
  return {
    call,
    value,
    trouble: line.trouble as CallResult["trouble"],
    trace: trace && withoutOurPaths(trace),
    places,
    files,
    printed: withoutOurPaths(printed),
    said: withoutOurPaths(said),
  };
}
