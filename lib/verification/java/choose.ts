// Chooses among the sources. javac is given only a few, and finds those that they need by itself.

import { listed } from "../../terminal/text.ts";
import { METHOD_NAMES } from "../cases/six.ts";
import { CannotRun, fail, type Finding } from "../finding.ts";
import { isSource } from "../submissions/entry.ts";
import { positionFor } from "./position_source.ts";
import { declaresSix, fileStem, fullName, hasMethod, type JavaSource, wordsIn } from "./scan.ts";
import { comparable, type HandedFile, NEVER_NEEDED, nothingToJudge, usableIn } from "./sources.ts";

/** The full name of the class to run, or why there is none. */
export type Main = { kind: "found"; name: string } | { kind: "none"; why: Finding };

export interface Choice {
  /** One source for each class, to be copied to where javac will look for it. */
  placed: JavaSource[];
  /** Those to give to javac. */
  roots: JavaSource[];
  main: Main;
  /** Our own Position, if none was handed in. It is among those placed. */
  supplied?: JavaSource;
  /** Is set if several sources have an equal claim to one of the six methods. */
  methodsTie?: CannotRun;
  /** Is set if the sources use a class that we could not give them, and so may not compile. */
  missing?: CannotRun;
}

/** A class that declares a method. */
interface Holder {
  source: JavaSource;
  owner: string;
}

type IsUsed = (className: string) => boolean;

/** A class that is not compiled, though the work may need it. */
interface Unusable {
  className: string;
  failure: CannotRun;
}

export function choose(files: HandedFile[]): Choice {
  const versionsByClass = [...Map.groupBy(usableIn(files), fullName).values()].map(bestVersions);
  const candidates = versionsByClass.flat();
  const unusable = files.flatMap(({ path, failure, source }) => {
    const className = fileStem(path).replace(/\.java$/i, "");
    return failure && !NEVER_NEEDED.test(path) ? { path, className, failure, source } : [];
  });
  // Work that may be in a file that we cannot use is left open, and not given 0.
  const mainClasses = candidates.filter(({ classes }) => classes.includes("Main"));
  const hasWork = mainClasses.length > 0 || candidates.some(({ code }) => declaresSix(code));
  const unusableWork = unusable.find(({ path, className, source }) =>
    !source &&
    (!hasWork || isSource(path) && className === "Main" && !mainClasses.some(isNamedForClass))
  );
  if (unusableWork) throw unusableWork.failure;
  if (!hasWork && !candidates.some((one) => hasMethod(one, "main"))) throw nothingToJudge(files);

  const placed = versionsByClass.filter((versions) => versions.length === 1).flat();
  const isUsed = usageIn(placed);

  const mains = mainsIn(candidates);
  const mainSource = mains.length === 1 ? mains[0]!.source : undefined;
  const { roots, methodsTie } = rootsAmong(candidates, mainSource, isUsed);
  const ties = [
    ...versionsByClass.filter((versions) => versions.length > 1).map((one) => tied(one, roots)),
    ...addHiddenClasses(roots, placed, isUsed),
  ];
  if (methodsTie && !mainSource) throw methodsTie;

  const missing = [...unusable, ...ties].find(({ className }) =>
    isUsed(className) && !placed.some((source) => source.className === className)
  )?.failure;
  const supplied = missing ? undefined : positionFor([...roots, ...candidates]);
  if (supplied) placed.push(supplied);
  return { placed, roots: [...roots], main: mainOf(mains), supplied, methodsTie, missing };
}

