// Reads the lines that `Report.java` writes during a run. The student's code cannot write there.

import { readPiece } from "../../disk/read_text.ts";
import type { Refusal } from "../refusal.ts";
import { HOME, withoutOurPaths } from "../running/temp_paths.ts";

/** The fence writes the lines that have `refused`. Our other Java adds keys of its own. */
export interface ReportLine {
  at: number;
  refused?: Refusal["kind"];
  name?: string;
}

const LINE_FEED = 10;

export class ReportFile {
  readonly #path: string;
  readonly #lines: ReportLine[] = [];
  #bytesRead = 0;

  constructor(path: string) {
    this.#path = path;
    Deno.writeTextFileSync(path, "");
  }

  /** The whole lines so far, from the one with that index. */
  lines<Line extends ReportLine>(from = 0): Line[] {
    this.#readOn();
    return this.#lines.slice(from) as Line[];
  }

  refusals(): Refusal[] {
    return this.lines().flatMap((line) => refusalIn(line) ?? []);
  }

  #readOn(): void {
    const unread = Deno.statSync(this.#path).size - this.#bytesRead;
    if (unread === 0) return;
    const bytes = readPiece(this.#path, this.#bytesRead, unread);
    const whole = bytes.subarray(0, bytes.lastIndexOf(LINE_FEED) + 1);
    this.#bytesRead += whole.length;
    const lines = new TextDecoder().decode(whole).split("\n").slice(0, -1);
    for (const line of lines) this.#lines.push(JSON.parse(line));
  }
}

export function refusalIn({ refused, name = "" }: ReportLine): Refusal | undefined {
  return refused && { kind: refused, name: shownName(name) };
}

/** As in `~/Desktop/board.dat`, for a path under the run's home. */
function shownName(name: string): string {
  const path = withoutOurPaths(name);
  return path.startsWith(HOME, 2) ? `~${path.slice(2 + HOME.length)}` : path;
}
