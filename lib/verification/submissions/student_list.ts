// The list that lets a marker's `sources` folder be marked again under the same names and IDs.
// `marks.csv` cannot do that, because a spreadsheet may have saved it in its own way.

import { basename, dirname, join, resolve } from "node:path";
import { infoAt } from "../../disk/file_info.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { isHidden, isZip, type Student } from "./entry.ts";

export const STUDENT_LIST = "students.jsonl";

export interface Place {
  path: string;
  /** Whose folder it is, if the list says. */
  student?: Student;
}

export function listLine(folder: string, { name, id = "", isLate = false }: Student): string {
  return `${JSON.stringify({ folder, name, id, isLate })}\n`;
}

/** A marker's `sources` stands for all that is in it. Any other path stands for itself. */
export function placesAt(path: string): Place[] {
  const full = resolve(path);
  const students = listBeside(full);
  if (!students) return [{ path, student: listBeside(dirname(full))?.get(keyOf(basename(full))) }];
  const names = [...Deno.readDirSync(path)]
    .flatMap(({ name, isFile }) => !isHidden(name) && (!isFile || isZip(name)) ? name : []).sort();
  const keys = new Set(names.map(keyOf));
  const gone = [...students].filter(([key]) => !keys.has(key));
  for (const [, { name }] of gone) note(`Not marked, because their folder is gone: ${name}`);
  // The rows keep their order, and what the marker added comes first.
  const order = [...students.keys()];
  return names.sort((a, b) => order.indexOf(keyOf(a)) - order.indexOf(keyOf(b)))
    .map((name) => ({ path: join(path, name), student: students.get(keyOf(name)) }));
}

function listBeside(folder: string): Map<string, Student> | undefined {
  const list = join(folder, "..", STUDENT_LIST);
  if (keyOf(basename(folder)) !== "SOURCES" || !infoAt(list) || !infoAt(folder)) return undefined;
  try {
    return new Map(
      Deno.readTextFileSync(list).trim().split("\n").map((line) => {
        const { folder, name, id, isLate } = JSON.parse(line);
        return [keyOf(folder), { name: `${name}`, id: `${id}`, isLate }];
      }),
    );
  } catch {
    throw new Failure(`${list} is damaged: move it away, and give sources/* for rows with no ID`);
  }
}

/** Windows and macOS find a folder whatever its capitals, and macOS may respell its accents. */
function keyOf(name: string): string {
  return name.normalize().toUpperCase();
}
