import { folderOf, infoAt } from "./file_info.ts";
import { requireAccess } from "./permission.ts";

/** Expands `*` and `?`, because no Windows shell does. A pattern with no match stays as it is. */
export function expandPaths(paths: string[]): string[] {
  return paths.flatMap((path) => {
    const matches = /[*?]/.test(path) && !infoAt(path) ? matchesOf(path.replace(/[/\\]$/, "")) : [];
    return matches.length > 0 ? matches : [path];
  });
}

/** The entries of a path's folder, each with a path that begins as that one does. */
function entriesBeside(path: string): { name: string; path: string }[] {
  const folder = folderOf(path);
  try {
    requireAccess("read", folder || ".");
    return [...Deno.readDirSync(folder || ".")].map(({ name }) => name).sort()
      .map((name) => ({ name, path: folder + name }));
  } catch {
    return [];
  }
}

/** Only the last part may have `*` or `?`. As in a shell, they do not match a first dot. */
function matchesOf(path: string): string[] {
  const pattern = path.slice(folderOf(path).length);
  const literal = pattern.replace(/[\\^$.+()[\]{}|]/g, "\\$&");
  const source = literal.replaceAll("?", ".").replace(/\*+/g, ".*");
  const wanted = new RegExp(`^${source}$`, Deno.build.os === "windows" ? "isu" : "su");
  return entriesBeside(path)
    .filter(({ name }) => wanted.test(name) && (pattern.startsWith(".") || !name.startsWith(".")))
    .map((entry) => entry.path);
}

/** What Tab offers for the start of a path. A folder ends in a separator. */
export function completionsOf(start: string): string[] {
  const isWindows = Deno.build.os === "windows";
  const comparable = (path: string): string => isWindows ? path.toLowerCase() : path;
  return entriesBeside(start).filter(({ path }) => comparable(path).startsWith(comparable(start)))
    .map(({ path }) => infoAt(path)?.isDirectory ? path + (isWindows ? "\\" : "/") : path);
}
