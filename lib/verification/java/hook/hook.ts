// Changes a copy of a source, so that each of the six methods begins with a call to `Hook.java`.
// No line is added, so the numbers in a stack trace stay true.

import { type JavaSource, scan, type SixMethod, sixMethodsIn } from "../scan.ts";
import Follower from "./Follower.java" with { type: "text" };
import Hook from "./Hook.java" with { type: "text" };
import Positions from "./Positions.java" with { type: "text" };

export const HOOK_SOURCES: Record<string, string> = { Follower, Hook, Positions };
/** What javac needs beside a source that has hooks. */
export const HOOK_SOURCE: JavaSource = scan("Hook.java", Hook);
/** A student's own call to the hook lacks this, so it learns nothing. */
export const HOOK_KEY: string = crypto.randomUUID();

const HOOK = "verifier.Hook";
const NEW_RANDOM = /\bnew +(java\.util\.)?Random *\( *\)(?!\s*\{)/g;
/** A `return` in a lambda or an inner class is not the method's own. */
const MAY_HOLD_OTHER_METHOD = /->\s*\{|\bnew\b[^;]*\)\s*\{|\bclass\b/;
const MATH_RANDOM = /(?<![\w.])Math\.random *\( *\)/g;

export function withHooks(text: string): string {
  let hooked = text;
  // From the end, so that the places of the others stay as they are.
  for (const method of sixMethodsIn(text).toReversed()) {
    hooked = hooked.slice(0, method.bodyAt) + hookFor(method) + hooked.slice(method.bodyAt);
  }
  return hooked;
}

/** The hook is at the top of a method, so it cannot see by itself which direction was drawn. */
export function withDrawsKept(text: string): string {
  const method = sixMethodsIn(text).find(({ name, returns, parameters }) =>
    name === "GenerateDirection" && returns === "int" && parameters.length === 0
  );
  if (!method || MAY_HOLD_OTHER_METHOD.test(method.body)) return text;
  let kept = text;
  for (const { 0: word, index } of [...method.body.matchAll(/\breturn\b/g)].toReversed()) {
    const at = method.bodyAt + index + word.length;
    kept = `${kept.slice(0, at)} ${HOOK}.lastDraw =${kept.slice(at)}`;
  }
  return kept;
}

/** Chance must not decide a point, so the usual sources of it get a seed. */
export function withSeededChance(text: string, hasOwnRandom: boolean): string {
  const seeded = text.replace(MATH_RANDOM, `${HOOK}.CHANCE.nextDouble()`);
  return hasOwnRandom ? seeded : seeded.replace(NEW_RANDOM, `${HOOK}.CHANCE`);
}

function hookFor({ name, returns, parameters }: SixMethod): string {
  const values = `new Object[] {${parameters.join(", ")}}`;
  const enter = `${HOOK}.enter("${HOOK_KEY}", "${name}", "${returns}", ${values})`;
  const answer = returns === "void" ? "" : `${HOOK}.typed(answer$)`;
  return ` { Object answer$ = ${enter}; if (answer$ != ${HOOK}.GO_ON) return ${answer}; }`;
}
