// The student's own data: which files their code asks for, and where a run must find them.

import { BOARD_FILES } from "../boards.ts";
import type { JavaSource } from "../java/scan.ts";
import { isHidden, type WorkFile } from "../roles.ts";
import type { Files } from "../running/scratch.ts";
import { contentOf, folderIn, isSource, isZip, nameIn } from "../submissions/entry.ts";
import { diskPath } from "./disk_paths.ts";
import { type HandedFile, sourcesOf } from "./handed_files.ts";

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

/** Where a source lies: its folder, the folders of its package, and what is above those. */
type Home = Record<"folder" | "packageFolder" | "top", string>;

const BOARD = /\.dat$/i;
const COMPILED = /\.(class|jar)$/i;
/** What an IDE puts between the top of a project and its packages. */
const SOURCE_FOLDER = /(?<=^|\/)src\/((main|test)\/(java\/)?)?$/;
const RESOURCE_FOLDER = /^(.*\/)?(resources?|res)\//;
const MAX_FOLDERS = 100;
const DRIVE = /^[a-z]:/i;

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
  return path.split(/[/\\]/).at(-1)!.normalize().toLowerCase();
}

/**
 * Puts each file where the student's IDE would have it. A course site takes files out of their
 * folders, so each is also put where the code says that it is, if nothing else is there.
 *
 * @param sources The first has the six methods or `main`.
 */
export function laidOut(files: (WorkFile & HandedFile)[], sources: JavaSource[]): Data {
  const sourcePaths = sources.map((one) => files.find(({ source }) => source === one)!.keptAs);
  const homes = withoutRepeats(sources.map((source, i) => homeOf(source, sourcePaths[i]!)));
  const project = homes[0]!.top.replace(SOURCE_FOLDER, "");
  const strings = sources.flatMap(({ strings }) => strings).map(asPath);
  const stringsByName = Map.groupBy(new Set(strings), lastNameIn);
  const spellingsOf = (path: string): string[] => stringsByName.get(lastNameIn(path)) ?? [];
  const contents = files.filter(({ reason }) => reason === "data")
    .map((file) => ({ path: file.keptAs, bytes: contentOf(file) }));
  // The project's own files go first, so that a stray copy never takes their place.
  contents.sort((a, b) => Number(b.path.startsWith(project)) - Number(a.path.startsWith(project)));

  const data: Data = { inFolder: {}, withClasses: {}, projectFolders: {}, namedFolders: {} };
  for (const { path, bytes } of contents) {
    put(data.inFolder, without(project, path), bytes);
    if (RESOURCE_FOLDER.test(path)) put(data.withClasses, path.replace(RESOURCE_FOLDER, ""), bytes);
    for (const { top } of homes) {
      if (path.startsWith(top)) put(data.withClasses, without(top, path), bytes);
    }
  }
  for (const { path, bytes } of contents) {
    for (const spelling of spellingsOf(path)) put(data.inFolder, spelling, bytes);
    for (const { folder, packageFolder } of homes) {
      if (folderIn(path) === folder) put(data.withClasses, packageFolder + nameIn(path), bytes);
    }
  }
  data.projectFolders = foldersOf(sourcePaths.map((path) => without(project, path)), data.inFolder);
  data.namedFolders = foldersOf(strings.filter(looksLikePath), data.inFolder);
  return data;
}

/** Behind the fence a backslash stands between folders on every system. */
function asPath(text: string): string {
  return without("./", text.replaceAll("\\", "/"));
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

function homeOf({ prefix }: JavaSource, path: string): Home {
  const folder = folderIn(path);
  const packageFolder = prefix.replaceAll(".", "/");
  const isInPlace = `/${folder}`.endsWith(`/${packageFolder}`);
  const top = isInPlace ? folder.slice(0, folder.length - packageFolder.length) : folder;
  return { folder, packageFolder, top };
}

/** Most sources lie together. */
function withoutRepeats(homes: Home[]): Home[] {
  return [...new Map(homes.map((home) => [JSON.stringify(home), home])).values()];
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
  return file === other || other.toLowerCase().startsWith(`${file.toLowerCase()}/`);
}

/** Whether this system can make the path, and it stays inside the folder. */
function isPlainPath(path: string): boolean {
  return diskPath(path) === path.normalize() && !isHidden(path) && !DRIVE.test(path);
}
