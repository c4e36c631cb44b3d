// Sorts what was handed in: the sources that we can compile, and why each other file is of no use.

import { listed } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { ARCHIVE, isSource, mayBeSource } from "../submissions/entry.ts";
import type { Gathered, SourceFile } from "../submissions/gather.ts";
import { fileStem, hasMethodOfSix, type JavaSource, scan } from "./scan.ts";

/** A file that is not compiled, though the work may need it. */
export interface Unusable {
  /** The class that it would give. */
  className: string;
  failure: CannotRun;
  /** Whether the six methods may be in it. */
  mayHoldWork?: boolean;
  /** Whether it is a `.java` file. */
  isSource?: boolean;
}

const NEVER_NEEDED = /(^|\/)(src\/test\/|module-info\.java$)/;
const JUNIT = /\b(org\.junit|junit\.framework)\b/;
const TEST = /(^|\/)Test\w*\.java$|Test(s|er)?\.java$/;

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

/** Whether these sources are the work itself, so that a zip beside them is only a copy. */
export function isEnough(sources: SourceFile[]): boolean {
  return sortSources({ sources, others: [] }).usable.some((source) =>
    hasMethodOfSix(source) || source.classes.includes("Main") ||
    source.methods.some(({ name }) => name === "main")
  );
}

export function sortSources(
  { sources, others }: Gathered,
): { usable: JavaSource[]; unusable: Unusable[] } {
  const usable: JavaSource[] = [];
  const unusable: Unusable[] = [];
  const refuse = (path: string, why: string, advice: string, mayHoldWork = true): void => {
    const className = fileStem(path).replace(/\.java$/i, "");
    const failure = new CannotRun(`${path} ${why}.`, advice);
    unusable.push({ className, failure, mayHoldWork, isSource: isSource(path) });
  };
  for (const { path, text, problem } of sources.filter(({ path }) => !NEVER_NEEDED.test(path))) {
    if (problem) refuse(path, `cannot be read: ${problem}`, "Get a new copy of it.");
    else if (/\0.\0.\0/s.test(text)) {
      refuse(path, "is not UTF-8 text, and may be UTF-16", "Save it as UTF-8.");
    } else {
      // A byte of another encoding becomes `_`, which is legal in a name as well as in a string.
      const source = scan(path, text.replaceAll("\ufffd", "_"));
      if (!JUNIT.test(source.code)) usable.push(source);
      else {
        const advice = "Keep the tests in a file of their own, and remove JUnit from this one.";
        refuse(path, "uses JUnit, so it was taken for a test", advice, hasMethodOfSix(source));
      }
    }
  }
  for (const path of others.filter(mayBeSource)) {
    refuse(path, "is not a .java file", adviceOn([path]));
  }
  return { usable, unusable };
}

/** The sources that are not used, though they have one of the six methods and are no copy. */
export function otherVersions(files: Gathered, used: JavaSource[]): string[] {
  const texts = new Set(used.map(comparableText));
  return sortSources(files).usable.filter(hasMethodOfSix)
    .filter((source) => !texts.has(comparableText(source)) && !TEST.test(source.path))
    .map(({ path }) => path);
}

export function comparableText({ text }: JavaSource): string {
  return text.replaceAll("\r", "").trim();
}

/** The failure of work that has no source to compile. It names what is there. */
export function nothingToCompile({ sources, others }: Gathered): CannotRun {
  const paths = [...sources.map(({ path }) => path), ...others];
  const held = paths.length > 0 ? `only ${listed(paths)}` : "no files, or only hidden ones";
  return new CannotRun(
    `There is no source to compile. It holds ${held}.`,
    sources.length > 0
      ? "Tests are not compiled: Main.java is needed, outside src/test."
      : adviceOn(others),
  );
}

function adviceOn(paths: string[]): string {
  return ADVICE.find(([kind]) => paths.some((path) => kind.test(path)))?.[1] ??
    "The .java files are needed.";
}
