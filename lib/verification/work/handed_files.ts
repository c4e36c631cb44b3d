// Reads each source, and tells work from a test and from the starter.

import { describeFileError } from "../../disk/file_error.ts";
import { listed, MOST_LISTED } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import {
  declaresSix,
  hasMethod,
  hasTestMark,
  isStarter,
  type JavaSource,
  scan,
  usesJUnit,
  wordsIn,
} from "../java/scan.ts";
import { METHOD_NAMES, type MethodName } from "../method_names.ts";
import { isHidden } from "../roles.ts";
import { type Entry, folderIn, isSource } from "../submissions/entry.ts";

export interface HandedFile extends Entry {
  source?: JavaSource;
  isTest?: boolean;
}

export const NEVER_NEEDED = /(^|\/)(src\/test\/|module-info\.java$)/;
const TEST_FOLDER = /(^|\/)src\/test\//;
/** A test may have a helper or two that are named like the six methods. */
const MOST_LIKE_SIX = 2;
const ARCHIVE = /\.(rar|7z|tar|t?gz|bz2|xz)$/i;
const RENAMED_SOURCE = /\.java\.(?!zip$)\w+$|(^|\/)Main\.(txt|rtf|docx?|pdf)$/i;

/** For a file that is not a source: its kind, and what to do about it. */
const ADVICE: [RegExp, string][] = [
  [ARCHIVE, "Only a zip can be opened here. Unpack it with another program, and give that folder."],
  [/\.java\.txt$/i, "Rename it so that it ends in .java. Windows may be hiding the .txt."],
  [
    /\.(pdf|docx?|odt|rtf|txt|html|png|jpe?g)$/i,
    "A document cannot be compiled: the .java files are needed.",
  ],
  [/\.(class|jar)$/i, "That is compiled code: the .java files are needed."],
  [
    /\.(py|[jt]s|c|cpp|cs|go|rs|rb|kt)$/i,
    "For another language, give the command that runs it: verify -- COMMAND.",
  ],
];

/** Reads a source. A file that the work may need, and that we cannot use, gets a `failure`. */
export function withSource(file: Entry): HandedFile {
  const { path } = file;
  if (!isSource(path)) {
    const mayBeSource = !isHidden(path) && (ARCHIVE.test(path) || RENAMED_SOURCE.test(path));
    return mayBeSource ? refused(file, "is not a .java file", adviceOn([path])) : file;
  }
  try {
    return withText(file, new TextDecoder().decode(file.read()));
  } catch (error) {
    // If a zip is at fault, none of it can be trusted.
    if (error instanceof CannotRun) throw error;
    return refused(file, `cannot be read: ${describeFileError(error)}`, "Get a new copy of it.");
  }
}

function withText(file: Entry, text: string): HandedFile {
  if (/\0.\0.\0/s.test(text)) {
    return refused(file, "is not UTF-8 text, and may be UTF-16", "Save it as UTF-8.");
  }
  // A byte of another encoding becomes `_`, which is legal in a name as well as in a string.
  const source = scan(file.path, text.replaceAll("\ufffd", "_"));
  if (!isTest(source)) return { ...file, source };
  const advice = "Keep the tests in a file of their own.";
  return { ...refused(file, "was taken for a test", advice), source, isTest: true };
}

function refused(file: Entry, why: string, advice: string): HandedFile {
  const failure = new CannotRun(`${file.path} ${why}.`, advice, { paths: [file.path] });
  return { ...file, failure };
}

/** A class that only serves the tests counts as one. An import of JUnit alone does not. */
function isTest(source: JavaSource): boolean {
  const { path, code, className } = source;
  const isMain = className === "Main";
  if (hasTestMark(code) && !isMain) {
    return METHOD_NAMES.filter((name) => hasOwn(source, name)).length <= MOST_LIKE_SIX;
  }
  if (declaresSix(source)) return false;
  if (hasTestMark(code)) return true;
  if (TEST_FOLDER.test(path)) return true;
  const startsTests = !isMain && hasMethod(source, "main");
  return usesJUnit(source) && (/test/i.test(className) || startsTests);
}

/** A test's helper may be named like the method that it calls in another class. */
function hasOwn(source: JavaSource, name: MethodName): boolean {
  if (!hasMethod(source, name)) return false;
  const { code, methods, classes } = source;
  const isImported = wordsIn(code).includes(name) && !methods.some((one) => one.name === name);
  const calls = code.matchAll(new RegExp(String.raw`\b(\w+)\s*\.\s*${name}\b`, "gi"));
  const isCalledElsewhere = calls.some(([, owner]) => !classes.includes(owner!));
  return !isImported && !isCalledElsewhere;
}

export function isOtherArchive(path: string): boolean {
  return ARCHIVE.test(path);
}

export function sourcesOf(files: HandedFile[]): JavaSource[] {
  return files.flatMap(({ source }) => source ?? []);
}

export function testsIn(files: HandedFile[]): HandedFile[] {
  return files.filter(({ isTest }) => isTest);
}

/** The sources that may be compiled. */
export function usableIn(files: HandedFile[]): JavaSource[] {
  const starters = startersIn(files);
  return sourcesOf(files.filter((file) => mayBeWork(file) && !starters.includes(file)));
}

/** An untouched starter beside real work, and the Position beside it if the work has its own. */
export function startersIn(files: HandedFile[]): HandedFile[] {
  const all = files.filter(mayBeWork);
  if (!sourcesOf(all).some(isRealWork)) return [];
  const starters = all.filter(({ source }) => isStarter(source!));
  const folders = starters.map(({ path }) => folderIn(path));
  const positions = all.filter(({ source }) => source!.className === "Position");
  const beside = positions.filter(({ path }) => folders.includes(folderIn(path)));
  return beside.length < positions.length ? [...starters, ...beside] : starters;
}

function mayBeWork({ path, source, isTest }: HandedFile): boolean {
  return !!source && !isTest && !NEVER_NEEDED.test(path);
}

export function isRealWork(source: JavaSource): boolean {
  return declaresSix(source) && !isStarter(source);
}

export function comparable(text: string): string {
  return text.replaceAll("\r", "").trim();
}

/** The failure of work that has nothing to judge. It names what is there. */
export function nothingToJudge(files: Entry[]): CannotRun {
  const paths = files.map(({ path }) => path).filter((path) => !isHidden(path));
  const held = paths.length > 0 ? `only ${listed(paths)}` : "no files, or only hidden ones";
  const details = { paths: paths.slice(0, MOST_LISTED) };
  if (!paths.some(isSource)) {
    const seen = `There is no source to compile. It holds ${held}.`;
    return new CannotRun(seen, adviceOn(paths), details);
  }
  const seen = `No source has Main, a main or one of the six methods. It holds ${held}.`;
  return new CannotRun(seen, "Main.java is needed, outside src/test.", details);
}

function adviceOn(paths: string[]): string {
  return ADVICE.find(([kind]) => paths.some((path) => kind.test(path)))?.[1] ??
    "The .java files are needed.";
}
