// Has the Java caller make one method's calls, in a JVM and a folder of their own.

import { formatLevel } from "../../formats/plain_format.ts";
import { Position } from "../../model/position.ts";
import { BOARD_FILES } from "../boards.ts";
import type { Program } from "../java/compile.ts";
import type { JavaLauncher, JavaRun } from "../java/java_launcher.ts";
import { hasKind, type Refusal } from "../refusal.ts";
import type { Limits } from "../running/limits.ts";
import { withoutOurPaths } from "../running/temp_paths.ts";
import { despiteStalls, isMachineBusy } from "../running/clock.ts";
import { type Call, type CallResult, type MethodSpec, nameOf } from "./cases/spec.ts";

export type MethodRun =
  /** `spelling` is the student's name for it. */
  | { kind: "called"; results: CallResult[]; refusals?: Refusal[]; spelling?: string }
  | { kind: "not found"; declared: string[] }
  | { kind: "no position" | "not run" | "too slow" | "stopped by the reader" };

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
  spelling?: string;
}

type EndedBy = "hang" | "timeout" | "disk";

/** A call is taken to hang only if it lasts this many times as long as any before it. */
const SLOWEST_CALL_RATIO = 20;
const LOOK_AGAIN_MS = 200;
const READ_FIRST: Step = { words: ["call", "ReadBoardFromFile", "board.dat", "0 0", "0 0"] };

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
      const ending = await awaitCalls(java, steps, timeoutMs);
      signal.throwIfAborted();
      const refusals = java.refusals();
      const run = runOf(steps, callerLinesIn(java), hasKind(refusals, "disk") ? "disk" : ending);
      return run.kind === "called" ? { ...run, refusals } : run;
    });
  }
  return (spec, readerUse) => despiteStalls(() => call(spec, readerUse));
}

async function awaitCalls(
  java: JavaRun,
  steps: Step[],
  limitMs: number,
): Promise<EndedBy | undefined> {
  const endAt = Date.now() + limitMs;
  while (!await java.child.wait(LOOK_AGAIN_MS)) {
    const ending = whyToEnd(steps, callerLinesIn(java), { now: Date.now(), endAt, limitMs });
    if (!ending) continue;
    await java.child.end();
    return ending === "hang" && isMachineBusy() ? "timeout" : ending;
  }
}

/** Tells a hang from a method that is only slow. Gives nothing while the run may go on. */
export function whyToEnd(
  steps: Step[],
  lines: CallerLine[],
  { now, endAt, limitMs }: { now: number; endAt: number; limitMs: number },
): EndedBy | undefined {
  const lastAt = lines.at(-1)?.at;
  if (lastAt === undefined || lastAt > endAt) return now > endAt ? "timeout" : undefined;
  // A call that begins late still gets half of the time.
  if (now - lastAt < limitMs / 2) return undefined;
  const times = lines.map(({ step, at }, i) => steps[step]!.call ? at - lines[i - 1]!.at : 0);
  if (now - lastAt >= SLOWEST_CALL_RATIO * Math.max(...times)) return "hang";
  return now > endAt ? "timeout" : undefined;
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
    steps.push({ words: ["call", nameOf(spec), ...args], call });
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

/** @param endedBy Why we or the fence ended Java, if that happened. */
export function runOf(steps: Step[], lines: CallerLine[], endedBy?: EndedBy): MethodRun {
  const last = lines.at(-1);
  if (!last) return { kind: "not run" };
  const own = lines.filter(({ step }) => steps[step]!.call);
  if (own.some(({ trouble }) => trouble === "position")) return { kind: "no position" };
  if (own.some(({ trouble }) => trouble === "not found")) {
    return { kind: "not found", declared: lines[0]!.declared!.split("\n") };
  }

  const results = own.map((line) => resultOf(steps[line.step]!.call!, line));
  const left = steps.slice(last.step + 1).filter(({ words }) => words[0] === "call");
  const spelling = own[0]?.spelling;
  if (left.length === 0) return { kind: "called", results, spelling };
  const hasExited = last.trouble === "exit";
  if (endedBy === "timeout") return { kind: "too slow" };
  // The system or the caller's own trouble, such as a full disk, has ended Java.
  if (!hasExited && !endedBy) return { kind: "not run" };
  const stoppedIn = hasExited ? steps[last.step]! : left.shift()!;
  if (!stoppedIn.call) return { kind: "stopped by the reader" };
  if (!hasExited) results.push(resultOf(stoppedIn.call, { trouble: endedBy }));
  for (const { call } of left) if (call) results.push(resultOf(call, { trouble: "not called" }));
  return { kind: "called", results, spelling };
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
