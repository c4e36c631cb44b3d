// The list that lets a marker's `sources` folder be marked again under the same names and IDs.
// `marks.csv` cannot do that, because a spreadsheet may have saved it in its own way.

import { basename, join, resolve } from "node:path";
import { infoAt } from "../../disk/file_info.ts";
import { Failure } from "../../terminal/failure.ts";
import { isHidden, isZip, type Student } from "./entry.ts";

const LIST = "students.jsonl";

export interface Place {
  path: string;
  /** Whose folder it is, if the list says. */
  student?: Student;
}

export function addToList(marks: string, folder: string, student: Student): void {
  const line = `${JSON.stringify({ folder, ...student })}\n`;
  Deno.writeTextFileSync(join(marks, LIST), line, { append: true });
}

/** A marker's `sources` stands for its students, and then for what the marker has added to it. */
export function placesAt(path: string): Place[] {
  const [listed, beside] = [path, join(path, "..")].map(listedIn);
  if (!listed) return [{ path, student: beside?.get(keyOf(basename(resolve(path))))?.student }];
  const added = [...Deno.readDirSync(path)]
    .filter(({ name, isFile }) => isFile ? isZip(name) : !isHidden(name))
    .map(({ name }) => name).filter((name) => !listed.has(keyOf(name))).sort();
  return [...listed.values(), ...added.map((name) => ({ path: join(path, name) }))];
}

/** Each listed student's place, under the key of their folder's name. */
function listedIn(sources: string): Map<string, Place> | undefined {
  const list = join(sources, "..", LIST);
  const isNamedSources = keyOf(basename(resolve(sources))) === "SOURCES";
  if (!isNamedSources || !infoAt(list) || !infoAt(sources)) return undefined;
  try {
    const lines = Deno.readTextFileSync(list).trim().split("\n");
    return new Map(lines.map((line) => {
      const { folder, name, id = "", isLate = false } = JSON.parse(line);
      const student = { name: `${name}`, id: `${id}`, isLate };
      return [keyOf(folder), { path: join(sources, folder), student }];
    }));
  } catch {
    throw new Failure(`${list} is damaged: move it away, and give sources/* for rows with no ID`);
  }
}

/** Windows and macOS find a folder whatever its capitals, and macOS may respell its accents. */
function keyOf(name: string): string {
  return name.normalize().toUpperCase();
}
