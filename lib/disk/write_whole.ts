import { folderOf, infoAt, isAbsolute } from "./file_info.ts";
import { requireAccess } from "./permission.ts";

/**
 * Writes a file whole or not at all, by renaming a finished copy over it. A link is followed, and
 * a pipe or a device is written to, so that none of them is ever replaced.
 */
export function writeWhole(path: string, text: string): void {
  if (isNul(path)) return;
  requireWriting(path);
  const existing = unlessMissing(() => Deno.statSync(path));
  if (existing && !existing.isFile) return Deno.writeTextFileSync(path, text);

  const target = followLinks(path);
  // A rename would replace even a read-only file, so ask for the right to write it.
  if (existing) Deno.openSync(target, { write: true }).close();
  withCopy(target, text, existing?.mode, (copy) => Deno.renameSync(copy, target));
}

/** Like `writeWhole`, but throws `AlreadyExists` if anything has that name. */
export function writeNew(path: string, text: string): void {
  const refuseIfTaken = (): void => {
    if (isNul(path) || unlessMissing(() => Deno.lstatSync(path))) {
      throw new Deno.errors.AlreadyExists();
    }
  };
  requireAccess("read", path);
  refuseIfTaken();
  requireWriting(path);
  withCopy(path, text, undefined, (copy) => {
    // The name is taken last, so that an interrupted run leaves it free.
    refuseIfTaken();
    Deno.renameSync(copy, path);
  });
}

/** Throws unless Deno allows writing `path`. It asks for the folder, where the copy goes too. */
export function requireWriting(path: string): void {
  if (isNul(path)) return;
  const place = infoAt(path)?.isFile === false ? path : folderOf(followLinks(path)) || ".";
  requireAccess("read", place);
  requireAccess("write", place, place);
}

/** Writes a file beside `path` for `use` to rename, and removes it if either fails. */
function withCopy(
  path: string,
  text: string,
  mode: number | null | undefined,
  use: (copy: string) => void,
): void {
  const copy = `${folderOf(path)}.${Math.random().toString(36).slice(2)}.tmp`;
  try {
    Deno.writeTextFileSync(copy, text, { createNew: true, mode: mode ?? undefined });
    use(copy);
  } catch (error) {
    unlessMissing(() => Deno.removeSync(copy));
    throw error;
  }
}

function followLinks(path: string): string {
  requireAccess("read", path);
  if (!unlessMissing(() => Deno.lstatSync(path))?.isSymlink) return path;
  const real = unlessMissing(() => Deno.realPathSync(path));
  if (real) return real;
  // The system does not follow a link to a file that does not exist yet.
  const link = Deno.readLinkSync(path);
  return followLinks(isAbsolute(link) ? link : folderOf(path) + link);
}

function unlessMissing<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** Windows' `/dev/null`, which Deno can neither look at nor write. */
function isNul(path: string): boolean {
  return Deno.build.os === "windows" && /^(\\\\\.\\)?nul:?$/i.test(path);
}
