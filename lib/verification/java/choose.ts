// Chooses among the sources. javac is given only a few, and finds those that they need by itself.

import { CannotRun, fail, type Finding, titled } from "../finding.ts";
import type { Gathered } from "../submissions/gather.ts";
import { positionFor } from "./position_source.ts";
import { fileStem, type JavaSource, wordsIn } from "./scan.ts";
import { comparableText, nothingToCompile, sortSources, type Unusable } from "./sources.ts";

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

const NAMED_FILES = 6;

export function choose(gathered: Gathered, methodNames: string[]): Choice {
  const { usable, unusable } = sortSources(gathered, methodNames);
  const versionsByClass = [...Map.groupBy(usable, fullName).values()]
    .map((versions) =>
      withoutCopies(prefer(versions, ({ code }) => code.includes("{"), isNamedForClass))
    );
  const candidates = versionsByClass.flat();
  checkWorkIsUsable(candidates, unusable, methodNames);
  if (candidates.length === 0) throw nothingToCompile(gathered);

  const placed = versionsByClass.filter((versions) => versions.length === 1).flat();
  const words = new Map(candidates.map((source) => [source, new Set(wordsIn(source.code))]));
  const isUsed = (name: string): boolean =>
    placed.some((source) => !source.classes.includes(name) && words.get(source)!.has(name));

  const mains = mainsIn(candidates, methodNames);
  const mainSource = mains.length === 1 ? mains[0]!.source : undefined;
  const mainClasses = candidates.filter(({ className }) => className === "Main");
  const roots = new Set([mainSource ?? [], mainClasses.length === 1 ? mainClasses : []].flat());
  let methodsTie: CannotRun | undefined;
  for (const name of methodNames) {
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
  if (roots.size === 0 && !methodsTie) candidates.forEach((source) => roots.add(source));

  const ties = versionsByClass.filter((versions) => versions.length > 1);
  const tiedRoots = ties.find((versions) => versions.some((source) => roots.has(source)));
  if (tiedRoots) throw tie(`the class ${tiedRoots[0]!.className}`, tiedRoots);
  if (methodsTie && !mainSource) throw methodsTie;

  // javac cannot find a class that shares the file of another.
  for (const [name, sources] of extraClassesIn(placed)) {
    if (!isUsed(name) || sources.some((source) => roots.has(source))) continue;
    if (sources.length === 1) roots.add(sources[0]!);
    else unusable.push({ className: name, failure: tie(`the class ${name}`, sources) });
  }
  for (const versions of ties) {
    const { className } = versions[0]!;
    unusable.push({ className, failure: tie(`the class ${className}`, versions) });
  }
  const missing = unusable.find(({ className }) =>
    isUsed(className) && !placed.some((source) => source.className === className)
  )?.failure;
  const supplied = missing ? undefined : positionFor([...roots, ...candidates]);
  if (supplied) placed.push(supplied);
  return { placed, roots: [...roots], main: mainOf(mains), supplied, methodsTie, missing };
}

export function fullName({ prefix, className }: JavaSource): string {
  return prefix + className;
}

/** Throws if the work is in a file that we cannot use, so that the rest is not given 0. */
function checkWorkIsUsable(
  sources: JavaSource[],
  unusable: Unusable[],
  methodNames: string[],
): void {
  const mains = sources.filter(({ classes }) => classes.includes("Main"));
  const hasWork = mains.length > 0 ||
    methodNames.some((name) => holdersOf(name, sources).length > 0);
  const unusableWork = unusable.find(({ className, mayHoldWork, isSource }) =>
    mayHoldWork && (!hasWork || isSource && className === "Main" && !mains.some(isNamedForClass))
  );
  if (unusableWork) throw unusableWork.failure;
}

/** `Main`'s `main` if it has one, and else all of them. */
function mainsIn(sources: JavaSource[], methodNames: string[]): Holder[] {
  const all = holdersOf("main", sources);
  const inMain = prefer(
    all.filter(isInMain),
    ({ source }) => source.methods.some(({ name }) => methodNames.includes(name)),
    ({ source }) => isNamedForClass(source),
  );
  if (inMain.length > 1) throw tie("the class Main", inMain.map(({ source }) => source));
  return inMain.length === 1 ? inMain : all;
}

function mainOf(mains: Holder[]): Main {
  const names = mains.map(({ source, owner }) => source.prefix + owner);
  return names.length === 1
    ? { kind: "found", name: names[0]! }
    : { kind: "none", why: whyNoMain(mains, names) };
}

function whyNoMain(mains: Holder[], names: string[]): Finding {
  if (names.length === 0) {
    const cause = "To play whole games, add public static void main(String[] args).";
    return { ...fail("No class has a main method.", cause), isTodo: true };
  }
  return fail(
    "Several classes have a main method, and none of them is Main.",
    "Keep only one, or name the right class Main.",
    titled(
      "They are:",
      mains.slice(0, NAMED_FILES).map(({ source }, i) => `${names[i]} in ${source.path}`),
    ),
  );
}

function holdersOf(method: string, sources: JavaSource[]): Holder[] {
  return sources.flatMap((source) => {
    const owners = source.methods.filter(({ name }) => name === method).map(({ owner }) => owner);
    return [...new Set(owners)].map((owner) => ({ source, owner }));
  });
}

/** Each class that has no file of its own in its package, with the sources that declare it. */
function extraClassesIn(placed: JavaSource[]): [string, JavaSource[]][] {
  const taken = new Set(placed.map(fullName));
  const extras = placed.flatMap((source) =>
    source.classes.filter((name) => !name.includes("$") && !taken.has(source.prefix + name))
      .map((name) => ({ name, source }))
  );
  return [...Map.groupBy(extras, ({ name, source }) => source.prefix + name).values()]
    .map((same) => [same[0]!.name, same.map(({ source }) => source)]);
}

function tie(what: string, sources: JavaSource[]): CannotRun {
  const paths = sources.slice(0, NAMED_FILES).map(({ path }) => path);
  if (sources.length > NAMED_FILES) paths.push(`${sources.length - NAMED_FILES} more`);
  return new CannotRun(
    `${paths.join(" and ")} each have ${what}, and they differ.`,
    "Keep only the right one. If they are from different students, give each student's folder " +
      "or zip by itself, as in verify class/*.",
  );
}

/** Each wish in turn makes the list shorter, unless nothing in it would be left. */
function prefer<T>(items: T[], ...wishes: ((item: T) => boolean)[]): T[] {
  return wishes.reduce((left, wish) => left.some(wish) ? left.filter(wish) : left, items);
}

/** Of files with the same text the last is kept, so `src/` comes before `bin/` and `out/`. */
function withoutCopies(sources: JavaSource[]): JavaSource[] {
  return [
    ...new Map(sources.map((source) => [comparableText(source), source])).values(),
  ];
}

function isNamedForClass({ path, className }: JavaSource): boolean {
  return fileStem(path) === className;
}

function isInMain({ owner }: Holder): boolean {
  return owner === "Main";
}
