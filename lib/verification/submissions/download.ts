// Reads a folder or a zip as a course site's download, and gives each student their uploads.

import { isHidden } from "../roles.ts";
import { timeOf, withoutSeconds } from "./dates.ts";
import { contentOf, type Entry, type Submission, topNameOf, type Upload } from "./entry.ts";
import { type Owner, readNames, SITES_OWN_FILE } from "./sites.ts";

/** A file of a download, with its path as the student had it. */
export interface Owned extends Owner {
  top: string;
  entry: Entry;
}

/** Files sorted by the names of the site that fits them best. */
export interface Sorted {
  site: string;
  owned: Owned[];
  /** Those that belong to no student. */
  outside: Entry[];
}

export interface Download {
  site: string;
  submissions: Submission[];
  /** The names at its top that belong to no student. */
  notMarked: string[];
}

const MAX_RECEIPT_BYTES = 2 ** 20;

export function sortedByOwner(entries: Entry[]): Sorted {
  const byTop = Map.groupBy(entries, topNameOf);
  const { site, owners } = readNames([...byTop.keys()], (top) => textOf(byTop.get(top)![0]!));
  const owned = [...owners].flatMap(([top, owner]) =>
    byTop.get(top)!.map((entry) => ownedAs(entry, top, owner))
  );
  const outside = entries.filter((entry) => !owners.has(topNameOf(entry)) && !isHidden(entry.path));
  return { site, owned, outside };
}

export function downloadOf({ site, owned, outside }: Sorted): Download {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const submissions = [...Map.groupBy(owned, studentOf).values()].map(submissionOf);
  const strays = [...new Set(outside.map(topNameOf))];
  return {
    site,
    submissions: submissions.sort((a, b) => compare(a.name, b.name)),
    notMarked: strays.filter((name) => name !== SITES_OWN_FILE).sort(),
  };
}

export function studentOf({ id, name }: Owner): string {
  return id || name;
}

function textOf(entry: Entry): string {
  return entry.size() <= MAX_RECEIPT_BYTES ? new TextDecoder().decode(contentOf(entry)) : "";
}

function ownedAs(entry: Entry, top: string, owner: Owner): Owned {
  return { ...owner, top, entry: { ...entry, path: ownPath(entry.path, top, owner) } };
}

/** A path without what the site added to it. */
function ownPath(path: string, top: string, { file }: Owner): string {
  const below = path.slice(top.length);
  if (file) return file + below;
  // A file that the site made, and the student's folder itself.
  if (below === "") return top;
  if (below === "/") return below;
  return below.slice(1);
}

function submissionOf(files: Owned[]): Submission {
  const isDated = files.every(({ date }) => timeOf(date) !== undefined);
  if (isDated) files.sort((a, b) => timeOf(b.date)!.localeCompare(timeOf(a.date)!, "en"));
  const { name, id } = files[0]!;
  return {
    name,
    id,
    isLate: files.some(({ isLate }) => isLate),
    otherId: files.find(({ otherId }) => otherId)?.otherId,
    uploads: isDated ? uploadsByDate(files) : [oneUpload(files)],
  };
}

function uploadsByDate(files: Owned[]): Upload[] {
  return [...Map.groupBy(files, ({ date }) => date)].map(([date, own]) => ({
    date,
    submitted: withoutSeconds(timeOf(date)!),
    entries: () => own.map(({ entry }) => entry),
  }));
}

/** If we cannot tell which upload is the newest, they are one upload with a folder for each. */
function oneUpload(files: Owned[]): Upload {
  const dates = new Set(files.map(({ date }) => date));
  return {
    date: "",
    submitted: [...dates].join(" or "),
    entries: () => files.map(({ date, entry }) => ({ ...entry, path: `${date}/${entry.path}` })),
  };
}
