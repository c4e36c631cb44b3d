// Tells a whole class from one solution, by the names that course sites give to the files.

import { infoAt } from "../../disk/file_info.ts";
import { CannotRun } from "../finding.ts";
import { type Entry, isZip, type Submission } from "./entry.ts";
import { fileEntry, folderEntries } from "./folder.ts";
import { type Language, openZip } from "./gather.ts";

/** What a path holds: one solution, or a class. */
export interface HandedIn {
  submissions: Submission[];
  isClass: boolean;
  /** The names at the top of a class that belong to no student. */
  notMarked: string[];
  /** Whether anything in it may have to be compiled. */
  hasSources: boolean;
}

/** In the order that they are tried. The student is `name`, with `id` after it if there is one. */
const SITES = [
  // Blackboard
  /^(?<name>.+?)_attempt_(?<attempt>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$/s,
  // Moodle
  /^(?<name>.+?)_(?<id>\d+)_assignsubmission_(file|onlinetext)(_(?<file>.+)?)?$/s,
  // Canvas, with anonymous marking and without
  /^(LATE_)?(?<name>anon)_(?<id>[a-zA-Z\d]+)_(\d+_(?<file>.+)|(text|link)\.html)$/s,
  /^(?<name>.+?)_(LATE_)?(?<id>\d+)_(\d+_(?<file>.+)|(text|link)\.html)$/s,
];

/** Whose a name at the top of a download is, and what the student called the file. */
export function ownerOf(
  topName: string,
): { student: string; file?: string; attempt?: string } | undefined {
  const { name, id, file, attempt } =
    SITES.map((site) => site.exec(topName.normalize())).find(Boolean)?.groups ?? {};
  return name ? { student: id ? `${name}_${id}` : name, file, attempt } : undefined;
}

export function handedInAt(path: string, { isSource }: Language): HandedIn {
  const isWork = (entry: Entry): boolean => isSource(entry.path) || isZip(entry.path);
  const alone = {
    submissions: [{ name: path, entries: () => entriesAt(path, isSource) }],
    isClass: false,
    notMarked: [],
  };
  let entries: Entry[];
  try {
    entries = entriesAt(path, isSource);
  } catch (error) {
    // Its own verdict will say why.
    if (error instanceof CannotRun) return { ...alone, hasSources: false };
    throw error;
  }

  const students = new Map<string, { entry: Entry; attempt: string }[]>();
  const outside: Entry[] = [];
  for (const entry of entries) {
    const top = topNameOf(entry);
    const owner = ownerOf(top);
    if (!owner) outside.push(entry);
    else {
      const below = entry.path.slice(top.length);
      const path = owner.file ? owner.file + below : below.slice(1) || (below ? "/" : top);
      if (!students.has(owner.student)) students.set(owner.student, []);
      students.get(owner.student)!.push({
        entry: { ...entry, path },
        attempt: owner.attempt ?? "",
      });
    }
  }
  const withWork = [...students.values()].filter((files) =>
    files.some(({ entry }) => isWork(entry))
  );
  const isClass = withWork.length > 1 ||
    withWork.length === 1 && !outside.some(({ path }) => isSource(path));
  if (!isClass) return { ...alone, hasSources: entries.some(isWork) };

  const submissions = [...students].map(([name, files]) => {
    const latest = files.map(({ attempt }) => attempt).sort().at(-1);
    return {
      name,
      entries: () => files.filter(({ attempt }) => attempt === latest).map(({ entry }) => entry),
    };
  });
  const { compare } = new Intl.Collator("en", { numeric: true });
  submissions.sort((a, b) => compare(a.name, b.name));
  return {
    submissions,
    isClass,
    notMarked: [...new Set(outside.map(topNameOf))].sort(),
    hasSources: true,
  };
}

function topNameOf({ path }: Entry): string {
  return path.split("/", 1)[0]!;
}

function entriesAt(path: string, isSource: Language["isSource"]): Entry[] {
  if (!infoAt(path)?.isFile) return folderEntries(path);
  const entry = fileEntry(path, path.replace(/.*[\\/]/s, ""));
  if (isZip(path)) return openZip(entry);
  // A source alone might lack its Position, and would then be given 0.
  if (!isSource(path)) return [entry];
  throw new CannotRun(
    "This is one file, and a solution may have more.",
    "Give the folder that holds it.",
  );
}
