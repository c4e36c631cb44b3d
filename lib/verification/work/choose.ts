// Chooses among the sources. javac is given only a few, and finds those that they need by itself.

import { listed, MOST_LISTED } from "../../terminal/text.ts";
import { METHOD_NAMES, type MethodName } from "../method_names.ts";
import { CannotRun, fail, type Finding } from "../finding.ts";
import type { ToCompile } from "../java/compile.ts";
import { prefer } from "../prefer.ts";
import { isSource } from "../submissions/entry.ts";
import { positionFor } from "./given_position.ts";
import {
  canSee,
  declaresSix,
  fileStem,
  fullName,
  fullNamesIn,
  hasMethod,
  type JavaMethod,
  type JavaSource,
  wordsIn,
} from "../java/scan.ts";
import {
  comparable,
  type HandedFile,
  NEVER_NEEDED,
  nothingToJudge,
  usableIn,
} from "./handed_files.ts";

export interface Choice extends ToCompile {
  /** The roots, and all that they use. */
  needed: JavaSource[];
  /** The full name of the class to run, or why there is none. */
  main: string | Finding;
  /** Our own Position, if none was handed in. It is among those placed. */
  supplied?: JavaSource;
}

/** A class that declares a method. */
interface Holder {
  source: JavaSource;
  owner: string;
}

type IsUsed = (className: string) => boolean;

export function choose(files: HandedFile[]): Choice {
  const versionsByClass = [...Map.groupBy(usableIn(files), fullName).values()].map(bestVersions);
  const candidates = versionsByClass.flat();
  const unusable = files.filter(({ path, failure }) => failure && !NEVER_NEEDED.test(path));
  checkHasWork(candidates, unusable, files);
  const placed = versionsByClass.filter((versions) => versions.length === 1).flat();
  const isUsed = usageIn(placed);
  const mains = mainsIn(candidates);
  const roots = rootsAmong(candidates, mains.length === 1 ? mains[0]!.source : undefined, isUsed);
  addHiddenClasses(roots, placed, isUsed);

  const ties = versionsByClass.filter(({ length }) => length > 1);
  const tiedRoot = ties.find((versions) => versions.some((source) => roots.has(source)));
  if (tiedRoot) throw tieOfClass(tiedRoot);

  const isLacking = (name: string): boolean =>
    isUsed(name) && !placed.some(({ className }) => className === name);
  const missing = whyMissing(unusable, ties, isLacking);
  const needed = withAllUsed(roots, placed);
  const supplied = missing ? undefined : positionFor([...roots, ...candidates]);
  if (supplied) placed.push(supplied);
  return { placed, roots: [...roots], needed, main: mainOf(mains), supplied, missing };
}

/** A class cannot be given to javac if its file is of no use, or if it has several versions. */
function whyMissing(
  unusable: HandedFile[],
  ties: JavaSource[][],
  isLacking: IsUsed,
): CannotRun | undefined {
  const file = unusable.find(({ path }) => isLacking(fileStem(path)));
  if (file) return file.failure;
  const versions = ties.find(([first]) => isLacking(first!.className));
  return versions && tieOfClass(versions);
}

function withAllUsed(roots: Iterable<JavaSource>, sources: JavaSource[]): JavaSource[] {
  const needed = new Set(roots);
  // A loop over a set also visits what is added to it on the way.
  for (const user of needed) {
    const words = new Set(wordsIn(user.code));
    for (const source of sources) {
      const isNamed = words.has(source.className) && !user.classes.includes(source.className);
      if (isNamed && canSee(user, source)) needed.add(source);
    }
  }
  return [...needed];
}

/** Throws if the work is not there, or in a file that we cannot use, so the rest is not given 0. */
function checkHasWork(sources: JavaSource[], unusable: HandedFile[], all: HandedFile[]): void {
  const mains = sources.filter(({ classes }) => classes.includes("Main"));
  const hasWork = mains.length > 0 || sources.some(declaresSix);
  const isOnlyMain = (path: string): boolean =>
    isSource(path) && fileStem(path) === "Main" && !mains.some(isNamedForClass);
  const work = unusable.find(({ path, isTest }) => !isTest && (!hasWork || isOnlyMain(path)));
  if (work) throw work.failure;
  if (!hasWork && !sources.some((source) => hasMethod(source, "main"))) throw nothingToJudge(all);
}

/** The versions of one class that have the best claim. */
function bestVersions(versions: JavaSource[]): JavaSource[] {
  const best = prefer(
    versions,
    ({ code }) => code.includes("{"),
    ({ path }) => !/(^|\/)tests?\//i.test(path),
    isNamedForClass,
  );
  return withoutCopies(best);
}

