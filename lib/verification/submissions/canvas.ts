// Canvas's names are `NAME_USERID_FILEID_FILE`. A group's name may end in numbers, and a file's may
// begin with some, so `red_2026_5501_9001_Main.java` can be read in two ways.

import { prefer } from "../prefer.ts";

export interface Reading {
  name: string;
  id: string;
  isLate: boolean;
  /** What was typed in place of a file has neither of these. */
  fileId?: string;
  file?: string;
  /** The ID of another reading that nothing rules out. */
  otherId?: string;
}

const END = String.raw`_((?<fileId>\d+)_(?<file>.+)|(text|link)\.html)$`;
const ANONYMOUS = new RegExp(
  String.raw`^(?<late>LATE_)?(?<name>anon)_(?<id>[a-zA-Z\d]+)${END}`,
  "s",
);
const AFTER_NAME = new RegExp(String.raw`^_(?<late>LATE_)?(?<id>\d+)${END}`, "s");
/** Canvas's own numbers are at least this long, on all but the newest of sites. */
const LEAST_DIGITS = 3;
/** Canvas counts its files upward, so those of one assignment have IDs of about one size. */
const MOST_TIMES_APART = 10;

/** The best reading of each name that has one. */
export function readCanvasNames(tops: string[]): Map<string, Reading> {
  const all = tops.map(readingsOf);
  const certain = all.filter(({ length }) => length === 1).flat();
  const left = withoutClashes(all.map((readings) => likeliestFirst(readings, certain)));
  const best = new Map<string, Reading>();
  for (const [i, [first, second]] of left.entries()) {
    if (first) best.set(tops[i]!, { ...first, otherId: second?.id });
  }
  return best;
}

function readingsOf(top: string): Reading[] {
  const text = top.normalize();
  const anonymous = ANONYMOUS.exec(text)?.groups;
  if (anonymous) return [readingOf(anonymous.name!, anonymous)];

  const readings: Reading[] = [];
  for (const { index } of text.matchAll(/(?<=.)_/gs)) {
    const name = text.slice(0, index);
    // Past the first reading, the name can only have more numbers at its end.
    if (readings.length > 0 && !/_\d+$/.test(name)) break;
    const parts = AFTER_NAME.exec(text.slice(index))?.groups;
    if (parts) readings.push(readingOf(name, parts));
  }
  const best = prefer(readings, ({ isLate }) => isLate, hasLongNumbers);
  return best.some(hasLongNumbers) ? best : best.slice(0, 1);
}

function readingOf(name: string, { id, late, fileId, file }: Record<string, string>): Reading {
  return { name, id: id!, isLate: !!late, fileId, file };
}

function hasLongNumbers({ id, fileId = id }: Reading): boolean {
  return id.length >= LEAST_DIGITS && fileId.length >= LEAST_DIGITS;
}

function likeliestFirst(readings: Reading[], certain: Reading[]): Reading[] {
  if (readings.length < 2) return readings;
  const isKnown = ({ name, id }: Reading): boolean =>
    certain.some((one) => one.name === name && one.id === id);
  const fileIds = certain.flatMap(({ fileId }) => fileId ? Number(fileId) : []);
  const timesApart = ({ fileId }: Reading): number => {
    if (!fileId || fileIds.length === 0) return 1;
    const own = Number(fileId);
    return Math.min(...fileIds.map((other) => Math.max(own / other, other / own)));
  };
  const likely = prefer(readings, isKnown, (one) => timesApart(one) <= MOST_TIMES_APART);
  return likely.toSorted((a, b) => timesApart(a) - timesApart(b));
}

/** One ID under two names, or one file ID on two files, shows a wrong reading. */
function withoutClashes(all: Reading[][]): Reading[][] {
  const firsts = all.flatMap(([first]) => first ?? []);
  const mustGo = ([first, second]: Reading[]): boolean =>
    !!second && firsts.some((other) => other !== first && clash(first!, other));
  if (!all.some(mustGo)) return all;
  return withoutClashes(all.map((readings) => mustGo(readings) ? readings.slice(1) : readings));
}

function clash(a: Reading, b: Reading): boolean {
  const sharesFileId = a.fileId !== undefined && a.fileId === b.fileId;
  return sharesFileId || a.id === b.id && a.name !== b.name;
}
