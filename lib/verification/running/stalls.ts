// After Ctrl-Z or a closed lid, every time limit has passed, though no program was slow.

const BEAT_MS = 200;
/** A longer gap between two beats shows that we were not running. */
const STALL_MS = 1000;
const MAX_TRIES = 4;

/** Makes an attempt again if this process stood still during it. */
export async function despiteStalls<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 1; tries < MAX_TRIES; tries++) {
    const { result, hasStalled } = await watched(attempt);
    if (!hasStalled) return result;
  }
  return await attempt();
}

async function watched<T>(attempt: () => Promise<T>): Promise<{ result: T; hasStalled: boolean }> {
  let hasStalled = false;
  let lastBeat = Date.now();
  function beat(): void {
    const now = Date.now();
    hasStalled ||= now - lastBeat > STALL_MS;
    lastBeat = now;
  }
  const timer = setInterval(beat, BEAT_MS);
  try {
    const result = await attempt();
    beat();
    return { result, hasStalled };
  } finally {
    clearInterval(timer);
  }
}