/** The versions of one class that have the best claim. Of equal texts the last, `src/`, is kept. */
function bestVersions(versions: JavaSource[]): JavaSource[] {
  const best = prefer(
    versions,
    ({ code }) => code.includes("{"),
    ({ path }) => !/(^|\/)tests?\//i.test(path),
    isNamedForClass,
  );
  return [...new Map(best.map((source) => [comparable(source.text), source])).values()];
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
): { roots: Set<JavaSource>; methodsTie?: CannotRun } {
  const mainClasses = candidates.filter(({ className }) => className === "Main");
  const roots = new Set([mainSource ?? [], mainClasses.length === 1 ? mainClasses : []].flat());
  let methodsTie: CannotRun | undefined;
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
    if (sources.length > 1 && !areAllUsed) methodsTie ??= tie(`the method ${name}`, sources);
    else for (const source of sources) roots.add(source);
  }
  return { roots: roots.size > 0 || methodsTie ? roots : new Set(candidates), methodsTie };
}

/** A class with several versions cannot be used. Throws if the work begins from it. */
function tied(versions: JavaSource[], roots: Set<JavaSource>): Unusable {
  const { className } = versions[0]!;
  const failure = tie(`the class ${className}`, versions);
  if (versions.some((source) => roots.has(source))) throw failure;
  return { className, failure };
}

/** javac cannot find a class that shares the file of another. Returns those that are tied. */
function addHiddenClasses(
  roots: Set<JavaSource>,
  placed: JavaSource[],
  isUsed: IsUsed,
): Unusable[] {
  const taken = new Set(placed.map(fullName));
  const hidden = placed.flatMap((source) =>
    source.classes.filter((name) => !name.includes("$") && !taken.has(source.prefix + name))
      .map((className) => ({ className, source }))
  );
  const byName = Map.groupBy(hidden, ({ className, source }) => source.prefix + className);
  return [...byName.values()].flatMap((same) => {
    const [{ className }, sources] = [same[0]!, same.map(({ source }) => source)];
    if (!isUsed(className) || sources.some((source) => roots.has(source))) return [];
    if (sources.length > 1) return { className, failure: tie(`the class ${className}`, sources) };
    roots.add(sources[0]!);
    return [];
  });
}

/** `Main`'s `main` if it has one, and else all of them. */
function mainsIn(sources: JavaSource[]): Holder[] {
  const all = holdersOf("main", sources);
  const inMain = prefer(
    all.filter(isInMain),
    ({ source }) => declaresSix(source.code),
    ({ source }) => isNamedForClass(source),
  );
  if (inMain.length > 1) throw tie("the class Main", inMain.map(({ source }) => source));
  return inMain.length === 1 ? inMain : all;
}

function mainOf(mains: Holder[]): Main {
  const names = mains.map(({ source, owner }) => source.prefix + owner);
  if (names.length === 1) return { kind: "found", name: names[0]! };
  const why = names.length === 0
    ? fail("No class has a main method.", "Add public static void main(String[] args).")
    : fail(
      `Several classes have a main method, and none of them is Main: ${listed(names)}.`,
      "Keep only one, or name the right class Main.",
    );
  return { kind: "none", why: { ...why, isTodo: names.length === 0 } };
}

function holdersOf(method: string, sources: JavaSource[]): Holder[] {
  return sources.flatMap((source) => {
    const owners = source.methods.filter(({ name }) => name === method).map(({ owner }) => owner);
    return [...new Set(owners)].map((owner) => ({ source, owner }));
  });
}

function tie(what: string, sources: JavaSource[]): CannotRun {
  return new CannotRun(
    `${listed(sources.map(({ path }) => path))} each have ${what}, and they differ.`,
    "Keep only the right one. If they are from different students, give each student's folder " +
      "or zip by itself, as in verify class/*.",
  );
}

/** Each wish in turn makes the list shorter, unless nothing in it would be left. */
function prefer<T>(items: T[], ...wishes: ((item: T) => boolean)[]): T[] {
  return wishes.reduce((left, wish) => left.some(wish) ? left.filter(wish) : left, items);
}

function isNamedForClass({ path, className }: JavaSource): boolean {
  return fileStem(path) === className;
}

function isInMain({ owner }: Holder): boolean {
  return owner === "Main";
}
