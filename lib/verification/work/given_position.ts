// The exercise gives every student its Position, so some do not hand it in again.

import { type JavaSource, scan, wordsIn } from "../java/scan.ts";
import POSITION from "./Position.java" with { type: "text" };

/** A Position like the exercise's, if these sources use one and have none. */
export function positionFor(sources: JavaSource[]): JavaSource | undefined {
  const user = sources.find(({ code }) => wordsIn(code).includes("Position"));
  const names = sources.flatMap(({ classes }) => classes);
  if (!user || names.some((name) => /(^|\$)Position$/.test(name))) return undefined;
  return scan("Position.java", (user.prefix && `package ${user.prefix.slice(0, -1)};`) + POSITION);
}
