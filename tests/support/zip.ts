// Writes zips for the tests, in the different ways that real programs do.

import { crc32, deflateRawSync } from "node:zlib";

export interface ZipStyle {
  isStored?: boolean;
  /** The number to give for the way of compressing, in place of the true one. */
  claimedMethod?: number;
  hasZip64?: boolean;
  /** The sizes come after each file's data, and are 0 before it. */
  hasLateSizes?: boolean;
  hasPassword?: boolean;
  /** Each letter of a name is one byte, as in an old code page. */
  hasOldNames?: boolean;
  /** The size to claim for each file, in place of the true one. */
  claimedSize?: number;
}

/** Pairs of a width in bytes and a number, with the lowest byte first. */
function numbers(...pairs: [width: number, value: number][]) {
  return Uint8Array.from(
    pairs.flatMap(([width, value]) =>
      Array.from({ length: width }, (_, i) => Math.floor(value / 256 ** i) % 256)
    ),
  );
}

function joined(parts: Uint8Array[]) {
  const all = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (all.set(part, at), at + part.length), 0);
  return all;
}

export function zipOf(files: Record<string, string | Uint8Array>, style: ZipStyle = {}) {
  const encode = (text: string) => new TextEncoder().encode(text);
  const wide = (value: number) => style.hasZip64 ? 0xffffffff : value;
  const [body, directory]: [Uint8Array[], Uint8Array[]] = [[], []];
  let at = 0;
  for (const [path, content] of Object.entries(files)) {
    const name = style.hasOldNames ? Uint8Array.from(path, (c) => c.charCodeAt(0)) : encode(path);
    const bytes = typeof content === "string" ? encode(content) : content;
    const data = style.isStored ? bytes : deflateRawSync(bytes);
    const size = style.claimedSize ?? bytes.length;
    const flags = (style.hasPassword ? 1 : 0) | (style.hasLateSizes ? 8 : 0);
    const method = style.claimedMethod ?? (style.isStored ? 0 : 8);
    const kind = numbers([2, 20], [2, flags], [2, method], [4, 0]);
    const sizes = numbers([4, crc32(bytes)], [4, wide(data.length)], [4, wide(size)]);
    const zip64 = numbers([2, 1], [2, 24], [8, size], [8, data.length], [8, at]);
    const extra = joined([numbers([2, 0x5455], [2, 1], [1, 0]), ...style.hasZip64 ? [zip64] : []]);
    const file = joined([
      encode("PK\x03\x04"),
      kind,
      style.hasLateSizes ? new Uint8Array(12) : sizes,
      numbers([2, name.length], [2, 0]),
      name,
      data,
      ...style.hasLateSizes ? [encode("PK\x07\x08"), sizes] : [],
    ]);
    const rest = numbers([2, name.length], [2, extra.length], [10, 0], [4, wide(at)]);
    directory.push(encode("PK\x01\x02\x14\x00"), kind, sizes, rest, name, extra);
    body.push(file);
    at += file.length;
  }
  const list = joined(directory);
  const count = body.length;
  const end64 = [
    encode("PK\x06\x06"),
    numbers([8, 44], [12, 0], [8, count], [8, count], [8, list.length], [8, at]),
    encode("PK\x06\x07"),
    numbers([4, 0], [8, at + list.length], [4, 1]),
  ];
  return joined([
    ...body,
    list,
    ...style.hasZip64 ? end64 : [],
    encode("PK\x05\x06"),
    numbers([4, 0], [2, count], [2, count], [4, wide(list.length)], [4, wide(at)], [2, 0]),
  ]);
}
