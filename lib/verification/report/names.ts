// Names for rows and files, made from what students and markers have called things.

import { resolve, sep } from "node:path";
import type { Student } from "../submissions/entry.ts";

const MAX_NAME_LENGTH = 60;
/** With names of that length, a deeper path would be too long for some systems. */
const MAX_DEPTH = 12;
/** Names that Windows keeps for devices, whatever their ending. */
const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i;
const UNSAFE = /[^\p{L}\p{M}\p{N} _.,'()-]|^[ .-]|[ .]$/gu;

/** A name that any system takes as one plain, visible file or folder. */
function safeName(name: string): string {
  const safe = [...name.normalize()].slice(0, MAX_NAME_LENGTH).join("").replace(UNSAFE, "_");
  return safe === "" || DEVICE.test(safe) ? `_${safe}` : safe;
}

/** A long name is cut before its ID, since on Blackboard that is all that tells whose it is. */
export function fileNameOf({ name, id }: Student): string {
  const end = id ? name.slice(name.lastIndexOf(`_${id}`)) : "";
  const start = [...name.slice(0, name.length - end.length)];
  return safeName(start.slice(0, Math.max(0, MAX_NAME_LENGTH - end.length)).join("") + end);
}

/** A file has an ending and a folder has no dot, so that no folder is taken for a zip or a file. */
export function safePath(path: string): string {
  const folders = path.split("/").slice(-MAX_DEPTH);
  const [, stem, ending = ".file"] = /^(.*?)(\.\w{1,8})?$/s.exec(folders.pop()!)!;
  return [...folders.map((name) => safeName(name.replaceAll(".", "_"))), safeName(stem!) + ending]
    .join("/");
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
