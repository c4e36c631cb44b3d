// A limit on time can pass though no program was slow: on a busy machine, or after Ctrl-Z.

import { cpuUsage } from "node:process";

const BEAT_MS = 200;
/** A longer gap between two beats shows that we were not running. */
const STALL_MS = 1000;
const MAX_TRIES = 4;
const TRIAL_MS = 200;
/** With less than this share of a core, a slow program can look like one that hangs. */
const LEAST_SHARE = 0.4;

/** Works for a moment, and sees how much of a core it gets. End the late program first. */
export function isMachineBusy(): boolean {
  const before = cpuUsage();
  const began = performance.now();
  while (performance.now() - began < TRIAL_MS);
  const { user, system } = cpuUsage(before);
  const workedMs = (user + system) / 1000;
  return workedMs < LEAST_SHARE * (performance.now() - began);
}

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
