import type { DirectionSource } from "./directions.ts";

export class OutOfDirections extends Error {}

/** Draws that were given rather than random, such as the log of a student's own program. */
export class ListedDirections {
  readonly #draws: Uint8Array;
  #used = 0;

  constructor(draws: Uint8Array) {
    this.#draws = draws;
  }

  get unused(): number {
    return this.#draws.length - this.#used;
  }

  readonly next: DirectionSource = () => {
    if (this.unused === 0) throw new OutOfDirections("the directions ran out before the Exit");
    return this.#draws[this.#used++]!;
  };
}
