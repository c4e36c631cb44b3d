// A zip may hold any path, such as `../what?.txt`, but a disk may not. So before anything is judged,
// each file gets a path that this system can hold. A run and the copy in `sources/` both use it.
// These functions leave such a path as it is, so a second marking gives the same paths again.

import { isDeviceName } from "../submissions/entry.ts";

const MAX_NAME_BYTES = 255;
/** macOS allows 1,024, and the folders above need room too. */
const MAX_PATH_BYTES = 600;
/** The name `..`, an empty name, and hidden letters that a terminal or a disk would misread. */
const NEVER_HELD = /^\.\.$|^$|[\p{Cc}\p{Cn}\p{Bidi_Control}]/gu;
const NOT_ON_WINDOWS = /[<>:"|?*\\]|[ .]$/g;
const ENDING = /\.\w{1,16}$/;

/** Files and folders as Windows and macOS see them, where `Data` and `data` are one name. */
class Tree {
  readonly #files = new Set<string>();
  /** Each folder in capital letters, with the way in which it was first spelled. */
  readonly #folders = new Map<string, string>();

  hasRoomFor(path: string): boolean {
    const key = path.toUpperCase();
    const folders = [...key.matchAll(/\//g)].map(({ index }) => key.slice(0, index));
    return !this.#folders.has(key) && ![key, ...folders].some((one) => this.#files.has(one));
  }

  /** Returns the path as it is spelled here. */
  addFile(path: string): string {
    this.#files.add(path.toUpperCase());
    return this.addFoldersOf(path);
  }

  addFoldersOf(path: string): string {
    const [first, ...others] = path.split("/");
    let spelled = first!;
    for (const name of others) {
      const key = spelled.toUpperCase();
      if (!this.#folders.has(key)) this.#folders.set(key, spelled);
      spelled = `${this.#folders.get(key)}/${name}`;
    }
    return spelled;
  }
}

/** Changes only what it must. A path that is too long loses its first folders. */
export function diskPath(path: string, isWindows = Deno.build.os === "windows"): string {
  const names = path.split("/").filter((name) => name !== ".").map((name) =>
    diskName(name, isWindows)
  );
  return lastPartOf(names.join("/"), MAX_PATH_BYTES);
}

/** Gives no two files the same path. A second `Main.java` becomes `copy-2/Main.java`. */
export function pathsSideBySide(paths: string[]): string[] {
  const wanted = paths.map((path) => withZipsAsFolders(diskPath(path)));
  const tree = new Tree();
  // The folders go first, so that no file takes the name of one.
  for (const path of wanted) tree.addFoldersOf(path);
  return wanted.map((path) => {
    let free = path;
    for (let copy = 2; !tree.hasRoomFor(free); copy++) {
      const folder = `copy-${copy}/`;
      free = folder + lastPartOf(path, MAX_PATH_BYTES - folder.length);
    }
    return tree.addFile(free);
  });
}

/** `src.zip/A.java` becomes `src_zip/A.java`, since the file `src.zip` may be copied too. */
export function withZipsAsFolders(path: string): string {
  return path.replace(/\.(zip)(?=\/)/gi, "_$1");
}

function diskName(wanted: string, isWindows: boolean): string {
  const name = wanted.normalize().replace(NEVER_HELD, "_");
  if (!isWindows) return shortened(name);
  return shortened(isDeviceName(name) ? `_${name}` : name).replace(NOT_ON_WINDOWS, "_");
}

/** The ending tells what a file is, so it stays. */
function shortened(name: string): string {
  if (bytesIn(name) <= MAX_NAME_BYTES) return name;
  const ending = ENDING.exec(name)?.[0] ?? "";
  const room = new Uint8Array(MAX_NAME_BYTES - ending.length);
  return name.slice(0, new TextEncoder().encodeInto(name, room).read) + ending;
}

function lastPartOf(path: string, maxBytes: number): string {
  let rest = path;
  // A letter takes a byte or more, and the first test is quicker for a very deep path.
  while (rest.length > maxBytes || bytesIn(rest) > maxBytes) {
    rest = rest.slice(rest.indexOf("/") + 1);
  }
  return rest;
}

function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}
