// Which of a student's files the marker's folder gets a copy of.

import { roleOf, type WorkFile } from "../../roles.ts";
import { isSource } from "../../submissions/entry.ts";

const MAX_COPY_BYTES = 256 * 2 ** 20;

/** For `sources/`. If there is no source, the marker needs to see what there is in its place. */
export function currentCopies(files: WorkFile[]): WorkFile[] {
  const work = files.filter((file) => !["replaced", "not work"].includes(roleOf(file)));
  if (work.some(({ path }) => isSource(path))) return work.filter(canCopy);
  const documents = files.filter(({ reason }) => reason === "other kind");
  return [...work, ...documents].filter(canCopy);
}

/** For `earlier/`. */
export function earlierCopies(files: WorkFile[]): WorkFile[] {
  return files.filter((file) => roleOf(file) === "replaced" && canCopy(file));
}

function canCopy({ isUnread, size }: WorkFile): boolean {
  return !isUnread && size() <= MAX_COPY_BYTES;
}
