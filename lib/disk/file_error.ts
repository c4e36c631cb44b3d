import { fullPath, isAbsolute } from "./file_info.ts";

/** Windows: a sharing or lock violation, or the refusal to rename over an open file. */
const HELD_OPEN = /\(os error (32|33)\)|\(os error 5\): rename/;
/** What Windows says of a name with `*` or `?`. */
const INVALID_NAME = "(os error 123)";

/** Why a file call failed and what to do about it, in a few words that do not repeat the path. */
export function describeFileError(error: unknown, path?: string, os = Deno.build.os): string {
  if (!(error instanceof Error)) return String(error);
  const isMissing = error instanceof Deno.errors.NotFound;
  if (/[*?]/.test(path ?? "") && (isMissing || error.message.includes(INVALID_NAME))) {
    return `no file or folder matches${whereItLooked(path)}`;
  }
  if (isMissing) return `no such file or folder${whereItLooked(path)}`;
  if (error.name === "NotCapable") {
    return "Deno does not allow this path with the permissions given: it needs deno run -RW, " +
      "or for a network path or a device -A";
  }
  if (os === "windows" && HELD_OPEN.test(error.message)) {
    return "another program may have it open: close it there, and try again";
  }
  const cause = error.message.replace(/\.?( \(os error \d+\)|: \w+ ').*/s, "");
  return cause === "Is a directory"
    ? "it is a folder"
    : cause.replace(/^./, (c) => c.toLowerCase());
}

/** `deno task` moves to the project's root, so the current folder may not be the user's. */
function whereItLooked(path: string | undefined): string {
  if (path === undefined) return "";
  if (path.startsWith("~")) return "; only a shell knows what ~ stands for, so give the full path";
  if (isAbsolute(path)) return "";
  // `C:board.dat` is looked for in the current folder of that drive.
  const drive = Deno.build.os === "windows" && /^[a-z]:/i.exec(path)?.[0] || "";
  return ` (looked in ${fullPath(`${drive}.`)})`;
}
