// Tells a whole class from one solution, and gives each student their files.

import { infoAt } from "../../disk/file_info.ts";
import { CannotRun } from "../finding.ts";
import { type Entry, isHidden, isSource, isZip, type Submission } from "./entry.ts";
import { fileEntry, folderEntries } from "./folder.ts";
import { openZip } from "./zip.ts";
import { type Owner, ownerOf, timeOf, titleOf } from "./sites.ts";

/** What a path holds: one solution, or a class. */
export interface HandedIn {
  submissions: Submission[];
  isClass: boolean;
  /** The names at the top of a class that belong to no student. */
  notMarked: string[];
  /** Whether anything in it may have to be compiled. */
  hasSources: boolean;
}

/** A file of a download, with its path as the student had it. */
interface Owned {
  owner: Owner;
  entry: Entry;
}

export function handedInAt(path: string): HandedIn {
  const file = infoAt(path)?.isFile ? fileEntry(path, path.replace(/.*[\\/]/s, "")) : undefined;
  const entries = (): Entry[] =>
    file ? entriesOfFile(file) : folderEntries(path, (name) => !!ownerOf(name));
  const submissions = [{ name: path, zip: isZip(path) ? file : undefined, entries }];
  const alone = { submissions, isClass: false, notMarked: [] };
  try {
    const all = entries();
    return classIn(all) ?? { ...alone, hasSources: all.some(isWork) };
  } catch {
    // Its own verdict will say why.
    return { ...alone, hasSources: false };
  }
}

function entriesOfFile(file: Entry): Entry[] {
  if (isZip(file.path)) return openZip(file);
  if (!isSource(file.path)) return [file];
  throw new CannotRun(
    "This is one file, and a solution may have more.",
    "Give the folder that holds it.",
  );
}

/** A class has work from two students, or from one with no other work beside it. */
function classIn(entries: Entry[], least = 1): HandedIn | undefined {
  const owned = entries.flatMap((entry) => ownedAs(entry) ?? []);
  const outside = entries.filter((entry) => !ownedAs(entry) && !isHidden(entry.path));
  const students = [...Map.groupBy(owned, ({ owner }) => owner.student).values()];
  const withWork = students.filter((files) => files.some(({ entry }) => isWork(entry))).length;
  if (withWork < 2) {
    const inner = insideOnlyFolder(entries);
    const deeper = inner && classIn(inner, 2);
    if (deeper || withWork < least || outside.some(isWork)) return deeper;
  }
  const title = titleOf(owned.flatMap(({ owner }) => owner.id ? [] : owner.student));
  const { compare } = new Intl.Collator("en", { numeric: true });
  return {
    submissions: students.map((files) => submissionOf(files, title))
      .sort((a, b) => compare(a.name, b.name)),
    isClass: true,
    // That one is Brightspace's own list.
    notMarked: [...new Set(outside.map(topNameOf))].filter((name) => name !== "index.html").sort(),
    hasSources: true,
  };
}

/** A download that was unpacked and zipped again has all its work inside one folder. */
function insideOnlyFolder(entries: Entry[]): Entry[] | undefined {
  const work = entries.filter(isWork);
  const top = work[0] && `${topNameOf(work[0])}/`;
  if (!top || !work.every(({ path }) => path.startsWith(top))) return undefined;
  return entries.filter(({ path }) => path.startsWith(top) && path !== top)
    .map((entry) => ({ ...entry, path: entry.path.slice(top.length) }));
}

function ownedAs(entry: Entry): Owned | undefined {
  const top = topNameOf(entry);
  const owner = ownerOf(top);
  if (!owner) return undefined;
  const below = entry.path.slice(top.length);
  const path = owner.file ? owner.file + below : below.slice(1) || (below ? "/" : top);
  return { owner, entry: { ...entry, path } };
}

/** The latest attempt counts. If we cannot tell which that is, each is kept in its own folder. */
function submissionOf(files: Owned[], title: string): Submission {
  const { student, id = student.slice(title.length) } = files[0]!.owner;
  const dates = [...new Set(files.map(({ owner }) => owner.date))];
  const latest = dates[dates.map(timeOf).indexOf(Math.max(...dates.map(timeOf)))];
  const entries = latest === undefined
    ? files.map(({ owner, entry }) => ({ ...entry, path: `${owner.date}/${entry.path}` }))
    : files.filter(({ owner }) => owner.date === latest).map(({ entry }) => entry);
  const isLate = files.some(({ owner }) => owner.isLate);
  return { name: student, id, isLate, entries: () => entries };
}

function isWork({ path, failure }: Entry): boolean {
  return !!failure || !isHidden(path) && (isSource(path) || isZip(path));
}

function topNameOf({ path }: Entry): string {
  return path.split("/", 1)[0]!;
}
