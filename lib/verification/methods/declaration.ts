import { fail, type Finding, titled } from "../finding.ts";
import { asInExercise } from "../method_names.ts";
import type { MethodSpec } from "./cases/spec.ts";

/** A method as the caller writes it, `static int Name(int, String)`, and the parts of that. */
export interface Declared {
  signature: string;
  isStatic: boolean;
  returns: string;
  name: string;
  types: string;
}

function signatureOf({ declaration }: MethodSpec): string {
  return `static ${declaration.replace(/ \w+(?=[,)])/g, "")}`;
}

/** The solution's method that is most like the one that we want, but is not another of the six. */
export function nearestTo(spec: MethodSpec, signatures: string[]): Declared | undefined {
  const wanted = declared(signatureOf(spec));
  const isAnother = ({ name }: Declared): boolean =>
    (asInExercise(name) ?? wanted.name) !== wanted.name;
  const words = wanted.name.match(/[A-Z][a-z]{2,}/g)!.map((word) => word.toLowerCase());
  const likeness = ({ name, returns, types, isStatic }: Declared): number =>
    words.filter((word) => name.toLowerCase().includes(word)).length / words.length +
    (isStatic && returns === wanted.returns && types === wanted.types ? 0.5 : 0) +
    (name === wanted.name ? 1 : 0);
  return signatures.map(declared)
    .filter((one) => !isAnother(one) && likeness(one) >= 0.5)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** The finding on a method that is missing, or declared in another way. */
export function notFound(spec: MethodSpec, nearest: Declared | undefined): Finding {
  const write = titled("Write:", [`public static ${spec.declaration}`]);
  if (!nearest) return fail("There is no method of this name.", "", write);
  const wanted = declared(signatureOf(spec));
  const hasOtherCapitals = asInExercise(nearest.name) === wanted.name;
  const differences = [
    nearest.name !== wanted.name &&
    (hasOtherCapitals ? "has other capital letters in its name" : `is named ${nearest.name}`),
    !nearest.isStatic && "is not static",
    nearest.returns !== wanted.returns && `returns ${nearest.returns}, not ${wanted.returns}`,
    nearest.types !== wanted.types && `takes ${nearest.types}, not ${wanted.types}`,
  ];
  return fail(
    `It ${differences.filter(Boolean).join(", and ")}, so a unit test cannot call it.`,
    "",
    write,
    titled("It has:", [nearest.signature]),
  );
}

function declared(signature: string): Declared {
  const [, isStatic, returns = "", name = "", types = ""] =
    /^(static )?(\S*) (.*)(\(.*)/.exec(signature) ?? [];
  return { signature, isStatic: !!isStatic, returns, name, types };
}
