import { resolve } from "node:path";
import { infoAt } from "../disk/file_info.ts";
import { note } from "../terminal/output.ts";
import { CannotRun } from "./finding.ts";
import { judgeGames, withoutGames } from "./games/check_table.ts";
import type { Scope } from "./games/exam.ts";
import { buildJava } from "./java/compile.ts";
import { processPlayer, type Settings } from "./running/process_player.ts";
import type { Verdict } from "./verdict.ts";

/** A folder of Java sources, or the words of a command. */
export type Solution = string | string[];

/** Builds and judges a solution in a temporary folder, which is gone afterwards. */
export async function verify(
  solution: Solution,
  settings: Settings,
  replay: boolean,
): Promise<Verdict> {
  const asksToStart = settings.answers.some((answer) => answer.includes("{start}"));
  const scope: Scope = { replay, asksToStart };
  const scratch = resolve(Deno.makeTempDirSync({ prefix: "obstacle-warrior-" }));
  try {
    const command = typeof solution === "string"
      ? await buildJava(solution, scratch, settings.signal)
      : solution.map(anchored);
    return await judgeGames(processPlayer(command, scratch, settings), scope);
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return { runs: 0, checks: withoutGames(error.finding, scope) };
  } finally {
    await remove(scratch);
  }
}

/** A run has a folder of its own, so a word that names something here is made absolute. */
function anchored(word: string, index: number): string {
  const info = infoAt(word);
  // A folder called `java` is not the program.
  return info && (index > 0 || info.isFile) ? resolve(word) : word;
}

/** Windows holds a folder for a moment after the last process in it has ended. */
async function remove(folder: string): Promise<void> {
  for (let tries = 0; tries < 10; tries++) {
    try {
      return Deno.removeSync(folder, { recursive: true });
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  note(`${folder} could not be removed: something that the solution started may still use it.`);
}
