// The words that the text, the JSON and the sheet of marks share.

import type { Finding } from "../finding.ts";

export function messageOf({ seen, cause }: Finding): string {
  return [seen, cause].filter(Boolean).join(" ");
}
