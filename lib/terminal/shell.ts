import { isPrintable, printable } from "./text.ts";

/** Words that can be pasted into a Unix shell, or on Windows into PowerShell or `cmd`. */
export function shellCommand(words: string[], isWindows: boolean): string {
  return words.map(isWindows ? windowsWord : unixWord).join(" ");
}

function unixWord(word: string): string {
  if (/^[\w./][\w./@:+,-]*$|^-[\w-]*$/.test(word)) return word;
  if (isPrintable(word)) return `'${word.replaceAll("'", "'\\''")}'`;
  // Only this form can name a control character without printing it.
  const bytes = Array.from(new TextEncoder().encode(word), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w ./-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `$'${bytes.join("")}'`;
}

/** A Windows file name cannot hold a double quote. */
function windowsWord(word: string): string {
  if (/^[\w./\\:-]+$/.test(word)) return word;
  // PowerShell would act on these between double quotes, and only it knows single ones.
  if (/[$`“”„]/.test(word)) return `'${printable(word).replace(/['‘’‚‛]/g, "$&$&")}'`;
  return `"${printable(word)}"`;
}
