// How much runs at once. A program is timed, so it must not have to share a core with another.

/** A JVM at its limits: its heap, the stacks of its threads, and Java's own needs. */
const BYTES_FOR_A_SLOT = 768 * 2 ** 20;
/** The rest is the marker's own. */
const SHARE_OF_MEMORY = 0.75;

export class Pool {
  #size: number;
  #taken = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  /** Leaves no more slots than a machine with that much memory can fill. */
  fitInto(memoryBytes: number): void {
    const slots = Math.floor(SHARE_OF_MEMORY * memoryBytes / BYTES_FOR_A_SLOT);
    if (slots < this.#size) this.#size = Math.max(1, slots);
  }

  /** Waits for a free slot, in the order of asking. `work` must not wait for a second one. */
  async withSlot<T>(work: () => Promise<T>): Promise<T> {
    await new Promise<void>((resolve) => {
      this.#waiting.push(resolve);
      this.#handOut();
    });
    try {
      return await work();
    } finally {
      this.#taken--;
      this.#handOut();
    }
  }

  /** Works on as many items at once as could each have a slot. The results keep their order. */
  async sideBySide<Item, Result>(
    items: Item[],
    work: (item: Item, index: number) => Promise<Result>,
  ): Promise<Result[]> {
    const results: Result[] = [];
    const queue = items.entries();
    const lane = async (): Promise<void> => {
      for (const [index, item] of queue) results[index] = await work(item, index);
    };
    // Wait for every lane, so that an error in one leaves no process running in another.
    for (const ended of await Promise.allSettled(Array.from({ length: this.#size }, lane))) {
      if (ended.status === "rejected") throw ended.reason;
    }
    return results;
  }

  #handOut(): void {
    while (this.#taken < this.#size && this.#waiting.length > 0) {
      this.#taken++;
      this.#waiting.shift()!();
    }
  }
}

/** Every child process takes one of its slots before its clock starts. */
export const POOL: Pool = new Pool(navigator.hardwareConcurrency);
