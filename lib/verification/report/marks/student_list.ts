// The list that lets a marker's `sources` folder be marked again under the same names and IDs.
// `marks.csv` cannot do that, because a spreadsheet may have saved it in its own way.

import { basename, dirname, join, resolve } from "node:path";
import { infoAt } from "../../../disk/file_info.ts";
import { Failure } from "../../../terminal/failure.ts";
import { note } from "../../../terminal/output.ts";
import { type AccountedFile, isHidden } from "../../roles.ts";
import { isZip, type Student } from "../../submissions/entry.ts";
import type { GivenPath } from "../../submissions/handed_in.ts";
import type { Fingerprints } from "./edits.ts";
import type { WhyOpen } from "./why_open.ts";

export const LIST = "students.jsonl";
export const SOURCES = "sources";

/** What a marking found out about a student's files. The lists of earlier releases lack it. */
export interface FirstMarking {
  files?: Fingerprints;
  open?: WhyOpen;
  /** The files as they were handed in, with those that `sources/` lacks. */
  account?: AccountedFile[];
}

/** One line of the list. */
export interface Listed extends Student, FirstMarking {
  folder: string;
}

export type ListedPath = GivenPath & { first?: FirstMarking };

export function listText(students: Listed[]): string {
  return students.map((student) => `${JSON.stringify(student)}\n`).join("");
}

/** A marker's `sources` stands for its students, and then for what the marker has added to it. */
export function pathsAt(path: string): ListedPath[] {
  const list = listBeside(path);
  return list ? pathsInSources(path, list) : [pathOfOne(path)];
}

function pathsInSources(sources: string, list: Listed[]): ListedPath[] {
  const names = namesIn(sources);
  const owners = ownersOf(names, list);
  const others = names.filter((name) => !owners.has(name));
  const added = others.filter((name) => isZip(name) || !infoAt(join(sources, name))?.isFile);
  const loose = others.filter((name) => !added.includes(name));
  const present = new Set(owners.values());
  const gone = list.filter((one) => !present.has(one)).map(({ name }) => name);
  if (gone.length > 0) {
    note(`No row, because their folder is gone from sources: ${gone.join(", ")}`);
  }
  if (loose.length > 0) {
    note(`Not marked, because they are in no student's folder: ${loose.join(", ")}`);
  }
  return [...owners.keys(), ...added].map((name) =>
    listedPath(join(sources, name), owners.get(name))
  );
}

/** A path that may be one student's folder in a marker's `sources`. */
function pathOfOne(path: string): ListedPath {
  const sources = dirname(resolve(path));
  const list = listBeside(sources);
  if (!list) return { path };
  const names = namesIn(sources);
  const name = sameName(basename(resolve(path)), names, names);
  return listedPath(path, ownersOf(names, list).get(name ?? ""));
}

function listedPath(path: string, listed: Listed | undefined): ListedPath {
  if (!listed) return { path };
  const { folder: _, files, open, account, ...student } = listed;
  return { path, student, first: { files, open, account } };
}

/** Whose each of these names is, in the order of the list. */
function ownersOf(names: string[], list: Listed[]): Map<string, Listed> {
  const folders = new Set(list.map(({ folder }) => folder));
  const unlisted = names.filter((name) => !folders.has(name));
  const owners = new Map<string, Listed>();
  for (const listed of list) {
    const name = sameName(listed.folder, names, unlisted);
    if (name !== undefined) owners.set(name, listed);
  }
  return owners;
}

/** That very name if it is there, or else one of `others` that differs only in its spelling. */
function sameName(wanted: string, names: string[], others: string[]): string | undefined {
  if (names.includes(wanted)) return wanted;
  return others.find((name) => keyOf(name) === keyOf(wanted));
}

/** Windows and macOS find a folder whatever its capitals, and macOS may respell its accents. */
function keyOf(name: string): string {
  return name.normalize().toUpperCase();
}

function namesIn(folder: string): string[] {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
  return names.filter((name) => !isHidden(name)).sort();
}

function listBeside(sources: string): Listed[] | undefined {
  const list = join(sources, "..", LIST);
  const isNamedSources = keyOf(basename(resolve(sources))) === keyOf(SOURCES);
  if (!isNamedSources || !infoAt(list) || !infoAt(sources)?.isDirectory) return undefined;
  if (infoAt(list)!.size === 0) {
    throw new Failure(`${sources} does not hold the whole class: mark the download again`);
  }
  try {
    return Deno.readTextFileSync(list).trim().split("\n").map(listedIn);
  } catch {
    throw new Failure(`${list} is damaged: move it away, and give sources/* for rows with no ID`);
  }
}

function listedIn(line: string): Listed {
  const saved = JSON.parse(line);
  const { folder, name, id = "", isLate = false, otherId, submitted, files, open, account } = saved;
  if (typeof folder !== "string") throw new TypeError("A line has no folder");
  const student = { name: `${name}`, id: `${id}`, isLate, otherId, submitted };
  return { folder, ...student, files, open, account };
}
