// Decides whether a path is a whole batch or one solution. A student may give their own files names
// that look like a site's, such as `backup_2026_09_28.zip`.

import {
  type Download,
  downloadOf,
  type Owned,
  type Sorted,
  sortedByOwner,
  studentOf,
} from "./download.ts";
import { type Entry, isZip, mayBeCode, topNameOf } from "./entry.ts";

/** A path that the user gave. It has no entries if it is known to be one student's. */
export interface Candidate {
  entries: Entry[];
  isZip: boolean;
}

/** For each path, its download, or nothing if it is one solution. */
export function downloadsAmong(paths: Candidate[]): (Download | undefined)[] {
  const found = paths.map(({ entries }) => batchLikeIn(entries));
  // A late student's download is given alone, or after that of the others.
  const isBatchExpected = paths.length === 1 || found.some((one) => one && hasSeveral(one));
  return found.map((sorted, i) => {
    if (!sorted) return undefined;
    // A batch of one needs two of these three signs.
    const signs = [hasSureName(sorted), paths[i]!.isZip, isBatchExpected].filter(Boolean);
    return hasSeveral(sorted) || signs.length >= 2 ? downloadOf(sorted) : undefined;
  });
}

function batchLikeIn(entries: Entry[], isNested = false): Sorted | undefined {
  const sorted = sortedByOwner(entries);
  const inner = hasSureName(sorted) ? undefined : insideOnlyFolder(entries);
  const deeper = inner && batchLikeIn(inner, true);
  if (deeper) return deeper;
  return hasEnoughStudents(sorted, isNested) ? sorted : undefined;
}

function hasEnoughStudents(sorted: Sorted, isNested: boolean): boolean {
  const work = codeIn(sorted);
  const students = new Set(work.map(studentOf)).size;
  const strays = new Set(sorted.outside.filter(mayBeCode).map(topNameOf)).size;
  // A zip with a name that a student might choose proves nothing: it may be a dated backup.
  const proofs = work.filter(({ isSure, entry }) => isSure || !isZip(entry.path));
  if (new Set(proofs.map(({ top }) => top)).size < strays) return false;
  const mayBeOneSolution = strays > 0 || isNested && !hasSureName(sorted);
  return students >= (mayBeOneSolution ? 2 : 1);
}

/** The students' code. A late student's download may have none, and hold only a PDF. */
function codeIn({ owned, outside }: Sorted): Owned[] {
  const code = owned.filter(({ entry }) => mayBeCode(entry));
  const hasAnyCode = code.length > 0 || outside.some(mayBeCode);
  return hasAnyCode ? code : owned.filter(({ isSure }) => isSure);
}

function hasSureName(sorted: Sorted): boolean {
  return codeIn(sorted).some(({ isSure }) => isSure);
}

function hasSeveral({ owned }: Sorted): boolean {
  return new Set(owned.map(studentOf)).size > 1;
}

/** A download that was unpacked and zipped again has all its work inside one folder. */
function insideOnlyFolder(entries: Entry[]): Entry[] | undefined {
  const code = entries.filter(mayBeCode);
  const top = code[0] && `${topNameOf(code[0])}/`;
  if (!top || !code.every(({ path }) => path.startsWith(top))) return undefined;
  const inside = entries.filter(({ path }) => path.startsWith(top) && path !== top);
  return inside.map((entry) => ({ ...entry, path: entry.path.slice(top.length) }));
}
