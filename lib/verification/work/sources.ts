// Sorts what was handed in: the sources that we can compile, and why each other file is of no use.

import { describeFileError } from "../../disk/file_error.ts";
import { listed } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { type Entry, isHidden, isSource } from "../submissions/entry.ts";
import { declaresSix, isStarter, type JavaSource, scan } from "../java/scan.ts";

export interface HandedFile extends Entry {
  source?: JavaSource;
  /** Whether a limit or a fault stopped us before we came to it. */
  isUnread?: boolean;
}

export const NEVER_NEEDED = /(^|\/)(src\/test\/|module-info\.java$)/;
const JUNIT = /\b(org\.junit|junit\.framework)\b/;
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
  const refused = (why: string, advice: string, source?: JavaSource): HandedFile => (
    { ...file, source, failure: new CannotRun(`${path} ${why}.`, advice) }
  );
  const mayBeSource = !isHidden(path) && (ARCHIVE.test(path) || RENAMED_SOURCE.test(path));
  if (!isSource(path)) return mayBeSource ? refused("is not a .java file", adviceOn([path])) : file;
  try {
    const text = new TextDecoder().decode(file.read());
    if (/\0.\0.\0/s.test(text)) {
      return refused("is not UTF-8 text, and may be UTF-16", "Save it as UTF-8.");
    }
    // A byte of another encoding becomes `_`, which is legal in a name as well as in a string.
    const source = scan(path, text.replaceAll("\ufffd", "_"));
    if (!JUNIT.test(source.code) || declaresSix(source.code)) return { ...file, source };
    return refused("uses JUnit, so it was taken for a test", "Remove JUnit from it.", source);
  } catch (error) {
    // If a zip is at fault, none of it can be trusted.
    if (error instanceof CannotRun) throw error;
    return refused(`cannot be read: ${describeFileError(error)}`, "Get a new copy of it.");
  }
}

/** The sources that may be compiled. An untouched starter beside real work is passed over. */
export function usableIn(files: HandedFile[]): JavaSource[] {
  const all = files.flatMap(({ path, source, failure }) =>
    source && !failure && !NEVER_NEEDED.test(path) ? source : []
  );
  if (!all.some(isRealWork)) return all;
  // So is the Position that came with it, if the work has its own.
  const folderOf = ({ path }: JavaSource): string => path.replace(/[^/]*$/, "");
  const starters = all.filter(isStarter);
  const positions = all.filter(({ className }) => className === "Position");
  const old = positions.filter((one) => starters.map(folderOf).includes(folderOf(one)));
  const passedOver = old.length < positions.length ? [...starters, ...old] : starters;
  return all.filter((source) => !passedOver.includes(source));
}

export function isRealWork(source: JavaSource): boolean {
  return declaresSix(source.code) && !isStarter(source);
}

export function comparable(text: string): string {
  return text.replaceAll("\r", "").trim();
}

/** The failure of work that has nothing to judge. It names what is there. */
export function nothingToJudge(files: Entry[]): CannotRun {
  const paths = files.map(({ path }) => path).filter((path) => !isHidden(path));
  const held = paths.length > 0 ? `only ${listed(paths)}` : "no files, or only hidden ones";
  return paths.some(isSource)
    ? new CannotRun(
      `No source has Main, a main or one of the six methods. It holds ${held}.`,
      "Main.java is needed, outside src/test.",
    )
    : new CannotRun(`There is no source to compile. It holds ${held}.`, adviceOn(paths));
}

function adviceOn(paths: string[]): string {
  return ADVICE.find(([kind]) => paths.some((path) => kind.test(path)))?.[1] ??
    "The .java files are needed.";
}
