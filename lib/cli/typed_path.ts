import { infoAt } from "../disk/file_info.ts";

const SHELL_QUOTING = /'([^']*)'|"([^"]*)"|\\(.)/g;
// On Windows a backslash parts folders, and PowerShell puts `&` before a dragged path.
const WINDOWS_QUOTING = /^(?:& )?(?:'(.*)'|"(.*)")$/;

/** The path that an answer names: as typed if there is such a file, else without its quoting. */
export function typedPath(answer: string): string {
  return infoAt(answer) ? answer : unquote(answer, Deno.build.os === "windows");
}

/** Undoes the quoting that a terminal adds to a file that is dragged in. */
export function unquote(answer: string, isWindows: boolean): string {
  return isWindows
    ? answer.replace(WINDOWS_QUOTING, "$1$2")
    : answer.replace(SHELL_QUOTING, "$1$2$3");
}
