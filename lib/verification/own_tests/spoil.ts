// Changes a copy of a source, so that each of the six methods can be switched to do nothing. No
// line is added, so the numbers in JUnit's and javac's messages stay true.

import { type JavaSource, sixMethodsIn } from "../java/scan.ts";

const SPOILER = "testrunner.Spoiler";
/** A test may expect either answer, or only a number from 0 to 7, so these get two values. */
const TWO_WAYS = ["WriteBoardToFile", "GenerateDirection", "MoveWarrior"];
const NEW_RANDOM = /\bnew +(java\.util\.)?Random *\( *\)(?!\s*\{)/g;
const MATH_RANDOM = /(?<![\w.])Math\.random *\( *\)/g;

export function waysToSpoil(method: string): number[] {
  return TWO_WAYS.includes(method) ? [0, 1] : [0];
}

export function withSwitches(source: JavaSource): JavaSource {
  let { text } = source;
  // From the end, so that the places of the others stay as they are.
  for (const { name, returns, bodyAt } of sixMethodsIn(text).toReversed()) {
    const added = ` if (${SPOILER}.spoils("${name}")) return ${valueOf(name, returns)};`;
    text = text.slice(0, bodyAt) + added + text.slice(bodyAt);
  }
  return { ...source, text };
}

/** Chance must not decide a point, so the usual sources of it get a seed. */
export function withSeededChance(source: JavaSource, hasOwnRandom: boolean): JavaSource {
  const text = source.text.replace(MATH_RANDOM, `${SPOILER}.random().nextDouble()`);
  return { ...source, text: hasOwnRandom ? text : text.replace(NEW_RANDOM, `${SPOILER}.random()`) };
}

/** A student may have given a method another type than the exercise does. */
function valueOf(method: string, returns: string): string {
  const number = method === "GenerateDirection" ? `8 * ${SPOILER}.way()` : "999";
  switch (returns) {
    case "void":
      return "";
    case "boolean":
    case "Boolean":
      return `${SPOILER}.way() == 0`;
    case "Integer":
      return number;
    case "byte":
    case "char":
    case "short":
    case "int":
    case "long":
    case "float":
    case "double":
      return `(${returns}) (${number})`;
    case "String":
      return '""';
    case "String[][]":
      return 'new String[][] {{"#"}}';
    default:
      return "null";
  }
}
