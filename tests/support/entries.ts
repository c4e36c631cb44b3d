import type { Entry, Upload } from "../../lib/verification/submissions/entry.ts";

export type Files = Record<string, string | Uint8Array>;

/** Files that are only in memory. */
export function entriesOf(files: Files): Entry[] {
  return Object.entries(files).map(([path, content]) => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return { path, size: () => bytes.length, read: () => bytes, inPlace: () => undefined };
  });
}

/** Give the newest first. Each one's date is its place in the list. */
export function uploadsOf(...uploads: Files[]): Upload[] {
  return uploads.map((files, i) => ({ date: `${i}`, entries: () => entriesOf(files) }));
}
