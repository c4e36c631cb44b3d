// Makes one piece of work from all of a student's uploads: the newest of each class.

import { METHOD_NAMES } from "../method_names.ts";
import { declaresSix, hasMethod, type JavaSource, wordsIn } from "../java/scan.ts";
import { type HandedFile, isRealWork, usableIn } from "./sources.ts";
import type { Upload } from "../submissions/entry.ts";
import { gather, type Gathered, newBudgets } from "./gather.ts";

export interface Work extends Gathered {
  /** The files that newer ones replaced. Each path begins with the date of its upload. */
  earlier: HandedFile[];
}

export function workIn(uploads: Upload[]): Work {
  const budgets = newBudgets();
  const all = uploads.map((upload) => ({ ...upload, ...gather(upload, budgets) }));
  const taken = new Set<HandedFile>();
  let error: unknown;
  // While a method is lacking, the next upload is taken whole, less the classes that we have.
  for (const upload of all) {
    const newer = usableIn([...taken]);
    if (METHOD_NAMES.every((name) => newer.some((source) => hasMethod(source, name)))) break;
    for (const file of upload.files) if (!hasClass(newer, file.source?.className)) taken.add(file);
    // Older work must not be marked in place of work that we could not open.
    if (!newer.some(isRealWork)) error = upload.error;
    if (error) break;
  }
  // After that, only a source that the work needs is added, and it may need more in its turn.
  for (let before = -1; !error && before < taken.size;) {
    before = taken.size;
    for (const { files } of all.slice(1)) {
      const needed = usableIn(files).filter(isNeededBy(usableIn([...taken])));
      for (const file of files) if (needed.includes(file.source!)) taken.add(file);
    }
  }
  const earlier = all.flatMap(({ date, files }) =>
    files.flatMap((file) => taken.has(file) ? [] : { ...file, path: `${date}/${file.path}` })
  );
  return { files: [...taken], earlier, error };
}

function isNeededBy(newer: JavaSource[]): (older: JavaSource) => boolean {
  const words = newer.map(({ code }) => new Set(wordsIn(code)));
  return (older) => {
    if (hasClass(newer, older.className)) return false;
    const isNamed = (name: string): boolean =>
      !hasClass(newer, name) && newer.some((user, i) => words[i]!.has(name) && canSee(user, older));
    // An older version of the methods comes back only under its own name.
    if (declaresSix(older.code)) return isNamed(older.className);
    return older.classes.some(isNamed) ||
      hasMethod(older, "main") && !newer.some((source) => hasMethod(source, "main"));
  };
}

function hasClass(sources: JavaSource[], name = ""): boolean {
  return sources.some(({ classes }) => classes.includes(name));
}

/** A class of another package has to be imported. */
function canSee(user: JavaSource, { prefix }: JavaSource): boolean {
  return user.prefix === prefix || prefix !== "" && user.code.includes(prefix);
}