/** Of equal texts the last is kept, as `src/` comes after `bin/`. */
export function withoutCopies(sources: JavaSource[]): JavaSource[] {
  return [...new Map(sources.map((source) => [comparable(source.text), source])).values()];
}

/** Tells whether a class is named in a source other than its own. */
function usageIn(sources: JavaSource[]): IsUsed {
  const words = sources.map(({ code }) => new Set(wordsIn(code)));
  return (name) => sources.some(({ classes }, i) => !classes.includes(name) && words[i]!.has(name));
}

/** The sources to begin from: those with `main`, with `Main` and with the six methods. */
function rootsAmong(
  candidates: JavaSource[],
  mainSource: JavaSource | undefined,
  isUsed: IsUsed,
): Set<JavaSource> {
  const mainClasses = candidates.filter(({ className }) => className === "Main");
  const roots = new Set([mainSource ?? [], mainClasses.length === 1 ? mainClasses : []].flat());
  for (const name of METHOD_NAMES) {
    const holders = prefer(
      holdersOf(name, candidates),
      isInMain,
      ({ source }) => source === mainSource,
      ({ source }) => isUsed(source.className),
      ({ source }) => isNamedForClass(source),
    );
    const sources = [...new Set(holders.map(({ source }) => source))];
    const areAllUsed = holders.every((one) => !isInMain(one) && isUsed(one.source.className));
    if (sources.length > 1 && !areAllUsed) throw tie(`the method ${name}`, sources);
    for (const source of sources) roots.add(source);
  }
  return roots.size > 0 ? roots : new Set(candidates);
}

/** javac cannot find a class that shares the file of another. If two have it, javac says so. */
function addHiddenClasses(roots: Set<JavaSource>, placed: JavaSource[], isUsed: IsUsed): void {
  const found = new Set([...placed.map(fullName), ...[...roots].flatMap(fullNamesIn)]);
  for (const source of placed) {
    const isHidden = (name: string): boolean =>
      !name.includes("$") && !found.has(source.prefix + name);
    if (source.classes.filter(isHidden).some(isUsed)) roots.add(source);
  }
}

/** `Main`'s `main` if it has one, and else all of them. */
function mainsIn(sources: JavaSource[]): Holder[] {
  const all = holdersOf("main", sources);
  const inMain = prefer(
    all.filter(isInMain),
    ({ source }) => declaresSix(source),
    ({ source }) => isNamedForClass(source),
  );
  if (inMain.length > 1) throw tie("the class Main", inMain.map(({ source }) => source));
  return inMain.length === 1 ? inMain : all;
}

function mainOf(mains: Holder[]): string | Finding {
  const names = mains.map(({ source, owner }) => source.prefix + owner);
  if (names.length === 1) return names[0]!;
  const why = names.length === 0
    ? fail("No class has a main method.", "Add public static void main(String[] args).")
    : fail(
      `Several classes have a main method, and none of them is Main: ${listed(names)}.`,
      "Keep only one, or name the right class Main.",
    );
  return { ...why, isTodo: names.length === 0 };
}

function holdersOf(wanted: MethodName | "main", sources: JavaSource[]): Holder[] {
  const holders = (isWanted: (method: JavaMethod) => boolean): Holder[] =>
    sources.flatMap((source) => {
      const owners = source.methods.filter(isWanted).map(({ owner }) => owner);
      return [...new Set(owners)].map((owner) => ({ source, owner }));
    });
  if (wanted === "main") return holders(({ name }) => name === wanted);
  const exact = holders(({ name, ofSix }) => ofSix === wanted && name === wanted);
  return exact.length > 0 ? exact : holders(({ ofSix }) => ofSix === wanted);
}

export function tieOfClass(versions: JavaSource[]): CannotRun {
  return tie(`the class ${versions[0]!.className}`, versions);
}

function tie(what: string, sources: JavaSource[]): CannotRun {
  const paths = sources.map(({ path }) => path);
  return new CannotRun(
    `${listed(paths)} each have ${what}, and they differ.`,
    "Keep only the right one. If they are from different students, give each student's folder " +
      "or zip by itself, as in verify class/*.",
    { paths: paths.slice(0, MOST_LISTED) },
  );
}

export function isNamedForClass({ path, className }: JavaSource): boolean {
  return fileStem(path) === className;
}

function isInMain({ owner }: Holder): boolean {
  return owner === "Main";
}
