/** For a text with NUL, which UTF-16, spreadsheets and word processors' files all have. */
export const NOT_TEXT = "this is not UTF-8 text: save it as plain text in UTF-8. PowerShell's > " +
  "writes UTF-16, so use --output or a pipe there";

/** The decoder leaves U+FFFD for a byte of another encoding, such as a Windows-1252 dash. */
export function encodingHint(text: string): string {
  return text.includes("\ufffd") ? "; the file is not UTF-8, so save it as UTF-8" : "";
}
