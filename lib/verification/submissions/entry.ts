import type { CannotRun } from "../finding.ts";
import { isHidden } from "../roles.ts";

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
  /** Whether a limit, a fault or a link keeps us from reading it. */
  isUnread?: boolean;
}

export interface Student {
  name: string;
  /** The rest come from a course site. */
  id?: string;
  isLate?: boolean;
  /** Another way to read the ID, if the site's names allow two. */
  otherId?: string;
  /** When the newest upload that counts was handed in. */
  submitted?: string;
}

export interface Submission extends Student {
  /** The newest is first. */
  uploads: Upload[];
}

/** What a student handed in at one time. */
export interface Upload {
  /** As the site wrote it. It is empty on a site that keeps only one upload. */
  date: string;
  /** The same for the sheet, as in `2026-10-02 09:26`. */
  submitted?: string;
  /** The zip that it is, if it is one. */
  zip?: Entry;
  /** Throws `CannotRun` if the folder or the zip cannot be opened. */
  entries(): Entry[];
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

export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its last `/`. It is empty for a file at the top. */
export function folderIn(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Windows keeps these names for devices, whatever their ending. */
export function isDeviceName(name: string): boolean {
  return /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i.test(name);
}

export function topNameOf({ path }: Entry): string {
  return path.split("/", 1)[0]!;
}

/** Whether it may have to be compiled. */
export function mayBeCode({ path, failure }: Entry): boolean {
  return !!failure || isSource(path) || isZip(path);
}
