import { fileURLToPath } from "node:url";
import { shellCommand } from "../terminal/shell.ts";

const IS_WINDOWS = Deno.build.os === "windows";

/** The command that replays a game, in a form that works wherever this run's own did. */
export function replayCommand(board: string | undefined, seed: number): string {
  // A name that begins with a dash would be taken for a flag.
  const boards = board === undefined ? [] : [board.replace(/^-(?=.)/s, "./-")];
  const command = shellCommand([...launcher(), "play", ...boards, "--seed", `${seed}`], IS_WINDOWS);
  return board === "-" ? `${command}  # with the same board on standard input` : command;
}

function launcher(): string[] {
  const executable = Deno.execPath();
  // Older versions of Deno do not say.
  const isCompiled = Deno.build.standalone ?? !/[/\\]deno(\.exe)?$/.test(executable);
  if (isCompiled) return [fromHere(executable, IS_WINDOWS ? ".\\" : "./")];
  // Under npx there may be no `deno` on the PATH.
  const deno = /[/\\]_npx[/\\]/.test(executable) ? ["npx", `deno@${Deno.version.deno}`] : ["deno"];
  return [...deno, "run", "-RW", fromHere(fileURLToPath(Deno.mainModule), "")];
}

/** A path made short if it is inside the current folder. */
function fromHere(path: string, prefix: string): string {
  const folder = Deno.cwd() + (IS_WINDOWS ? "\\" : "/");
  return path.startsWith(folder) ? prefix + path.slice(folder.length) : path;
}
