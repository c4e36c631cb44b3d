import { fullPath, infoAt } from "../disk/file_info.ts";

const SHELL_QUOTING = /'([^']*)'|"([^"]*)"|\\(.)/g;
// On Windows a backslash separates folders, and PowerShell puts `&` before a dragged path.
const WINDOWS_QUOTING = /^(?:& )?(?:'(.*)'|"(.*)")$/;

/** The file that an answer names, with or without quotes. If there is none, the answer itself. */
export function typedPath(answer: string): string {
  if (infoAt(answer)) return answer;
  const path = unquote(answer, Deno.build.os === "windows");
  // Some file managers drop a file as a `file://` address.
  if (/^file:\/\//i.test(path) && URL.canParse(path)) return fullPath(new URL(path));
  // A wrong path is named with its backslashes, but without the quotes around it.
  return infoAt(path) ? path : answer.replace(/^(["'])(.+)\1$/, "$2");
}

/** Undoes the quoting that a terminal adds to a file that is dragged in. */
export function unquote(answer: string, isWindows: boolean): string {
  return isWindows
    ? answer.replace(WINDOWS_QUOTING, "$1$2")
    : answer.replace(SHELL_QUOTING, "$1$2$3");
}
