import { join } from "node:path";
import { readOpening } from "../../../disk/read_text.ts";
import { formatLevel } from "../../../formats/plain_format.ts";
import { pause } from "../../../terminal/pause.ts";
import { BOARD_FILES, OTHER_BOARD_FILE } from "../../boards.ts";
import { type Child, linesToShow } from "../../running/child.ts";
import { crashIn, mayHaveWantedAnswer } from "../../java/crash.ts";
import type { Launched, Launcher } from "../../running/launcher.ts";
import type { Limits } from "../../running/limits.ts";
import { POOL } from "../../running/pool.ts";
import { followedIn } from "../following/main_calls.ts";
import type { GameCase, Player, Run, RunEnding } from "./player.ts";
import { asksForStartFirst, questionsIn, squaresIn } from "./reading.ts";
import { withoutOurPaths } from "../../running/temp_paths.ts";
import type { Files } from "../../running/scratch.ts";
import { despiteStalls, isMachineBusy } from "../../running/clock.ts";
import { type ShownResults, Transcript } from "./transcript.ts";

const RESULT_NAME = /^ResultBoard\.dat$/i;
const MAX_RESULT_BYTES = 2 ** 16;
const PROMPT = /[:?>]\s*$|\b(enter|type)\b/i;
const START_PROMPT = /start|exit/i;

/** After this long, a prompt is taken to be stuck in the program's buffer. */
const SILENCE_MS = 150;
const MAX_REPEATS = 5;
/** The share of the timeout for which a silent program may still ask its first question. */
const OPEN_INPUT_SHARE = 0.75;
/** How long unusual results may pause before they are taken to be complete. */
const RESULTS_MS = 1000;
const FILE_MS = 2000;
const POLL_MS = 20;
const ENDING_MS = 100;

export interface PlayerSettings extends Limits {
  /** What to type, with `{board}` and `{start}` still in it. */
  answers: string[];
}

/** A run that has begun. */
interface BegunRun {
  gameCase: GameCase;
  word: string;
  transcript: Transcript;
  timeout: AbortSignal;
}

/** Plays a program as a person would. */
export function processPlayer(launch: Launcher, settings: PlayerSettings): Player {
  const { answers, timeoutMs, signal: interrupt, onRun } = settings;
  /** Whether the program prints nothing until its input has ended. */
  let needsEndOfInput = false;

  async function play(
    gameCase: GameCase,
    word: string,
    unwanted: AbortSignal,
  ): Promise<Run | undefined> {
    interrupt.throwIfAborted();
    onRun();
    const files = filesFor(gameCase);
    const clock = new AbortController();
    const signal = AbortSignal.any([interrupt, unwanted, clock.signal]);
    const transcript = new Transcript(gameCase.level);
    const onOutput = (text: string): void => transcript.add(text);
    const run = await launch({ files, signal, onOutput }, (launched) => {
      const timer = setTimeout(() => clock.abort(), Math.ceil(timeoutMs));
      const begun = { gameCase, word, transcript, timeout: clock.signal };
      return follow(launched, begun).finally(() => clearTimeout(timer));
    });
    interrupt.throwIfAborted();
    return unwanted.aborted ? undefined : run;
  }

  async function follow(launched: Launched, begun: BegunRun): Promise<Run> {
    const { child } = launched;
    const { gameCase, word, transcript, timeout } = begun;
    const startedAt = performance.now();
    const last = await answer(child, begun, answers);
    const answeredAt = performance.now();
    await typeAgain(child, transcript, last);
    const closeAt = needsEndOfInput ? 0 : startedAt + OPEN_INPUT_SHARE * timeoutMs;
    const hasSpoken = await child.wait(
      closeAt - performance.now(),
      () => transcript.hasResults || child.reply.trim() !== "",
    );
    if (hasSpoken) await typeAgain(child, transcript, last);
    await awaitResults(child, transcript, word);
    const playMs = child.heardAt - answeredAt;
    const isLate = timeout.aborted && child.status === undefined;
    const ending = endingOf(child, transcript, isLate);
    const isPlayed = ending.kind === "played";
    const lacksFile = isPlayed && gameCase.wantsFile && !await awaitFile(launched, ending.results);
    await child.wait(ENDING_MS);
    const now = performance.now();
    needsEndOfInput ||= isPlayed && !hasSpoken;
    const crash = isPlayed ? undefined : crashIn(withoutOurPaths(child.errors));
    const { lastLines } = child;

    // We answer after a silence, and give up after one. A busy machine makes both come too soon.
    const lacksResults = !isPlayed || !ending.results.board || lacksFile;
    const wasHurried = child.status ? !!crash && mayHaveWantedAnswer(crash) : lacksResults;
    await child.end();
    const wasBusy = wasHurried && isMachineBusy();
    return {
      ...wasBusy ? { kind: "timeout", wasBusy } : ending,
      gameCase,
      word,
      crash,
      lastLines: crash ? linesToShow(child.output).slice(-1) : lastLines,
      hasOtherOrder: answers[0]!.includes("{board}") && asksForStartFirst(transcript.opening),
      questions: questionsIn(withoutOurPaths(transcript.opening)),
      log: transcript.log,
      refusals: launched.refusals(),
      ...followedIn(launched.reported()),
      ...filesIn(launched),
      totalMs: now - startedAt,
      playMs,
      silentMs: now - child.heardAt,
    };
  }

  return {
    timeoutMs,
    pool: POOL,
    play: (gameCase, word, unwanted) => despiteStalls(() => play(gameCase, word, unwanted)),
    pause,
  };
}

