// All that we know about course sites: the names that they give to the files of a download.

import type { Student } from "./entry.ts";

/** Whose a name at the top of a download is, and what else it says. */
export interface Owner extends Required<Student> {
  /** What the student called the file. A folder has none. */
  file?: string;
  /** When it was handed in, on a site that keeps every upload. */
  date: string;
  /** Whether no student would choose such a name, as they might `backup_2026_09_28.zip`. */
  isSure: boolean;
}

interface Site {
  name: string;
  patterns: RegExp[];
  /** What a name must also have to be sure, if the patterns are not enough. */
  sure?: RegExp;
}

/** Canvas's names end with the file's ID and name, or with what was typed in place of a file. */
const CANVAS_END = String.raw`_(\d+_(?<file>.+)|(text|link)\.html)$`;
/** A group's name may end in short numbers, as in `team_1_5501_9001_Main.java`. */
const GROUP_NUMBERS = String.raw`(_\d\d?)+(?=(_LATE)?_\d{3,}_(\d{3,}_|(text|link)\.html$))`;

const SITES: Site[] = [
  {
    name: "Brightspace",
    patterns: [/^(?<id>\d+-\d+) - (?<name>.+?) - (?<date>((?! - ).)*\d{4}.*?)( - (?<file>.+))?$/s],
  },
  {
    name: "Moodle",
    patterns: [/^(?<name>.+?)(_(?<id>\d+))?_assignsubmission_(file|onlinetext)(_(?<file>.+)?)?$/s],
  },
  {
    name: "Blackboard",
    // The word for "attempt" is in the course's language.
    patterns: [/^(?<titled>.+?_.+?)_[^_\d]+_(?<date>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$/s],
    sure: /_attempt_/,
  },
  {
    name: "Canvas",
    patterns: [
      String.raw`^(?<late>LATE_)?(?<name>anon)_(?<id>[a-zA-Z\d]+)`,
      String.raw`^(?<name>.+?(${GROUP_NUMBERS})?)_(?<late>LATE_)?(?<id>\d+)`,
    ].map((start) => new RegExp(start + CANVAS_END, "s")),
    // Two long numbers, and neither is a year or a date.
    sure: /(^|_)(LATE|anon)_|(_(?!20\d\d(\d{4})?_)\d{3,}){2}_/,
  },
];

/** Brightspace's own list of the students. */
export const SITES_OWN_FILE = "index.html";
/** What macOS adds beside each file. On Canvas, a student named `.` has a number next. */
const MACOS_COPY = /^\._(?!\d|LATE_)/;
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
/** As in `Oct 2, 2026 926 PM` and `2 October, 2026 2126`. */
const BRIGHTSPACE_DATE = /^(\w+ \d+|\d+ \w+),? (\d{4}) (\d\d?)\D?(\d\d)(?:\s([AP])M)?$/;

/** The one site whose patterns fit the most names, and the owner of each name that they fit. */
export function readNames(names: string[]): { site: string; owners: Map<string, Owner> } {
  const sureIn = (owners: Map<string, Owner>): number =>
    [...owners.values()].filter(({ isSure }) => isSure).length;
  return SITES.map((site) => ({ site: site.name, owners: ownersOn(site, names) }))
    .sort((a, b) => b.owners.size - a.owners.size || sureIn(b.owners) - sureIn(a.owners))[0]!;
}

function ownersOn({ patterns, sure }: Site, names: string[]): Map<string, Owner> {
  const fits = names.filter((top) => !MACOS_COPY.test(top)).flatMap((top) => {
    const parts = patterns.map((pattern) => pattern.exec(top.normalize())).find(Boolean)?.groups;
    return parts ? { top, parts } : [];
  });
  const title = titleOf(fits.flatMap(({ parts }) => parts.titled ?? []));
  return new Map(fits.map(({ top, parts: { titled, name, id, late, file, date = "" } }) => {
    const student = titled
      ? { name: titled, id: titled.slice(title.length) }
      : { name: id ? `${name}_${id}` : name!, id: id ?? "" };
    return [top, { ...student, isLate: !!late, file, date, isSure: sure?.test(top) ?? true }];
  }));
}

/** Blackboard's names are `TITLE_USER`. Both may hold a `_`, but only the title is shared. */
function titleOf(names: string[]): string {
  let title = names[0]?.replace(/[^_]*$/, "") ?? "";
  while (!names.every((name) => name.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return title;
}

/** A number that is higher for a later date, or `NaN` for a date in a language that we lack. */
export function timeOf(date: string): number {
  if (/^(\d{4}(-\d\d){5})?$/.test(date)) return Number(date.replaceAll("-", ""));
  const [, dayAndMonth = "", year, hour, minute, half] = BRIGHTSPACE_DATE.exec(date) ?? [];
  const month = MONTHS.findIndex((name) => dayAndMonth.includes(name));
  const day = Number(dayAndMonth.replace(/\D/g, ""));
  const hours = half ? Number(hour) % 12 + (half === "P" ? 12 : 0) : Number(hour);
  return month === -1 ? NaN : Date.UTC(Number(year), month, day, hours, Number(minute));
}
