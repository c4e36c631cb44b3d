// A folder in memory under Deno's file calls, for a `deno test` that has no permissions.

/** Runs `use` on these files, and returns them as it left them. */
export function onPretendDisk(texts: Record<string, string>, use: () => void) {
  const files = new Map(Object.entries(texts));

  function bytesOf(path: string) {
    if (!files.has(path)) throw new Deno.errors.NotFound(path);
    return new TextEncoder().encode(files.get(path));
  }

  const statSync = (path: string) => ({ isFile: true, size: bytesOf(path).length });
  const calls = {
    permissions: { querySync: () => ({ state: "granted" }) },
    statSync,
    lstatSync: statSync,
    openSync(path: string) {
      let unread = bytesOf(path);
      return {
        readSync(room: Uint8Array) {
          const piece = unread.subarray(0, room.length);
          room.set(piece);
          unread = unread.subarray(piece.length);
          return piece.length || null;
        },
        close() {},
      };
    },
    writeTextFileSync(path: string, text: string) {
      // There are no other folders.
      if (path.includes("/")) throw new Deno.errors.NotFound(path);
      files.set(path, text);
    },
    renameSync(from: string, to: string) {
      files.set(to, files.get(from)!);
      files.delete(from);
    },
    removeSync: (path: string) => files.delete(path),
  };

  const real = Object.getOwnPropertyDescriptors(Deno);
  Object.defineProperties(Deno, Object.getOwnPropertyDescriptors(calls));
  try {
    use();
  } finally {
    for (const name of Object.keys(calls)) Object.defineProperty(Deno, name, real[name]!);
  }
  return Object.fromEntries(files);
}
