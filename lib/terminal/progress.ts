import { ERASE_REST_OF_LINE } from "./escapes.ts";
import { printToStandardError, terminalSize } from "./output.ts";

const QUIET_MS = 1000;
const REFRESH_MS = 100;

/** A line that shows how far long work has come: after its first second, and on a terminal only. */
export class ProgressLine {
  #dueAt = Deno.stderr.isTerminal() ? performance.now() + QUIET_MS : Infinity;
  #isShown = false;

  /** Cheap to call often: `describe` runs only when it is time to draw the line. */
  update(describe: (width: number) => string): void {
    if (performance.now() < this.#dueAt) return;
    this.#dueAt = performance.now() + REFRESH_MS;
    this.#isShown = true;
    // A line that wrapped could not be drawn over.
    const width = terminalSize().columns - 1;
    printToStandardError(`\r${describe(width).slice(0, width)}${ERASE_REST_OF_LINE}`);
  }

  clear(): void {
    if (this.#isShown) printToStandardError(`\r${ERASE_REST_OF_LINE}`);
  }
}

/** Shows a progress line for as long as `work` takes. */
export async function withProgress<T>(
  work: Promise<T>,
  describe: (width: number) => string,
  progress: ProgressLine = new ProgressLine(),
): Promise<T> {
  const timer = setInterval(() => progress.update(describe), 1.25 * REFRESH_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    progress.clear();
  }
}
