// What a student's program reached for, and did not get.

export interface Refusal {
  kind:
    | "read"
    | "write"
    | "link"
    | "program"
    | "process"
    | "network"
    | "window"
    | "native"
    | "insides"
    | "disk"
    | "threads"
    // The fence allowed these two, but there was no such file to read, or folder to write in.
    | "missing file"
    | "missing folder";
  /** The path or the program, as the student's code gave it. The other kinds have none. */
  name: string;
}

export type FileUse = "read" | "write";

const KINDS_OF_USE = { read: ["read", "missing file"], write: ["write", "missing folder"] };

/** To look for a file of its own that is not there yet, such as a high score, is no fault. */
export function isOnlyMissing({ kind }: Refusal): boolean {
  return kind === "missing file" || kind === "missing folder";
}

/** The first file that a program could not use in this way. One that was refused goes first. */
export function failedFile(refusals: Refusal[], use: FileUse): Refusal | undefined {
  const files = refusals.filter(({ kind }) => KINDS_OF_USE[use].includes(kind));
  return files.find((file) => !isOnlyMissing(file)) ?? files[0];
}

export function hasKind(refusals: Refusal[], wanted: Refusal["kind"]): boolean {
  return refusals.some(({ kind }) => kind === wanted);
}

/** One file may be refused both to read and to write. */
export function isSameThing(a: Refusal, b: Refusal): boolean {
  return a.name === "" ? a.kind === b.kind : a.name === b.name;
}
