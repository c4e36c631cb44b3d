import { requireAccess } from "./permission.ts";

/** What is at a path, through any links, or nothing if that cannot be found out. */
export function infoAt(path: string): Deno.FileInfo | undefined {
  try {
    requireAccess("read", path);
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Whether two paths lead to one file, by whatever spelling or link. */
export function isSameFile(first: string, second: string): boolean {
  const a = infoAt(first);
  const b = infoAt(second);
  if (!a || !b) return false;
  // Not every file system numbers its files.
  if (!a.ino) return Deno.realPathSync(first) === Deno.realPathSync(second);
  return a.dev === b.dev && a.ino === b.ino;
}

/** A path from the root, or as it was given if that cannot be found out. */
export function fullPath(path: string | URL): string {
  try {
    requireAccess("read", path);
    return Deno.realPathSync(path);
  } catch {
    return `${path}`;
  }
}

// `node:path` has the next two, but to load it takes a quarter as long as a whole game.

/** A path without its last part. On Windows that may leave just a drive, as in `D:`. */
export function folderOf(path: string): string {
  return path.replace(Deno.build.os === "windows" ? /[^/\\:]*$/ : /[^/]*$/, "");
}

export function isAbsolute(path: string): boolean {
  return (Deno.build.os === "windows" ? /^([a-z]:)?[/\\]/i : /^\//).test(path);
}
