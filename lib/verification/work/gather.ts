// Reads the sources of one upload into memory, and opens the zips in it if they are needed.

import { grouped } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { type Entry, isSource, isZip, type Upload } from "../submissions/entry.ts";
import { openZip } from "../submissions/zip.ts";
import { Budget, SEND_LESS } from "./budget.ts";
import { dataWantedBy } from "./data.ts";
import { diskPath } from "./disk_paths.ts";
import {
  type HandedFile,
  isRealWork,
  sourcesOf,
  testsIn,
  usableIn,
  withSource,
} from "./handed_files.ts";

export interface Gathered {
  /** Every file, in order of path. A zip that was opened has given way to its own. */
  files: HandedFile[];
  /** What stopped us from opening the rest. */
  error?: unknown;
}

export interface Budgets {
  sources: Budget;
  zips: Budget;
}

const MAX_SOURCES = 1000;
const MAX_SOURCE_MEBIBYTES = 8;
const MAX_ZIP_MEBIBYTES = 64;
const MAX_ZIP_DEPTH = 3;

export function newBudgets(): Budgets {
  return {
    sources: new Budget(MAX_SOURCE_MEBIBYTES, "Its sources are"),
    zips: new Budget(MAX_ZIP_MEBIBYTES, "The zips inside it are"),
  };
}

/** Goes one level of zips at a time, and adds a level only when all of it has been read. */
export function gather(upload: Upload, budgets: Budgets): Gathered {
  let files: HandedFile[] = upload.zip ? [upload.zip] : [];
  try {
    const entries = filesIn(upload.entries(), "");
    if (!upload.zip) files = entries.map((entry) => ({ ...entry, isUnread: true }));
    files = readWith([], entries, budgets);
    for (let depth = 1; mustOpenZips(files); depth++) {
      checkDepth(depth);
      files = withZipsOpened(files, budgets);
    }
    return { files };
  } catch (error) {
    return { files, error };
  }
}

/**
 * Looks for tests in the zips that lie beside real work. A zip of nothing but tests is opened.
 * One that has other sources too stays as it is, and gives its tests if there are no others.
 */
export function withTestsFromZips(files: HandedFile[], budgets: Budgets): HandedFile[] {
  let all = files;
  let spare: HandedFile[] = [];
  for (const zip of zipsIn(files)) {
    const upload = { date: "", entries: () => entriesOf(zip, budgets) };
    const { files: inside, error } = gather(upload, budgets);
    const tests = testsIn(inside);
    if (error || tests.length === 0) continue;
    if (tests.length < sourcesOf(inside).length) spare = [...tests, ...dataWantedBy(tests, inside)];
    else all = [...all.filter((file) => file !== zip), ...inside];
  }
  return inOrder(testsIn(all).length > 0 ? all : [...all, ...spare]);
}

function mustOpenZips(files: HandedFile[]): boolean {
  return zipsIn(files).length > 0 && !usableIn(files).some(isRealWork);
}

function checkDepth(depth: number): void {
  if (depth <= MAX_ZIP_DEPTH) return;
  const seen = `Its zips are inside each other, over the limit of ${MAX_ZIP_DEPTH} levels.`;
  throw new CannotRun(seen, SEND_LESS);
}

function withZipsOpened(files: HandedFile[], budgets: Budgets): HandedFile[] {
  const outside = files.filter(({ path }) => !isZip(path));
  const inside = zipsIn(files).flatMap((zip) => entriesOf(zip, budgets));
  return readWith(outside, inside, budgets);
}

function entriesOf(zip: Entry, { zips }: Budgets): Entry[] {
  const entries = openZip(zip, zip.path, (bytes) => zips.spend(bytes));
  return filesIn(entries, `${zip.path}/`);
}

/** Reads the sources among `entries`, and gives them together with the files so far. */
function readWith(files: HandedFile[], entries: Entry[], budgets: Budgets): HandedFile[] {
  const count = [...files, ...entries].filter(({ path }) => isSource(path)).length;
  if (count > MAX_SOURCES) {
    const seen = `It holds over ${grouped(MAX_SOURCES)} sources.`;
    throw new CannotRun(seen, "Give the folder of one solution.");
  }
  for (const { path, size } of entries) {
    if (isSource(path)) budgets.sources.spend(size());
  }
  return inOrder([...files, ...entries.map(withSource)]);
}

function filesIn(entries: Entry[], folder: string): Entry[] {
  const failed = entries.find(({ failure }) => failure);
  if (failed) throw failed.failure;
  const files = entries.filter(({ path }) => !path.endsWith("/"));
  return files.map((entry) => ({ ...entry, path: diskPath(folder + entry.path) }));
}

function zipsIn(files: HandedFile[]): HandedFile[] {
  return files.filter(({ path }) => isZip(path));
}

function inOrder(files: HandedFile[]): HandedFile[] {
  return files.toSorted((a, b) => a.path < b.path ? -1 : 1);
}
