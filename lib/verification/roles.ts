// What each file that was handed in is for. `work/` gives it a reason, and the role follows.

const ROLE_FOR = {
  "needed": "source",
  "not used": "source",
  "test": "test",
  "data": "data",
  "too much data": "data",
  "newer upload": "replaced",
  "starter": "replaced",
  "copy": "replaced",
  "hidden": "not work",
  "other kind": "not work",
  "old document": "not work",
  // These may hold the six methods or their tests, so a person must look.
  "other version": "set aside",
  "may hold methods": "set aside",
  "not read": "set aside",
  "may hold tests": "set aside",
} as const;

export type Reason = keyof typeof ROLE_FOR;
export type Role = typeof ROLE_FOR[Reason];

export interface WorkFile {
  path: string;
  /** Its path in the marker's folder, from which its place in a run follows. */
  keptAs: string;
  reason: Reason;
  /** Whether a limit, a fault or a link keeps us from reading it. */
  isUnread?: boolean;
  size(): number;
  read(): Uint8Array;
}

/** What a report knows of a file. */
export interface AccountedFile extends Pick<WorkFile, "path" | "reason"> {
  /** Whether the marker's folder gets a copy of it. */
  isCopied: boolean;
}

/** Hidden files and folders hold tools and old copies. `__MACOSX` is macOS's own, in a zip. */
const HIDDEN = /(^|\/)(\.(?!\.?\/)|__MACOSX(\/|$))/;
/** Documents, pictures, films, and what a compiler or the system leaves behind. */
const OTHER_KIND =
  /\.(pdf|docx?|odt|pptx?|xlsx?|png|jpe?g|gif|heic|webp|mp[34]|mov|mkv|webm|class|bin|db|ini)$/i;

export function roleOf({ reason }: Pick<WorkFile, "reason">): Role {
  return ROLE_FOR[reason];
}

export function isHidden(path: string): boolean {
  return HIDDEN.test(path);
}

export function isOtherKind(path: string): boolean {
  return OTHER_KIND.test(path);
}
