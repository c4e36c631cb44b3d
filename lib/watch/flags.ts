import type { Arguments } from "../cli/arguments.ts";
import { type Flag, numberFlag, switchFlag } from "../cli/flags.ts";
import type { Pace } from "../cli/pace.ts";
import { UsageError } from "../terminal/failure.ts";
import { canReadKeys } from "../terminal/questions.ts";

const WATCH = switchFlag("watch", "animate the walk in the terminal");
const SPEED = numberFlag("speed", "moves a second for --watch", {
  min: 1,
  max: 1_000_000,
  byDefault: 5,
});
export const WATCH_FLAGS: Flag[] = [WATCH, SPEED];

/** The pace of `--watch`, if it was asked for. Only then is the animation loaded. */
export async function watchPace(args: Arguments): Promise<Pace | undefined> {
  if (!args.get(WATCH)) {
    if (args.has("speed")) {
      throw new UsageError("--speed sets the speed of --watch, so add that too");
    }
    return undefined;
  }
  const speed = args.get(SPEED);
  const other = ["trace", "json"].find((flag) => args.has(flag));
  if (other) {
    throw new UsageError(
      `--watch cannot be used with --${other}: to see one game both ways, ` +
        "play it twice with the same --seed",
    );
  }
  if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) {
    const advice = args.paths[0] === "-" ? "save the board to a file, or use" : "use";
    throw new UsageError(
      `--watch needs a terminal for keys and frames: ${advice} play --trace instead`,
    );
  }
  if (!canReadKeys()) {
    throw new UsageError(
      "--watch needs a terminal that passes on each key as it is pressed: try PowerShell or " +
        "Windows Terminal, or winpty in Git Bash",
    );
  }
  const { watch } = await import("./watch.ts");
  return (game, stopwatch) => watch(game, speed, stopwatch);
}
