import { fail, type Finding, titled } from "../finding.ts";
import { type MethodSpec, nameOf } from "./spec.ts";

/** The declaration as the caller writes it: `static int Name(int, String)`. */
export function signatureOf({ declaration }: MethodSpec): string {
  return `static ${declaration.replace(/ \w+(?=[,)])/g, "")}`;
}

/**
 * The finding on a method that is missing, or declared in another way.
 *
 * @param declared The signatures of the solution's methods, without the other five.
 */
export function notFound(spec: MethodSpec, declared: string[]): Finding {
  const name = nameOf(spec);
  const nameIn = (signature: string): string => signature.replace(/^[^(]* |\(.*/g, "");
  const typesIn = (signature: string): string => signature.replace(/[^ (]+\(/, "(");
  const words = name.match(/[A-Z][a-z]{2,}/g)!.map((word) => word.toLowerCase());
  const likeness = (signature: string): number =>
    words.filter((word) => nameIn(signature).toLowerCase().includes(word)).length / words.length +
    (typesIn(signature) === typesIn(signatureOf(spec)) ? 0.5 : 0) +
    (nameIn(signature) === name ? 1 : 0);
  const [nearest] = declared.filter((signature) => likeness(signature) >= 0.5)
    .sort((a, b) => likeness(b) - likeness(a));
  return fail(
    nearest && nameIn(nearest) === name
      ? "It is not declared as the exercise asks."
      : "There is no method of this name.",
    "A unit test needs the same name, capital letters and types.",
    titled("Write:", [`public static ${spec.declaration}`]),
    titled("The nearest that it has:", nearest ? [nearest] : []),
  );
}
