// Left to itself, Deno asks about each file, and goes on asking after a "no". These ask once.

/**
 * Throws unless `path` may be read or written. If Deno can ask, it asks for `scope`: a folder, or
 * without one every file.
 */
export function requireAccess(name: "read" | "write", path: string | URL, scope?: string): void {
  if (Deno.permissions.querySync({ name, path }).state === "granted") return;
  if (Deno.permissions.requestSync({ name, path: scope }).state === "granted") return;
  throw new Deno.errors.NotCapable(`No ${name} access to "${path}"`);
}

/** Whether reading a file could still make Deno ask a question. */
export function mayAskToRead(): boolean {
  return Deno.permissions.querySync({ name: "read" }).state === "prompt";
}
