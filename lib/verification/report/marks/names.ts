// Names for rows and reports, made from what students and markers have called things.

import { resolve, sep } from "node:path";
import { isDeviceName, type Student } from "../../submissions/entry.ts";

const MAX_NAME_LENGTH = 60;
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

/** Returns a function that never gives the same name twice. */
export function uniqueNames(): (name: string) => string {
  // Windows and macOS take two names that differ only in capitals for one.
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted;
    for (let copy = 2; taken.has(name.toUpperCase()); copy++) name = `${wanted}-${copy}`;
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
