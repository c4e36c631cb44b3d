// What a character means in a board file or a log. Each kind is a bit, so kinds can be joined.

export const SPACE = 1;
export const SEPARATOR = 2;
export const QUOTE = 4;
export const ROUND_BRACKET = 8;
export const OTHER_BRACKET = 16;
export const OTHER = 32;

const KINDS = new Uint8Array(2 ** 16).fill(OTHER);
for (
  const [kind, characters] of [
    [SPACE, " \t\n\v\f\r\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff"],
    [SEPARATOR, ",;"],
    [QUOTE, `"'“”‘’`],
    [ROUND_BRACKET, "()"],
    [OTHER_BRACKET, "[]{}"],
  ] as const
) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}
// The typographer's spaces, from the en quad to the hair space.
KINDS.fill(SPACE, 0x2000, 0x200b);

export function kindAt(text: string, index: number): number {
  return KINDS[text.charCodeAt(index)]!;
}

/** The first index from `from` that holds one of `kinds`, or else `to`. */
export function findKind(text: string, from: number, to: number, kinds: number): number {
  while (from < to && !(kindAt(text, from) & kinds)) from++;
  return from;
}

export function countKind(text: string, from: number, to: number, kinds: number): number {
  let count = 0;
  for (let at = from; at < to; at++) if (kindAt(text, at) & kinds) count++;
  return count;
}
