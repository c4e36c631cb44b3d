import type { Game } from "../game.ts";
import { FULL_SCREEN, overdraw } from "../terminal/escapes.ts";
import { Camera } from "./frame.ts";
import { counted } from "../terminal/text.ts";
import type { Arguments } from "../cli/arguments.ts";
import { STATUS, UsageError } from "../terminal/failure.ts";
import { type Key, Keyboard } from "./keyboard.ts";
import { note, print, terminalSize } from "../terminal/output.ts";
import type { Pace } from "../commands/play.ts";
import { DEFAULT_SPEED, MAX_SPEED, Playback } from "./playback.ts";
import { withRawTerminal } from "../terminal/raw_terminal.ts";
import type { Stopwatch } from "../cli/stopwatch.ts";

/** How long the arrival stays on screen before the results replace it. */
const CURTAIN_MS = 900;

/** The pace of `--watch`, if this command line and terminal allow it. */
export function watchPace(args: Arguments): Pace {
  const speed = args.integer("speed", 1, MAX_SPEED) ?? DEFAULT_SPEED;
  const rival = ["trace", "json"].find((flag) => args.has(flag));
  if (rival) {
    throw new UsageError(
      `--watch cannot be used with --${rival}: to see one game both ways, ` +
        "play it twice with the same --seed",
    );
  }
  if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) {
    const advice = args.boards[0] === "-" ? "save the board to a file, or use" : "use";
    throw new UsageError(`--watch needs a terminal for keys and frames: ${advice} --trace instead`);
  }
  return (game, stopwatch) => watch(game, speed, stopwatch);
}

async function watch(game: Game, speed: number, stopwatch: Stopwatch): Promise<number | void> {
  const playback = new Playback(game, speed);
  const status = await withRawTerminal(async () => {
    const keyboard = new Keyboard();
    const redraw = (): void => keyboard.wake();
    // Windows has no such signal: there a resize shows at the next move or key.
    const hearsResize = Deno.build.os !== "windows";
    if (hearsResize) Deno.addSignalListener("SIGWINCH", redraw);
    try {
      return await animate(playback, keyboard, stopwatch);
    } finally {
      if (hearsResize) Deno.removeSignalListener("SIGWINCH", redraw);
    }
  }, FULL_SCREEN);
  if (status !== undefined) note(`Left after ${counted(game.moves, "move")}. No file was written.`);
  return status;
}

async function animate(
  playback: Playback,
  keyboard: Keyboard,
  stopwatch: Stopwatch,
): Promise<number | void> {
  const { game } = playback;
  const camera = new Camera();
  const draw = (): boolean =>
    print(overdraw(camera.frame(playback, terminalSize(), !Deno.noColor)));
  let before = performance.now();
  while (!game.isOver) {
    draw();
    const keys = await keyboard.wait(playback.restMs);
    if (game.moves === 0) stopwatch.restart();
    const now = performance.now();
    playback.passTime(now - before);
    before = now;
    const status = obey(keys, playback);
    if (status !== undefined) return status;
  }
  stopwatch.stop();
  if (playback.mode === "skipping") return;
  draw();
  return obey(await keyboard.wait(CURTAIN_MS), playback);
}

/** Returns an exit status if one of the keys leaves the game. */
function obey(keys: Key[], playback: Playback): number | undefined {
  for (const key of keys) {
    if (key === "quit") return STATUS.done;
    if (key === "interrupt") return STATUS.interrupted;
    playback[key]();
  }
}
