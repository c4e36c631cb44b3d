// Judges the solutions of a batch side by side, prints them in order, and chooses the status.

import { STATUS } from "../terminal/failure.ts";
import { note } from "../terminal/output.ts";
import { pause } from "../terminal/pause.ts";
import { ProgressLine, withProgress } from "../terminal/progress.ts";
import { shellCommand } from "../terminal/shell.ts";
import { counted, printable } from "../terminal/text.ts";
import type { JavaJob, Job } from "./batch.ts";
import { MarksFolder } from "./report/marks/marks_folder.ts";
import { Printer } from "./report/printer.ts";
import { POOL } from "./running/pool.ts";
import type { Options } from "./solution.ts";
import type { Verdict } from "./verdict.ts";

export interface Batch {
  jobs: Job[];
  marks?: MarksFolder;
}

export type BatchOptions = Omit<Options, "onRun">;

/** Copies the whole batch to the marker's folder first, so that a stopped run can be taken up. */
export async function keptIn(output: string, jobs: JavaJob[], signal: AbortSignal): Promise<Batch> {
  const marks = new MarksFolder(output);
  try {
    for (const job of jobs) {
      marks.keep(job.toKeep());
      await hearCtrlC(signal);
    }
    marks.writeList();
  } catch (error) {
    marks.discard();
    throw error;
  }
  return { jobs, marks };
}

/** Returns the exit status. */
export async function judgeBatch(
  batch: Batch,
  options: BatchOptions,
  asJson: boolean,
): Promise<number> {
  const { jobs, marks } = batch;
  const { signal } = options;
  const printer = new Printer(jobs.map(({ name }) => name), { asJson, hasFiles: !!marks });
  try {
    await judgeAll(batch, options, printer);
  } catch (error) {
    if (!signal.aborted) throw withStoppedLine(error, batch, printer.printed);
  } finally {
    printer.finish();
    marks?.close();
  }
  if (printer.printed === jobs.length) {
    return printer.passed === jobs.length ? STATUS.done : STATUS.trouble;
  }
  note(stoppedLine(batch, printer.printed));
  return signal.reason;
}

async function judgeAll(batch: Batch, options: BatchOptions, printer: Printer): Promise<void> {
  const { jobs, marks } = batch;
  const stop = new AbortController();
  const signal = AbortSignal.any([options.signal, stop.signal]);
  const runs = jobs.map(() => 0);
  /** Those that wait for a slower one before them. */
  const verdicts = new Map<number, Verdict>();
  const progress = new ProgressLine();

  function printNext(): void {
    const next = printer.printed;
    const verdict = verdicts.get(next)!;
    verdicts.delete(next);
    progress.clear();
    marks?.add(jobs[next]!.studentName, verdict);
    printer.add(jobs[next]!.name, verdict, runs[next]!);
  }

  async function judge(job: Job, index: number): Promise<void> {
    try {
      signal.throwIfAborted();
      const verdict = await job.verify({ ...options, signal, onRun: () => runs[index]!++ });
      // Ctrl-C reaches the solution's processes too, so this verdict may be wrong.
      await hearCtrlC(signal);
      verdicts.set(index, verdict);
      while (verdicts.has(printer.printed)) printNext();
    } catch (error) {
      // The others end at once, and with this same error.
      stop.abort(error);
      throw signal.reason;
    }
  }

  function describe(): string {
    const next = Math.min(printer.printed, jobs.length - 1);
    const place = jobs.length > 1 ? `${next + 1} of ${jobs.length}, ` : "";
    return `Verifying ${place}${counted(runs[next]!, "run")}: ${printable(jobs[next]!.name)}`;
  }

  await withProgress(POOL.sideBySide(jobs, judge), describe, progress);
}

async function hearCtrlC(signal: AbortSignal): Promise<void> {
  await pause(0);
  signal.throwIfAborted();
}

function withStoppedLine(error: unknown, batch: Batch, judged: number): unknown {
  if (error instanceof Error && batch.jobs.length > 1) {
    error.message += `. ${stoppedLine(batch, judged)}`;
  }
  return error;
}

function stoppedLine({ jobs, marks }: Batch, judged: number): string {
  const left = `${jobs.length - judged} of ${jobs.length} students`;
  const stopped = jobs.length > 1 ? `Stopped, with no row for ${left}.` : "Stopped.";
  if (!marks) return stopped;
  const sources = shellCommand([marks.sources], Deno.build.os === "windows");
  return `${stopped} To go on, verify ${sources} with a new --output folder.`;
}
