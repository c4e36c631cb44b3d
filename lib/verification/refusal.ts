// What a student's program reached for, and did not get.

/** Each kind, with the words for what the program wanted to do. Its name follows, if it has one. */
const WISHES = {
  "read": "read",
  "write": "change",
  "link": "use the link",
  "program": "start",
  "process": "touch another process",
  "network": "use the network",
  "window": "open a window or a dialog",
  "native": "use native code",
  "insides": "reach into Java's own insides",
  "disk": "write over 64 MiB",
  "threads": "have over 256 threads at once",
  // The fence allowed these two, but there was no such file to read, or folder to write in.
  "missing file": "read",
  "missing folder": "change",
};

export interface Refusal {
  kind: keyof typeof WISHES;
  /** The path or the program, as the student's code gave it. The other kinds have none. */
  name: string;
}

export type FileUse = "read" | "write";

const KINDS_OF_USE = { read: ["read", "missing file"], write: ["write", "missing folder"] };

export function wishIn({ kind, name }: Refusal): string {
  return `${WISHES[kind]} ${name}`.trim();
}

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
