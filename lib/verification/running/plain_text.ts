import { stripVTControlCharacters } from "node:util";

/** Output without its colours, and with Arabic digits and their direction marks made plain. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[\u061c\u200e\u200f\u066c]/g, "")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
}
