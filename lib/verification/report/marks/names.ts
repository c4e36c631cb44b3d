// Names for rows and files, made from what students and markers have called things.

import { resolve, sep } from "node:path";
import { isDeviceName, type Student } from "../../submissions/entry.ts";

const MAX_NAME_LENGTH = 60;
/** With names of that length, a deeper path would be too long for some systems. */
const MAX_DEPTH = 12;
const UNSAFE = /[^\p{L}\p{M}\p{N} _.,'()-]|^[ .-]|[ .]$/gu;

/** A name that any system takes as one plain, visible file or folder. */
function safeName(name: string): string {
  const safe = [...name.normalize()].slice(0, MAX_NAME_LENGTH).join("").replace(UNSAFE, "_");
  return safe === "" || isDeviceName(safe) ? `_${safe}` : safe;
}

/** A long name is cut before its ID, since on Blackboard that is all that tells whose it is. */
export function fileNameOf({ name, id }: Student): string {
  const end = id ? name.slice(name.lastIndexOf(`_${id}`)) : "";
  const start = [...name.slice(0, name.length - end.length)];
  return safeName(start.slice(0, Math.max(0, MAX_NAME_LENGTH - end.length)).join("") + end);
}

/** Keeps a file's ending. The folder of an opened zip must not be taken for a zip again. */
export function safePath(path: string): string {
  const names = path.split("/").slice(-MAX_DEPTH);
  const [, stem, ending = ""] = /^(.*?)(\.\w{1,16})?$/s.exec(names.pop()!)!;
  const folders = names.map((name) => safeName(name.replace(/\.(zip)$/i, "_$1")));
  return [...folders, safeName(stem!) + ending].join("/");
}

/** A safe path for each. A second file of one name keeps that name, in a folder of its own. */
export function safePaths(paths: string[]): string[] {
  const safe = paths.map(safePath);
  const newPath = uniqueNames((path, copy) => `copy-${copy}/${path}`);
  // No file may take the name of a folder.
  for (const folder of new Set(safe.flatMap(foldersOf))) newPath(folder);
  return safe.map((path) => newPath(path));
}

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** Returns a function that never gives the same name twice. `copyOf` makes the next to try. */
export function uniqueNames(
  copyOf = (name: string, copy: number): string => `${name}-${copy}`,
): (name: string) => string {
  // Windows and macOS take two names that differ only in capitals for one.
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted;
    for (let copy = 2; taken.has(name.toUpperCase()); copy++) name = copyOf(wanted, copy);
    taken.add(name.toUpperCase());
    return name;
  };
}

/** Paths without the folders that they all share, which are the marker's own. */
export function shortNames(paths: string[]): string[] {
  const parts = paths.map((path) => resolve(path).split(sep));
  let shared = 0;
  const isShared = (one: string[]): boolean =>
    shared < one.length - 1 && one[shared] === parts[0]![shared];
  while (parts.length > 0 && parts.every(isShared)) shared++;
  const rest = parts.map((one) => one.slice(shared));
  // The last part is enough, unless it is `src` or the like for more than one.
  const isClear = new Set(rest.map((one) => one.at(-1))).size === rest.length;
  return rest.map((one) => isClear ? one.at(-1)! : one.join("/"));
}
