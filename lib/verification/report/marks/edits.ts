// What the marker has done to a student's files since they were copied to `sources/`.

import { createHash } from "node:crypto";
import { isHidden, isOtherKind } from "../../roles.ts";
import { contentOf, type Entry } from "../../submissions/entry.ts";
import type { Edits } from "../../verdict.ts";
import { diskPath, withZipsAsFolders } from "../../work/disk_paths.ts";

/** Each path, with a short text that stands for what the student's file held. */
export type Fingerprints = Record<string, string>;

const FINGERPRINT_LENGTH = 16;

export function fingerprintOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, FINGERPRINT_LENGTH);
}

export function editsSince(before: Fingerprints, entries: Entry[]): Edits {
  const files = entries.filter(({ path }) => !path.endsWith("/"));
  // macOS may respell the accents in a name.
  const now = new Map(files.map((file) => [file.path.normalize(), file]));
  const hasChanged = (path: string): boolean => {
    const bytes = contentOf(now.get(path)!);
    return !!bytes && fingerprintOf(bytes) !== before[path];
  };
  // An IDE or a compiler leaves files of its own.
  const isAdded = (path: string): boolean =>
    !Object.hasOwn(before, path) && !isHidden(path) && !isOtherKind(path);
  const paths = Object.keys(before);
  return {
    changed: paths.filter((path) => now.has(path) && hasChanged(path)),
    added: [...now.keys()].filter(isAdded).sort(),
    removed: paths.filter((path) => !now.has(path)),
  };
}

export function hasEdits(edits: Edits): boolean {
  return Object.values(edits).some((paths) => paths.length > 0);
}

/** Those of a new copy, as if it had not been edited, so that a third marking names the edits too. */
export function withoutEdits(
  copied: Fingerprints,
  before: Fingerprints,
  edits: Edits,
): Fingerprints {
  const added = edits.added.map((path) => withZipsAsFolders(diskPath(path)));
  // The files of a zip that was opened are in a folder of its name.
  const folders = added.map((path) => withZipsAsFolders(`${path}/`));
  const isAdded = (path: string): boolean =>
    added.includes(path) || folders.some((folder) => path.startsWith(folder));
  const kept = Object.entries(copied).filter(([path]) => !isAdded(path));
  const edited = [...edits.changed, ...edits.removed].map((path) => [path, before[path]]);
  return Object.fromEntries([...kept, ...edited]);
}
