import { jsonLine } from "../terminal/json.ts";
import type { Odds } from "./odds.ts";

export interface RunFacts {
  file: string | null;
  seed: number;
  partial: boolean;
  elapsedMs: number;
}

/** There are no odds if no game finished. */
export function oddsJson(
  { file, seed, partial, elapsedMs }: RunFacts,
  odds: Odds | undefined,
): string {
  return jsonLine({
    file,
    seed,
    games: odds?.games ?? 0,
    partial,
    elapsedMs,
    moves: odds?.moves ?? null,
    score: odds?.score ?? null,
    belowZeroRate: odds?.belowZeroRate ?? null,
    // JSON writes the infinite end of a tail as null.
    scoreHistogram: odds?.scoreBins ?? [],
    best: odds?.best ?? null,
    worst: odds?.worst ?? null,
    obstacles: odds?.obstacles ?? [],
  });
}
