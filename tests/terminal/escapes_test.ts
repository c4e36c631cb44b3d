import assert from "node:assert/strict";
import { STYLES } from "../../lib/terminal/escapes.ts";

/** The relative luminance of a colour of xterm's cube or its greys, as WCAG defines it. */
function luminance(index: number) {
  const levels = [0, 95, 135, 175, 215, 255];
  const [r, g, b] = [36, 6, 1]
    .map((unit) =>
      index >= 232 ? 8 + 10 * (index - 232) : levels[Math.floor((index - 16) / unit) % 6]!
    )
    .map((level) => level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r! + 0.7152 * g! + 0.0722 * b!;
}

Deno.test("every colour has a contrast of 3 with white and black, and text with its own ground", () => {
  const checkContrast = (name: string, a: number, b: number) =>
    assert.ok((Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05) >= 3, name);
  for (const [name, codes] of Object.entries(STYLES)) {
    const [ink, ground] = [...codes.matchAll(/8;5;(\d+)/g)].map(([, index]) =>
      luminance(Number(index))
    );
    if (ink === undefined) continue;
    if (ground !== undefined) checkContrast(name, ink, ground);
    for (const page of [0, 1]) checkContrast(name, ground ?? ink, page);
  }
});
