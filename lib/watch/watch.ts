import type { Ending } from "../cli/pace.ts";
import type { Stopwatch } from "../cli/stopwatch.ts";
import type { Game } from "../game.ts";
import { FULL_SCREEN, overdraw } from "../terminal/escapes.ts";
import { STATUS } from "../terminal/failure.ts";
import { note, print, terminalSize } from "../terminal/output.ts";
import { withRawTerminal } from "../terminal/raw_terminal.ts";
import { onSignal } from "../terminal/signals.ts";
import { counted } from "../terminal/text.ts";
import { FrameDrawer } from "./frame.ts";
import { type Key, Keyboard } from "./keyboard.ts";
import { Playback } from "./playback.ts";

/** How long the arrival stays on screen before the results replace it. */
const LAST_FRAME_MS = 900;

/** Animates a game on the whole screen, at `speed` moves a second. */
export async function watch(game: Game, speed: number, stopwatch: Stopwatch): Promise<Ending> {
  const playback = new Playback(game, speed);
  const keyboard = new Keyboard();
  const redraw = (): void => keyboard.wake();
  const ending = await withRawTerminal(async () => {
    keyboard.listen();
    // Windows has no such signal: there a resize shows at the next move or key.
    const stopListening = onSignal("SIGWINCH", redraw);
    try {
      return await animate(playback, keyboard, stopwatch);
    } finally {
      stopListening();
      keyboard.close();
    }
  }, { ...FULL_SCREEN, redraw });
  if (ending !== "played") note(`Left after ${counted(game.moves, "move")}. No file was written.`);
  return ending;
}

async function animate(
  playback: Playback,
  keyboard: Keyboard,
  stopwatch: Stopwatch,
): Promise<Ending> {
  const { game } = playback;
  const drawer = new FrameDrawer();
  const draw = (): boolean =>
    print(overdraw(drawer.frame(playback, terminalSize(), !Deno.noColor)));
  let before = performance.now();
  while (!game.isOver) {
    draw();
    const keys = await keyboard.wait(playback.restMs);
    if (game.moves === 0) stopwatch.restart();
    const now = performance.now();
    playback.passTime(now - before);
    before = now;
    const left = obey(keys, playback);
    if (left) return left;
  }
  stopwatch.stop();
  if (playback.mode === "skipping") return "played";
  draw();
  return obey(await keyboard.wait(LAST_FRAME_MS), playback) ?? "played";
}

/** Returns an ending if one of the keys leaves the game. */
function obey(keys: Key[], playback: Playback): Ending | undefined {
  for (const key of keys) {
    if (key === "quit") return { status: STATUS.done };
    if (key === "interrupt") return { status: STATUS.interrupted };
    playback[key]();
  }
}
