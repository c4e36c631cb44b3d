import { shellCommand } from "../terminal/shell.ts";

/** The arguments that play a game again. We do not know the command before them. */
export function replayArguments(
  board: string | undefined,
  seed: number,
  ...flags: string[]
): string {
  // A name that begins with a dash would be taken for a flag.
  const boards = board === undefined ? [] : [board.replace(/^-(?=.)/s, "./-")];
  return shellCommand(
    ["play", ...boards, "--seed", `${seed}`, ...flags],
    Deno.build.os === "windows",
  );
}
