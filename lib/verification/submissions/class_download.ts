// Tells a whole class from one solution, and gives each student their uploads.

import { infoAt } from "../../disk/file_info.ts";
import { CannotRun } from "../finding.ts";
import { type Entry, isHidden, isSource, isZip, type Submission, type Upload } from "./entry.ts";
import { fileEntry, folderEntries } from "./folder.ts";
import { type Owner, readNames, SITES_OWN_FILE, timeOf } from "./sites.ts";
import { openZip } from "./zip.ts";

/** What a path holds. */
export interface HandedIn {
  /** All of it, taken as one solution. */
  whole: Upload;
  /** Is set if it can be read as a class. */
  download?: Download;
  /** Whether anything in it may have to be compiled. */
  hasSources: boolean;
}

export interface Download {
  site: string;
  submissions: Submission[];
  /** The names at its top that belong to no student. */
  notMarked: string[];
  /** Whether some work has a name that only a site would give. */
  isSure: boolean;
}

/** A file of a download, with its path as the student had it. */
interface Owned extends Owner {
  top: string;
  entry: Entry;
}

export function handedInAt(path: string): HandedIn {
  const file = infoAt(path)?.isFile ? fileEntry(path, path.replace(/.*[\\/]/s, "")) : undefined;
  const isStudent = (name: string): boolean => readNames([name]).owners.size > 0;
  const entries = (): Entry[] => file ? entriesOfFile(file) : folderEntries(path, isStudent);
  const whole = { date: "", zip: file && isZip(file.path) ? file : undefined, entries };
  try {
    const all = entries();
    const download = classIn(all);
    return { whole, download, hasSources: !!download || all.some(isWork) };
  } catch {
    // Its own verdict will say why.
    return { whole, hasSources: false };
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

function classIn(entries: Entry[], isNested = false): Download | undefined {
  const { site, owners } = readNames(topNamesOf(entries));
  const owned = entries.flatMap((entry) => ownedAs(entry, owners) ?? []);
  const outside = entries.filter((entry) => !owners.has(topNameOf(entry)) && !isHidden(entry.path));
  // A late student's download may hold only a PDF.
  const hasWork = entries.some(isWork);
  const work = owned.filter(({ entry, isSure }) => hasWork ? isWork(entry) : isSure);
  const isSure = work.some(({ isSure }) => isSure);
  const inner = !isSure && insideOnlyFolder(entries);
  const deeper = inner && classIn(inner, true);
  if (deeper) return deeper;

  const students = new Set(work.map(studentOf)).size;
  const strays = topNamesOf(outside.filter(isWork)).length;
  // A zip with a name that a student might choose does not count: it may be a dated backup.
  const proofs = new Set(
    work.flatMap((one) => one.isSure || !isZip(one.entry.path) ? one.top : []),
  );
  const least = strays > 0 || isNested && !isSure ? 2 : 1;
  if (students < least || proofs.size < strays) return undefined;
  const { compare } = new Intl.Collator("en", { numeric: true });
  return {
    site,
    submissions: [...Map.groupBy(owned, studentOf).values()].map(submissionOf)
      .sort((a, b) => compare(a.name, b.name)),
    notMarked: topNamesOf(outside).filter((name) => name !== SITES_OWN_FILE).sort(),
    isSure,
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

function ownedAs(entry: Entry, owners: Map<string, Owner>): Owned | undefined {
  const top = topNameOf(entry);
  const owner = owners.get(top);
  if (!owner) return undefined;
  const below = entry.path.slice(top.length);
  const path = owner.file ? owner.file + below : below.slice(1) || (below ? "/" : top);
  return { ...owner, top, entry: { ...entry, path } };
}

function studentOf({ id, name }: Owner): string {
  return id || name;
}

/** If we cannot tell which upload is the newest, they are one upload with a folder for each. */
function submissionOf(files: Owned[]): Submission {
  const isInOrder = files.every(({ date }) => !Number.isNaN(timeOf(date)));
  if (isInOrder) files.sort((a, b) => timeOf(b.date) - timeOf(a.date));
  const entryOf = ({ date, entry }: Owned): Entry =>
    isInOrder ? entry : { ...entry, path: `${date}/${entry.path}` };
  const uploads = [...Map.groupBy(files, ({ date }) => isInOrder ? date : "")]
    .map(([date, upload]) => ({ date, entries: () => upload.map(entryOf) }));
  const { name, id } = files[0]!;
  return { name, id, isLate: files.some(({ isLate }) => isLate), uploads };
}

function isWork({ path, failure }: Entry): boolean {
  return !!failure || isSource(path) || isZip(path);
}

function topNameOf({ path }: Entry): string {
  return path.split("/", 1)[0]!;
}

function topNamesOf(entries: Entry[]): string[] {
  return [...new Set(entries.map(topNameOf))];
}