function filesFor({ level, decoy }: GameCase): Files {
  const files = Object.fromEntries(BOARD_FILES.map((name) => [name, formatLevel(decoy ?? level)]));
  return decoy ? { ...files, [OTHER_BOARD_FILE]: formatLevel(level) } : files;
}

/** Types each answer at its prompt, since a program may lose early ones. Returns the last. */
async function answer(child: Child, begun: BegunRun, answers: string[]): Promise<string> {
  const { gameCase, word, transcript } = begun;
  const path = gameCase.decoy ? OTHER_BOARD_FILE : BOARD_FILES[0]!;
  // Only the last answer can be typed again, so wait longer if there are more.
  const silence = answers.length > 2 ? 6 * SILENCE_MS : SILENCE_MS;
  let line = "";
  for (const pattern of answers) {
    const prompt = pattern.includes("{start}") ? START_PROMPT : PROMPT;
    await child.waitUnlessSilent(silence, () => prompt.test(child.reply) || transcript.hasResults);
    line = pattern.replaceAll("{board}", path).replaceAll("{start}", word);
    child.type(line);
  }
  return line;
}

/** A silent program may have lost the last answer, or hold its results until a key is pressed. */
async function typeAgain(child: Child, transcript: Transcript, lastAnswer: string): Promise<void> {
  for (let times = 0, ms = SILENCE_MS; times < MAX_REPEATS; times++) {
    if (await child.waitUnlessSilent(ms, () => transcript.hasResults)) return;
    ms = PROMPT.test(child.reply) ? SILENCE_MS : 2 * ms;
    child.type(lastAnswer);
  }
}

async function awaitResults(child: Child, transcript: Transcript, word: string): Promise<void> {
  // It counts as any key, and says no to a second game.
  if (transcript.hasResults) child.type(word.replace("start", "exit").replace("Start", "Exit"));
  child.closeInput();

  while (true) {
    const { updates } = transcript;
    if (await child.wait(RESULTS_MS, () => transcript.isComplete)) return;
    if (transcript.hasResults && transcript.updates === updates) return;
  }
}

function endingOf({ status }: Child, transcript: Transcript, isLate: boolean): RunEnding {
  const results = transcript.finish();
  // A game that was cut off may have shown a running score and its board so far.
  if (isLate && (!results || !transcript.showsExitCleared)) return { kind: "timeout" };
  const hasCrashed = status?.success === false;
  if (results && (transcript.hasResults || !hasCrashed)) return { kind: "played", results };
  const stoppedWith = hasCrashed ? status.signal ?? `status ${status.code}` : undefined;
  return { kind: "no results", missing: transcript.missing, stoppedWith };
}

/** A program that goes on running may not have finished its file yet. Returns whether it has. */
async function awaitFile(launched: Launched, results: ShownResults): Promise<boolean> {
  const shown = results.rows.flatMap(({ squares }) => squares).join();
  const isWritten = (): boolean => squaresIn(filesIn(launched).resultFile ?? "").join() === shown;
  for (let ms = 0; ms < FILE_MS && !isWritten(); ms += POLL_MS) {
    if (await launched.child.wait(POLL_MS)) break;
  }
  return isWritten();
}

function filesIn({ folder, givenNames }: Launched): Pick<Run, "resultFile" | "otherFiles"> {
  const files: Pick<Run, "resultFile" | "otherFiles"> = { resultFile: undefined, otherFiles: [] };
  try {
    for (const { name, isFile } of Deno.readDirSync(folder)) {
      if (isFile && RESULT_NAME.test(name)) {
        files.resultFile = readOpening(join(folder, name), MAX_RESULT_BYTES);
      } else if (!givenNames.includes(name)) files.otherFiles.push(name);
    }
  } catch {
    // The program may have the file locked, or have just removed it.
  }
  return files;
}
