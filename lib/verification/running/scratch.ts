import { dirname, join, resolve } from "node:path";
import { describeFileError } from "../../disk/file_error.ts";
import { requireAccess } from "../../disk/permission.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { pause } from "../../terminal/pause.ts";
import { PREFIX, type RunPaths, runPaths } from "./temp_paths.ts";
import { POOL } from "./pool.ts";

/** Well over what a solution's classes, boards and answers take. */
const ROOM_BYTES = 4 * 2 ** 20;
const OWNER_MAY_DO_ALL = 0o700;

/** Each path, with `/` between its folders, and what the file holds. A folder's ends in `/`. */
export type Files = Record<string, string | Uint8Array>;

/** Gives `use` a new temporary folder, which may be inside another, and removes it afterwards. */
export async function withScratch<T>(
  use: (folder: string) => Promise<T>,
  inside?: string,
): Promise<T> {
  checkRoom();
  const folder = resolve(Deno.makeTempDirSync(inside ? { dir: inside } : { prefix: PREFIX }));
  try {
    return await use(folder);
  } finally {
    await remove(folder);
    // If the disk filled up on the way, what was found is not the solution's fault.
    checkRoom();
  }
}

/** Waits for a slot, gives `use` a folder for one run, and removes that afterwards. */
export function withRunFolder<T>(
  scratch: string,
  use: (paths: RunPaths) => Promise<T>,
): Promise<T> {
  return POOL.withSlot(async () => {
    const outer = Deno.makeTempDirSync({ dir: scratch });
    try {
      const paths = runPaths(outer);
      Deno.mkdirSync(paths.own);
      return await use(paths);
    } finally {
      await remove(outer);
    }
  });
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    const isFolder = path.endsWith("/");
    Deno.mkdirSync(isFolder ? file : dirname(file), { recursive: true });
    if (isFolder) continue;
    if (typeof content === "string") Deno.writeTextFileSync(file, content);
    else Deno.writeFileSync(file, content);
  }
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
      if (tries > 0) unlock(folder);
      return Deno.removeSync(folder, { recursive: true });
    } catch {
      await pause(50);
    }
  }
  note(`${folder} could not be removed: something that the solution started may still use it.`);
}

/** A program may have made its own files and folders read-only. */
function unlock(folder: string): void {
  Deno.chmodSync(folder, OWNER_MAY_DO_ALL);
  for (const { name, isDirectory, isFile } of Deno.readDirSync(folder)) {
    if (isDirectory) unlock(join(folder, name));
    else if (isFile) Deno.chmodSync(join(folder, name), OWNER_MAY_DO_ALL);
  }
}
