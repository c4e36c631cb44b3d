/** Far longer than any test needs. It is here so that a broken program fails and does not hang. */
export const DEADLINE_MS = 90_000;

/** Waits for `work`, but throws once the deadline has passed. */
export async function beforeDeadline<T>(what: () => string, work: Promise<T>, ms = DEADLINE_MS) {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(() => late.reject(new Error(`Gave up waiting for ${what()}`)), ms);
  try {
    return await Promise.race([work, late.promise]);
  } finally {
    clearTimeout(timer);
  }
}

/** Asks again and again until the answer is yes, or the deadline has passed. */
export async function eventually(what: () => string, isTrue: () => boolean, ms = DEADLINE_MS) {
  for (const giveUpAt = Date.now() + ms; !isTrue();) {
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting for ${what()}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}
