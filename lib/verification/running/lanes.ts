/** Does the work for each item, with at most `lanes` going at the same time. Keeps the order. */
export async function inLanes<Item, Result>(
  lanes: number,
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  // Wait for every lane, so that an error in one leaves no process running in another.
  for (const ended of await Promise.allSettled(Array.from({ length: lanes }, lane))) {
    if (ended.status === "rejected") throw ended.reason;
  }
  return results;
}
