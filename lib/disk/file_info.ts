/** What is at a path, through any links, or nothing if that cannot be learned. */
export function infoAt(path: string): Deno.FileInfo | undefined {
  try {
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
