// The records of a zip, each with the fields that we read.

interface Layout<Name extends string> {
  /** The number that it begins with, if it has one. */
  signature?: number;
  /** Without the names and other texts that follow it. */
  length: number;
  fields: Record<Name, { at: number; bytes: number }>;
}

const SIGNATURE_LENGTH = 4;

/** Comes before each file's data. */
export const FILE_HEADER = {
  signature: 0x04034b50,
  length: 30,
  fields: { nameLength: { at: 26, bytes: 2 }, extraLength: { at: 28, bytes: 2 } },
};

/** One file in the directory. */
export const ENTRY = {
  signature: 0x02014b50,
  length: 46,
  fields: {
    flags: { at: 8, bytes: 2 },
    method: { at: 10, bytes: 2 },
    checksum: { at: 16, bytes: 4 },
    packedSize: { at: 20, bytes: 4 },
    size: { at: 24, bytes: 4 },
    nameLength: { at: 28, bytes: 2 },
    extraLength: { at: 30, bytes: 2 },
    commentLength: { at: 32, bytes: 2 },
    headerAt: { at: 42, bytes: 4 },
  },
};

/** Any number of these follow an entry's name. */
export const EXTRA = {
  length: 4,
  fields: { kind: { at: 0, bytes: 2 }, dataLength: { at: 2, bytes: 2 } },
};

export const END = {
  signature: 0x06054b50,
  length: 22,
  fields: { directoryLength: { at: 12, bytes: 4 }, directoryAt: { at: 16, bytes: 4 } },
};

/** Lies just before `END` in a Zip64, and says where `END_64` is. */
export const END_64_LOCATOR = {
  signature: 0x07064b50,
  length: 20,
  fields: { endAt: { at: 8, bytes: 8 } },
};

export const END_64 = {
  signature: 0x06064b50,
  length: 56,
  fields: { directoryLength: { at: 40, bytes: 8 }, directoryAt: { at: 48, bytes: 8 } },
};

export function isAt({ signature }: Layout<never>, bytes: Uint8Array, at: number): boolean {
  return signature === undefined || numberAt(bytes, at, SIGNATURE_LENGTH) === signature;
}

/** Reads the record with which `bytes` begin. */
export function fieldsOf<Name extends string>(
  layout: Layout<Name>,
  bytes: Uint8Array,
): Record<Name, number> {
  if (!isAt(layout, bytes, 0)) throw damaged();
  const values = {} as Record<Name, number>;
  for (const name in layout.fields) {
    const field = layout.fields[name];
    values[name] = numberAt(bytes, field.at, field.bytes);
  }
  return values;
}

/** A zip's numbers have their lowest byte first. */
export function numberAt(bytes: Uint8Array, at: number, length: number): number {
  if (at + length > bytes.length) throw damaged();
  let number = 0;
  for (let i = length - 1; i >= 0; i--) number = 256 * number + bytes[at + i]!;
  return number;
}

export function damaged(): Error {
  return new Error("it is damaged");
}
