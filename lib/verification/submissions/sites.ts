// The names that each course site gives to the files of a download.

import { readCanvasNames } from "./canvas.ts";
import type { Student } from "./entry.ts";

/** Whose a name at the top of a download is, and what else it says. */
export interface Owner extends Student {
  id: string;
  isLate: boolean;
  /** What the student called the file. A folder has none. */
  file?: string;
  /** When it was handed in, on a site that keeps every upload. */
  date: string;
  /** Whether no student would choose such a name, as they might `backup_2026_09_28.zip`. */
  isSure: boolean;
}

type Owners = Map<string, Owner>;
type Parts = Record<string, string | undefined>;
/** Gives the text of a file at the top of the download. */
type TextOf = (top: string) => string;

const SITES: Record<string, (tops: string[], textOf: TextOf) => Owners> = {
  Brightspace: (tops) => ownersBy(BRIGHTSPACE, tops),
  Moodle: (tops) => ownersBy(MOODLE, tops),
  Blackboard: ownersOnBlackboard,
  Canvas: ownersOnCanvas,
};

const DATE_AND_FILE = String.raw`(?<date>((?! - ).)*\d{4}.*?)( - (?<file>.+))?$`;
const BRIGHTSPACE = [
  // Some sites add the student's number, and then leave out the space after the name.
  String.raw`^(?<id>\d+-\d+) - \S*\d\S* - (?<name>((?!\d{4}).)*?\S)- ${DATE_AND_FILE}`,
  String.raw`^(?<id>\d+-\d+) - (?<name>.+?) - ${DATE_AND_FILE}`,
].map((pattern) => new RegExp(pattern, "s"));
const MOODLE = [/^(?<name>.+?)(_(?<id>\d+))?_assignsubmission_(file|onlinetext)(_(?<file>.+)?)?$/s];
/** The word for "attempt" is in the course's language. */
const BLACKBOARD = [/^(?<name>.+?_.+?)_[^_\d]+_(?<date>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$/s];
/** The first line of the text that Blackboard puts beside each attempt ends with `(USER)`. */
const USER_IN_RECEIPT = /^.*\((.+)\) *(\r|\n|$)/;
/** Two long numbers, and neither is a year or a date. */
const SURELY_CANVAS = /(^|_)(LATE|anon)_|(_(?!20\d\d(\d{4})?_)\d{3,}){2}_/;
/** What macOS adds beside each file. On Canvas, a student named `.` has a number next. */
const MACOS_COPY = /^\._(?!\d|LATE_)/;

/** Brightspace's own list of the students. */
export const SITES_OWN_FILE = "index.html";

/** The one site whose patterns fit the most names, and the owner of each name that they fit. */
export function readNames(
  names: string[],
  textOf: TextOf = () => "",
): { site: string; owners: Owners } {
  const tops = names.filter((top) => !MACOS_COPY.test(top));
  const sureIn = (owners: Owners): number =>
    [...owners.values()].filter(({ isSure }) => isSure).length;
  const all = Object.entries(SITES).map(([site, read]) => ({ site, owners: read(tops, textOf) }));
  all.sort((a, b) => b.owners.size - a.owners.size || sureIn(b.owners) - sureIn(a.owners));
  return all[0]!;
}

function ownersBy(patterns: RegExp[], tops: string[]): Owners {
  const owners: Owners = new Map();
  for (const top of tops) {
    const match = patterns.map((pattern) => pattern.exec(top.normalize())).find(Boolean);
    if (match) owners.set(top, ownerOf(match.groups!));
  }
  return owners;
}

function ownerOf({ name, id = "", file, date = "" }: Parts): Owner {
  return { name: id ? `${name}_${id}` : name!, id, isLate: false, file, date, isSure: true };
}

function ownersOnCanvas(tops: string[]): Owners {
  const owners: Owners = new Map();
  for (const [top, { name, id, file, isLate, otherId }] of readCanvasNames(tops)) {
    const isSure = SURELY_CANVAS.test(top);
    owners.set(top, { ...ownerOf({ name, id, file }), isLate, otherId, isSure });
  }
  return owners;
}

/** Its names are `TITLE_USER`, and both may hold a `_`. */
function ownersOnBlackboard(tops: string[], textOf: TextOf): Owners {
  const owners = ownersBy(BLACKBOARD, tops);
  const titles = [...owners].flatMap(([top, { name, file }]) =>
    file === undefined ? titleIn(name, textOf(top)) ?? [] : []
  );
  const shared = sharedStart([...owners.values()].map(({ name }) => name));
  for (const [top, owner] of owners) {
    const title = titles.find((one) => owner.name.startsWith(one)) ?? shared;
    owner.id = owner.name.slice(title.length);
    owner.isSure = top.includes("_attempt_");
  }
  return owners;
}

function titleIn(name: string, receipt: string): string | undefined {
  const user = USER_IN_RECEIPT.exec(receipt)?.[1]?.normalize();
  return user && name.endsWith(`_${user}`) ? name.slice(0, -user.length) : undefined;
}

/** Up to the last `_` that all of them share. */
function sharedStart(names: string[]): string {
  let start = names[0]?.replace(/[^_]*$/, "") ?? "";
  while (!names.every((name) => name.startsWith(start))) start = start.replace(/[^_]*_$/, "");
  return start;
}
