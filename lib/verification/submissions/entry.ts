import type { CannotRun } from "../finding.ts";

/** Bytes that can be read a piece at a time, so that a large zip is never in memory whole. */
export interface Bytes {
  size: number;
  read(from: number, length: number): Uint8Array;
}

/** A file in a folder or in a zip. Nothing is read until it is asked for. */
export interface Entry {
  /** With `/` between folders. That of an empty folder ends in `/`. */
  path: string;
  size(): number;
  read(): Uint8Array;
  /** Its bytes without a copy, unless they are compressed. */
  inPlace(): Bytes | undefined;
  /** Why it cannot be used, as for a student's folder whose files could not be listed. */
  failure?: CannotRun;
}

export interface Student {
  name: string;
  /** These two come from a course site. */
  id?: string;
  isLate?: boolean;
}

export interface Submission extends Student {
  /** The newest is first. */
  uploads: Upload[];
}

/** What a student handed in at one time. */
export interface Upload {
  /** As the site wrote it. It is empty on a site that keeps only one upload. */
  date: string;
  /** The zip that it is, if it is one. */
  zip?: Entry;
  /** Throws `CannotRun` if the folder or the zip cannot be opened. */
  entries(): Entry[];
}

/** Hidden files and folders hold tools and old copies. `__MACOSX` is macOS's own, in a zip. */
export function isHidden(path: string): boolean {
  return /(^|\/)(\.(?!\.?\/)|__MACOSX(\/|$))/.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path) && !isHidden(path);
}

export function isSource(path: string): boolean {
  return /\.java$/i.test(path) && !isHidden(path);
}

/** A file's bytes, unless it cannot be read. */
export function contentOf({ read }: Pick<Entry, "read">): Uint8Array | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
