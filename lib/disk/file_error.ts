/** Why a file call failed, in a few words that do not repeat the path. */
export function describeFileError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof Deno.errors.NotFound) return "no such file or folder";
  // Deno's own refusals begin so in every version, while their class has changed.
  if (error.message.startsWith("Requires ")) {
    return "Deno does not allow this path with the permissions given";
  }
  const cause = error.message.replace(/( \(os error \d+\)|: \w+ ').*/s, "");
  return cause === "Is a directory"
    ? "it is a folder"
    : cause.replace(/^./, (c) => c.toLowerCase());
}
