// Paths are joined as text here: `node:path` would fold `link/..` away without asking the disk.
const LAST_NAME = /[^/\\]*$/;
const ABSOLUTE = /^([/\\]|[a-z]:[/\\])/i;

/**
 * Writes a file whole or not at all, by renaming a finished copy over it. A link is followed, and
 * a pipe or a device is written to, so that none of them is ever replaced.
 */
export function writeWhole(path: string, text: string): void {
  const existing = unlessMissing(() => Deno.statSync(path));
  if (existing && !existing.isFile) return Deno.writeTextFileSync(path, text);

  const target = followLinks(path);
  // A rename would replace even a read-only file, so ask for the right to write it.
  if (existing) Deno.openSync(target, { write: true }).close();
  const copy = target.replace(LAST_NAME, `.${Math.random().toString(36).slice(2)}.tmp`);
  try {
    Deno.writeTextFileSync(copy, text, { createNew: true, mode: existing?.mode ?? undefined });
    Deno.renameSync(copy, target);
  } catch (error) {
    unlessMissing(() => Deno.removeSync(copy));
    throw error;
  }
}

/** Like `writeWhole`, but throws `AlreadyExists` if anything has that name. */
export function writeNew(path: string, text: string): void {
  // Claiming the name first leaves no moment in which another file could take it.
  Deno.openSync(path, { write: true, createNew: true }).close();
  try {
    writeWhole(path, text);
  } catch (error) {
    Deno.removeSync(path);
    throw error;
  }
}

/** Unlike `Deno.realPathSync`, this also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  if (!unlessMissing(() => Deno.lstatSync(path))?.isSymlink) return path;
  const link = Deno.readLinkSync(path);
  return followLinks(ABSOLUTE.test(link) ? link : path.replace(LAST_NAME, "") + link);
}

function unlessMissing<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}
