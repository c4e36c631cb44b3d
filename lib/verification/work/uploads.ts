// Takes from all of a student's uploads the files that count: the newest of each class.

import { canSee, declaresSix, hasMethod, type JavaSource, wordsIn } from "../java/scan.ts";
import { METHOD_NAMES } from "../method_names.ts";
import { isZip, nameIn, type Upload } from "../submissions/entry.ts";
import { dataWantedBy } from "./data.ts";
import { gather, type Gathered, newBudgets, withTestsFromZips } from "./gather.ts";
import { type HandedFile, isRealWork, sourcesOf, testsIn, usableIn } from "./handed_files.ts";

export type OpenUpload = Upload & Gathered;

/** They share the limits on size. To look for tests has its own, so it can cost the work nothing. */
export function openAll(uploads: Upload[]): OpenUpload[] {
  const forWork = newBudgets();
  const forTests = newBudgets();
  return uploads.map((upload) => {
    const { files, error } = gather(upload, forWork);
    return { ...upload, error, files: error ? files : withTestsFromZips(files, forTests) };
  });
}

/** @param uploads The newest is first. */
export function filesThatCount(uploads: OpenUpload[]): Gathered {
  const { files, error } = takeUntilComplete(uploads);
  if (error) return { files, error };
  const older = uploads.slice(1);
  for (const upload of older) files.push(...testsLacking(files, upload));
  addNeededSources(files, older);
  for (const upload of older) files.push(...dataLacking(files, upload));
  return { files };
}

/** While a method is lacking, the next upload is taken whole, less what we already have. */
function takeUntilComplete(uploads: OpenUpload[]): Gathered {
  let taken: HandedFile[] = [];
  for (const { files, error } of uploads) {
    const newer = usableIn(taken);
    if (hasAllSix(newer)) break;
    const isReplaced = replacedBy(taken);
    taken = [...taken, ...files.filter((file) => !isReplaced(file))];
    // Older work must not be marked in place of work that we could not open.
    if (error && !newer.some(isRealWork)) return { files: taken, error };
  }
  return { files: taken };
}

function hasAllSix(sources: JavaSource[]): boolean {
  return METHOD_NAMES.every((name) => sources.some((source) => hasMethod(source, name)));
}

function replacedBy(newer: HandedFile[]): (older: HandedFile) => boolean {
  const sources = usableIn(newer);
  const tests = sourcesOf(testsIn(newer));
  const paths = new Set(newer.map(({ path }) => path));
  return ({ path, source, isTest, failure }) => {
    if (source) return hasClass(isTest ? tests : sources, source.className);
    // Nobody has looked inside these, so they may hold what the newer ones lack.
    if (failure || isZip(path)) return false;
    return paths.has(path);
  };
}

function testsLacking(taken: HandedFile[], { files }: OpenUpload): HandedFile[] {
  const isReplaced = replacedBy(taken);
  const work = usableIn(taken);
  const fitsWork = ({ source }: HandedFile): boolean => work.some((one) => canSee(source!, one));
  return testsIn(files).filter((test) => !isReplaced(test) && fitsWork(test));
}

/** A source that is added may need more in its turn. */
function addNeededSources(taken: HandedFile[], older: OpenUpload[]): void {
  const countBefore = taken.length;
  for (const { files } of older) {
    const needed = usableIn(files).filter(neededBy(usableIn(taken)));
    taken.push(...files.filter((file) => needed.includes(file.source!) && !taken.includes(file)));
  }
  if (taken.length > countBefore) addNeededSources(taken, older);
}

function neededBy(newer: JavaSource[]): (older: JavaSource) => boolean {
  const words = newer.map(({ code }) => new Set(wordsIn(code)));
  const lacksMain = !newer.some((source) => hasMethod(source, "main"));
  return (older) => {
    if (hasClass(newer, older.className)) return false;
    const isNamed = (name: string): boolean =>
      !hasClass(newer, name) && newer.some((user, i) => words[i]!.has(name) && canSee(user, older));
    // An older version of the methods comes back only under its own name.
    if (declaresSix(older)) return isNamed(older.className);
    return older.classes.some(isNamed) || lacksMain && hasMethod(older, "main");
  };
}

function dataLacking(taken: HandedFile[], { files }: OpenUpload): HandedFile[] {
  const names = new Set(taken.map(({ path }) => nameIn(path)));
  return dataWantedBy(taken, files).filter(({ path }) => !names.has(nameIn(path)));
}

function hasClass(sources: JavaSource[], name: string): boolean {
  return sources.some(({ classes }) => classes.includes(name));
}
