// What became of each file. Whatever no rule here explains is set aside, and so gives a note.

import { declaresSix, fullName, isStarter, type JavaSource } from "../java/scan.ts";
import { comparable, type HandedFile } from "./sources.ts";
import { contentOf, isHidden, isSource, isZip } from "../submissions/entry.ts";
import type { FileFate } from "../verdict.ts";
import type { Work } from "./uploads.ts";

/** Documents, pictures, films, boards, and what a compiler or the system leaves behind. */
const NOT_WORK =
  /\.(pdf|docx?|odt|pptx?|xlsx?|png|jpe?g|gif|heic|webp|mp[34]|mov|mkv|webm|dat|class|bin|db|ini)$/i;
/** For all files of other kinds together. */
const MAX_LOOK_BYTES = 16 * 2 ** 20;
const MAX_COPY_BYTES = 256 * 2 ** 20;

/** @param judged The sources that were compiled. */
export function withFates({ files, earlier }: Work, judged: JavaSource[]): FileFate[] {
  const judgedTexts = judged.map(({ text }) => comparable(text));
  let left = MAX_LOOK_BYTES;

  function fateOf(file: HandedFile): FileFate["fate"] {
    const { path, source, failure, isUnread } = file;
    if (source && judged.includes(source)) return "judged";
    if (isNoWork(path)) return "not work";
    const bytes = !source && !isZip(path) && !isUnread && (left -= file.size()) >= 0 &&
      contentOf(file);
    const text = bytes ? new TextDecoder().decode(bytes) : source?.text;
    if (text === undefined) return "set aside";
    if (/\.jar$/i.test(path)) return text.includes(".java") ? "set aside" : "not work";
    const plain = comparable(text);
    if (text && judgedTexts.some((one) => one.includes(plain))) return "replaced";
    if (!source) {
      return failure || text.includes("\0") || declaresSix(text) ? "set aside" : "not work";
    }
    if (isStarter(source)) return "replaced";
    const isOtherVersion = !failure && text.includes("{") &&
      judged.some((one) => fullName(one) === fullName(source));
    return isOtherVersion || declaresSix(source.code) ? "set aside" : "not work";
  }

  const canCopy = ({ path, isUnread, size }: HandedFile): boolean =>
    !isHidden(path) && !isUnread && size() <= MAX_COPY_BYTES;
  const hasSources = files.some(({ path }) => isSource(path));
  const current = files.map((file): FileFate => {
    const fate = fateOf(file);
    const isOfUse = fate === "set aside" || file.source || file.failure || !hasSources;
    return { ...file, fate, folder: isOfUse && canCopy(file) ? "sources" : undefined };
  });
  return current.concat(earlier.map((file) => {
    const isOfUse = !isNoWork(file.path);
    return { ...file, fate: "replaced", folder: isOfUse && canCopy(file) ? "earlier" : undefined };
  }));
}

function isNoWork(path: string): boolean {
  return isHidden(path) || NOT_WORK.test(path);
}
