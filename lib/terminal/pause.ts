/** Waits for `ms`, which may be infinite, or until `early` has settled. */
export async function pause(ms: number, early?: Promise<unknown>): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = ms === Infinity ? undefined : setTimeout(resolve, Math.ceil(ms));
  early?.then(() => resolve(), () => resolve());
  await promise;
  clearTimeout(timer);
}
