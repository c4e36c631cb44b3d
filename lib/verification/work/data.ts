// The student's own data: which files their code asks for, and where a run must find them.

import { BOARD_FILES } from "../boards.ts";
import type { JavaSource } from "../java/scan.ts";
import { isHidden } from "../roles.ts";
import type { Files } from "../running/scratch.ts";
import {
  contentOf,
  folderIn,
  isDeviceName,
  isSource,
  isZip,
  nameIn,
} from "../submissions/entry.ts";
import { type HandedFile, sourcesOf } from "./sources.ts";

export interface Data {
  /** What a run's current folder holds. */
  inFolder: Files;
  /** What lies among the classes, for `getResource` and `ResourceBundle`. */
  withClasses: Files;
  /** The folders that hold its sources. */
  projectFolders: Files;
  /** The folders in the paths that its code names. */
  namedFolders: Files;
}

const BOARD = /\.dat$/i;
const COMPILED = /\.(class|jar)$/i;
/** What an IDE puts between the top of a project and its packages. */
const SOURCE_FOLDER = /(?<=^|\/)src\/((main|test)\/(java\/)?)?$/;
const RESOURCE_FOLDER = /^(.*\/)?(resources?|res)\//;
const MAX_FOLDERS = 100;
const MAX_PATH_LENGTH = 150;

export function isBoard({ path }: HandedFile): boolean {
  return BOARD.test(path);
}

/** The boards among `files`, and all that the code of `users` names. */
export function dataWantedBy(users: HandedFile[], files: HandedFile[]): HandedFile[] {
  const isNamed = namedBy(sourcesOf(users));
  return files.filter((file) => isNamed(file) || isBoard(file) && mayBeData(file));
}

/** Tells a file whose name is in a string of these sources. */
export function namedBy(sources: JavaSource[]): (file: HandedFile) => boolean {
  const strings = sources.flatMap(({ strings }) => strings);
  const names = new Set(strings.map(lastNameIn));
  // A bundle's name has no ending, and may have a package.
  const bundles = new Set(strings.map((text) => `${text.split(/[./]/).at(-1)}.properties`));
  return (file) =>
    mayBeData(file) && (names.has(lastNameIn(file.path)) || bundles.has(nameIn(file.path)));
}

function mayBeData({ path, failure, isUnread }: HandedFile): boolean {
  const isCode = isSource(path) || isZip(path) || COMPILED.test(path);
  return !isCode && !isHidden(path) && !failure && !isUnread;
}

/** Many students use Windows, where capitals and the kind of slash do not matter. */
function lastNameIn(path: string): string {
  return path.split(/[/\\]/).at(-1)!.toLowerCase();
}

/**
 * Puts each file where the student's IDE would have it. A course site takes files out of their
 * folders, so each is also put where the code says that it is, if nothing else is there.
 *
 * @param sources The first has the six methods or `main`.
 */
export function laidOut(files: HandedFile[], sources: JavaSource[]): Data {
  const top = topOfPackages(sources[0]!);
  const project = top.replace(SOURCE_FOLDER, "");
  const strings = sources.flatMap(({ strings }) => strings);
  const stringsByName = Map.groupBy(new Set(strings), lastNameIn);
  const spellingsOf = (path: string): string[] => stringsByName.get(lastNameIn(path)) ?? [];
  const packageFolder = sources[0]!.prefix.replaceAll(".", "/");
  const contents = files.map((file) => ({ path: file.path, bytes: contentOf(file) }));
  // The project's own files go first, so that a stray copy never takes their place.
  contents.sort((a, b) => Number(b.path.startsWith(project)) - Number(a.path.startsWith(project)));

  const data: Data = { inFolder: {}, withClasses: {}, projectFolders: {}, namedFolders: {} };
  for (const { path, bytes } of contents) {
    put(data.inFolder, without(project, path), bytes);
    if (RESOURCE_FOLDER.test(path)) put(data.withClasses, path.replace(RESOURCE_FOLDER, ""), bytes);
    if (path.startsWith(top)) put(data.withClasses, without(top, path), bytes);
  }
  for (const { path, bytes } of contents) {
    for (const spelling of spellingsOf(path)) put(data.inFolder, without("./", spelling), bytes);
    const isBesideSource = folderIn(path) === folderIn(sources[0]!.path);
    if (isBesideSource) put(data.withClasses, packageFolder + nameIn(path), bytes);
  }
  const sourcePaths = sources.map(({ path }) => without(project, path));
  const namedPaths = strings.filter(looksLikePath).map((path) => without("./", path));
  data.projectFolders = foldersOf(sourcePaths, data.inFolder);
  data.namedFolders = foldersOf(namedPaths, data.inFolder);
  return data;
}

function looksLikePath(text: string): boolean {
  return /^[\w./-]+$/.test(text);
}

/** The folder of each path, unless one of `files` is in its way. */
function foldersOf(paths: string[], files: Files): Files {
  const taken = [...Object.keys(files), ...BOARD_FILES];
  const canMake = (folder: string): boolean =>
    isPlainPath(folder.slice(0, -1)) && !taken.some((file) => clash(file, folder));
  const folders = [...new Set(paths.map(folderIn))].filter(canMake).slice(0, MAX_FOLDERS);
  return Object.fromEntries(folders.map((folder) => [folder, ""]));
}

/** The same data, less the files with one of these names, in any folder. */
export function dataWithout(names: string[], data: Data): Data {
  const unwanted = names.map(lastNameIn);
  const rest = (files: Files): Files =>
    Object.fromEntries(
      Object.entries(files).filter(([path]) => !unwanted.includes(lastNameIn(path))),
    );
  return { ...data, inFolder: rest(data.inFolder), withClasses: rest(data.withClasses) };
}

function topOfPackages({ path, prefix }: JavaSource): string {
  const folder = folderIn(path);
  const packageFolder = prefix.replaceAll(".", "/");
  if (!`/${folder}`.endsWith(`/${packageFolder}`)) return folder;
  return folder.slice(0, folder.length - packageFolder.length);
}

function without(folder: string, path: string): string {
  return path.startsWith(folder) ? path.slice(folder.length) : path;
}

function put(files: Files, path: string, bytes: Uint8Array | undefined): void {
  const isTaken = Object.keys(files).some((other) => clash(path, other) || clash(other, path));
  if (bytes && isPlainPath(path) && !isTaken) files[path] = bytes;
}

/** One name cannot be both a file and a folder. */
function clash(file: string, other: string): boolean {
  const plain = (path: string): string => path.replaceAll("\\", "/").toLowerCase();
  return file === other || plain(other).startsWith(`${plain(file)}/`);
}

/** Whether every system can make this path, and it stays inside the folder. */
function isPlainPath(path: string): boolean {
  const isPlainName = (name: string): boolean =>
    /^[^.<>:"|?*\p{Cc}][^<>:"|?*\p{Cc}]*$/u.test(name) && !isDeviceName(name);
  const isShort = new TextEncoder().encode(path).length <= MAX_PATH_LENGTH;
  return isShort && path.split(/[/\\]/).every(isPlainName);
}
