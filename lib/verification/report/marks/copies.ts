// Which of a student's files the marker's folder gets a copy of.

import { type AccountedFile, roleOf, type WorkFile } from "../../roles.ts";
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

/** It leaves out what no report would name, which may be thousands of class files. */
export function accountOf(files: WorkFile[]): AccountedFile[] {
  const copied = new Set([...currentCopies(files), ...earlierCopies(files)]);
  return files.filter((file) => copied.has(file) || roleOf(file) !== "not work")
    .map((file) => ({ path: file.path, reason: file.reason, isCopied: copied.has(file) }));
}

function canCopy({ isUnread, size }: WorkFile): boolean {
  return !isUnread && size() <= MAX_COPY_BYTES;
}
