// The names that course sites give to the files of a class's download.

/** Whose a name at the top of a download is. */
export interface Owner {
  /** The student's name, with `id` after it if there is one. */
  student: string;
  id?: string;
  isLate: boolean;
  /** What the student called the file. A folder has none. */
  file?: string;
  /** When it was handed in, on a site that keeps every attempt. */
  date: string;
}

/** In the order that they are tried. Only a person's own name, as on Moodle, may begin with a dot. */
const SITES = [
  // Brightspace
  /^(?<id>\d+-\d+) - (?<name>.+?) - (?<date>((?! - ).)*\d{4}.*?)( - (?<file>.+))?$/s,
  // Moodle
  /^(?!\._)(?<name>.+?)_(?<id>\d+)_assignsubmission_(file|onlinetext)(_(?<file>.+)?)?$/s,
  // Blackboard, whose word for "attempt" is in the course's language
  /^(?<name>[^.].*?_.+?)_[^_\d]+_(?<date>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$/s,
  // Canvas, with anonymous marking and without
  /^(?<late>LATE_)?(?<name>anon)_(?<id>[a-zA-Z\d]+)_(\d+_(?<file>.+)|(text|link)\.html)$/s,
  /^(?<name>[^.].*?)_(?<late>LATE_)?(?<id>\d+)_(\d+_(?<file>.+)|(text|link)\.html)$/s,
];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
/** As in `Oct 2, 2026 926 PM`. */
const BRIGHTSPACE_DATE = /^(\w{3})\w* (\d+), (\d{4}) (\d\d?)\D?(\d\d)\s([AP])M$/;

export function ownerOf(topName: string): Owner | undefined {
  const { name, id, late, file, date = "" } =
    SITES.map((site) => site.exec(topName.normalize())).find(Boolean)?.groups ?? {};
  return name
    ? { student: id ? `${name}_${id}` : name, id, isLate: !!late, file, date }
    : undefined;
}

/** A number that is higher for a later date, or `NaN` for a date in a language that we lack. */
export function timeOf(date: string): number {
  if (/^(\d{4}(-\d\d){5})?$/.test(date)) return Number(date.replaceAll("-", ""));
  const [, month, day, year, hour, minute, half] = BRIGHTSPACE_DATE.exec(date) ?? [];
  if (!MONTHS.includes(month!)) return NaN;
  const hours = Number(hour) % 12 + (half === "P" ? 12 : 0);
  return Date.UTC(Number(year), MONTHS.indexOf(month!), Number(day), hours, Number(minute));
}

/** Blackboard's names are `TITLE_USER`. Both may hold a `_`, but only the title is shared. */
export function titleOf(students: string[]): string {
  let title = students[0]?.replace(/[^_]*$/, "") ?? "";
  while (!students.every((name) => name.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return title;
}
