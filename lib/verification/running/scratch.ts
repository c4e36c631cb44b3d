import { join, resolve } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { requireAccess } from "../../disk/permission.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { pause } from "../../terminal/pause.ts";

const PREFIX = "obstacle-warrior-";
/** Well over what a solution's classes, boards and answers take. */
const ROOM_BYTES = 4 * 2 ** 20;
/** A full path up to a scratch folder, and a run's folder inside it. */
const OUR_PATH = new RegExp(
  String.raw`(?:\b[A-Z]:\\|/)[^\n:"]{0,300}?${PREFIX}\w+(?:[\\/]\w+(?=[\\/]))?`,
  "g",
);

/** Gives `use` a new temporary folder, and removes it afterwards. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  checkRoom();
  const folder = resolve(Deno.makeTempDirSync({ prefix: PREFIX }));
  try {
    return await use(folder);
  } finally {
    await remove(folder);
    // If the disk filled up on the way, what was found is not the solution's fault.
    checkRoom();
  }
}

/** A report may go back to a student, so it must not show where the marker's files are. */
export function withoutOurPaths(text: string): string {
  return text.includes(PREFIX) ? text.replace(OUR_PATH, ".") : text;
}

function checkRoom(): void {
  let folder: string | undefined;
  try {
    folder = Deno.makeTempDirSync({ prefix: PREFIX });
    requireAccess("read", folder);
    Deno.writeFileSync(join(folder, "room"), new Uint8Array(ROOM_BYTES));
  } catch (error) {
    const variable = Deno.build.os === "windows" ? "TMP" : "TMPDIR";
    throw new Failure(
      `cannot use the temporary folder: ${describeFileError(error)}. Free some space, or set ` +
        `${variable} to a folder that exists and has room`,
    );
  } finally {
    if (folder) void remove(folder);
  }
}

/** Windows holds a folder for a moment after the last process in it has ended. */
async function remove(folder: string): Promise<void> {
  for (let tries = 0; tries < 10; tries++) {
    try {
      return Deno.removeSync(folder, { recursive: true });
    } catch {
      await pause(50);
    }
  }
  note(`${folder} could not be removed: something that the solution started may still use it.`);
}
