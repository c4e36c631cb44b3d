import { CannotRun } from "../finding.ts";

export const SEND_LESS = "Hand in a zip of only the src folder.";

/** Counts bytes before they are read, so that large work is refused quickly. */
export class Budget {
  readonly #mebibytes: number;
  readonly #what: string;
  #spent = 0;

  /** @param what How its message begins, as in "Its sources are". */
  constructor(mebibytes: number, what: string) {
    this.#mebibytes = mebibytes;
    this.#what = what;
  }

  canSpend(bytes: number): boolean {
    return this.#spent + bytes <= this.#mebibytes * 2 ** 20;
  }

  spend(bytes: number): void {
    if (!this.canSpend(bytes)) {
      const seen = `${this.#what} larger than the limit of ${this.#mebibytes} MiB.`;
      throw new CannotRun(seen, SEND_LESS);
    }
    this.#spent += bytes;
  }
}
