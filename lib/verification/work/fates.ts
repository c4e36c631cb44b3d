// What became of each file. Whatever no rule here explains is set aside, and so gives a note.

import { declaresSix, fullName, isStarter, type JavaSource } from "../java/scan.ts";
import { comparable, type HandedFile } from "../java/sources.ts";
import {
  contentOf,
  type Entry,
  isHidden,
  isSource,
  isZip,
  mayBeSource,
} from "../submissions/entry.ts";
import type { Fate, FileFate } from "../verdict.ts";
import type { Work } from "./uploads.ts";

/** Documents, pictures, films, boards, and what a compiler or the system leaves behind. */
const NOT_WORK =
  /\.(pdf|docx?|odt|pptx?|xlsx?|png|jpe?g|gif|heic|webp|mp[34]|mov|mkv|webm|dat|class|bin|db|ini)$/i;
/** For all files of other kinds together. */
const MAX_LOOK_BYTES = 16 * 2 ** 20;
const MAX_COPY_BYTES = 256 * 2 ** 20;

/** @param judged The sources that were compiled. */
export function withFates({ files, earlier }: Work, judged: JavaSource[]): (Entry & FileFate)[] {
  let left = MAX_LOOK_BYTES;
  const textOf = (file: HandedFile): string | undefined => {
    const bytes = (left -= file.size()) < 0 ? undefined : contentOf(file);
    return bytes && new TextDecoder().decode(bytes);
  };
  const judgedText = judged.map(({ text }) => comparable(text)).join("\0");

  function fateOf(file: HandedFile): Fate {
    const { path, source, failure, isUnread } = file;
    if (source && judged.includes(source)) return "judged";
    if (isNoWork(path)) return "not work";
    const text = isZip(path) || isUnread ? undefined : source?.text ?? textOf(file);
    if (text === undefined) return "set aside";
    if (/\.jar$/i.test(path)) return text.includes(".java") ? "set aside" : "not work";
    if (text.includes("\0")) return "set aside";
    if (text && judgedText.includes(comparable(text))) return "replaced";
    if (!source) {
      return failure || mayBeSource(path) || declaresSix(text) ? "set aside" : "not work";
    }
    if (isStarter(source)) return "replaced";
    const isOtherVersion = !failure && text.includes("{") &&
      judged.some((one) => fullName(one) === fullName(source));
    return isOtherVersion || declaresSix(source.code) ? "set aside" : "not work";
  }

  const hasSources = files.some(({ path }) => isSource(path));
  const fated = (file: HandedFile, fate: Fate, folder: FileFate["folder"] | false) => {
    const canCopy = !isHidden(file.path) && !file.isUnread && file.size() <= MAX_COPY_BYTES;
    return { ...file, fate, folder: canCopy && folder || undefined };
  };
  return [
    ...files.map((file) => {
      const fate = fateOf(file);
      return fated(
        file,
        fate,
        (fate === "set aside" || isSource(file.path) || !hasSources) && "sources",
      );
    }),
    ...earlier.map((file) => fated(file, "replaced", !isNoWork(file.path) && "earlier")),
  ];
}

function isNoWork(path: string): boolean {
  return isHidden(path) || NOT_WORK.test(path);
}
