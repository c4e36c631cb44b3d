import { infoAt } from "../disk/file_info.ts";
import { requireAccess } from "../disk/permission.ts";

const SHELL_QUOTING = /'([^']*)'|"([^"]*)"|\\(.)/g;
// On Windows a backslash separates folders, and PowerShell puts `&` before a dragged path.
const WINDOWS_QUOTING = /^(?:& )?(?:'(.*)'|"(.*)")$/;

/** The file that an answer names, with or without quotes. If there is none, the answer itself. */
export function typedPath(answer: string): string {
  if (infoAt(answer)) return answer;
  const path = unquote(answer, Deno.build.os === "windows");
  if (/^file:\/\//i.test(path)) return pathOfAddress(path);
  // A wrong path is named with its backslashes, but without the quotes around it.
  return infoAt(path) ? path : answer.replace(/^(["'])(.+)\1$/, "$2");
}

/** Some file managers drop a file as a `file://` address. */
function pathOfAddress(address: string): string {
  try {
    const url = new URL(address);
    requireAccess("read", url);
    return Deno.realPathSync(url);
  } catch {
    return address;
  }
}

/** Undoes the quoting that a terminal adds to a file that is dragged in. */
export function unquote(answer: string, isWindows: boolean): string {
  return isWindows
    ? answer.replace(WINDOWS_QUOTING, "$1$2")
    : answer.replace(SHELL_QUOTING, "$1$2$3");
}
