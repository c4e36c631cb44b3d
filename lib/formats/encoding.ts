/** NUL is what UTF-16, spreadsheets and word processors' files have in common. */
export function whyNotText(text: string): string | undefined {
  return text.includes("\0") ? "this is not UTF-8 text: save it as plain text in UTF-8" : undefined;
}

/** The decoder leaves U+FFFD for a byte of another encoding, such as a Windows-1252 dash. */
export function encodingHint(text: string): string {
  return text.includes("\ufffd") ? "; the file is not UTF-8, so save it as UTF-8" : "";
}
