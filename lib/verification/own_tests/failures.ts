// Puts a test that fails into words that its author can act on.

import type { MethodName } from "../method_names.ts";
import { prefer } from "../prefer.ts";
import { failedFile, isOnlyMissing, type Refusal } from "../refusal.ts";
import type { Gap } from "../verdict.ts";
import type { TestCode } from "./test_code.ts";
import { shortNameOf, shortNamesOf } from "./test_log.ts";
import type { TriedTest } from "./test_record.ts";

const MAX_MESSAGE_LENGTH = 90;
/** Two texts are shown from a little before the first letter that differs. */
const SHOWN_LENGTH = 58;
const LETTERS_BEFORE = 25;
/** For JUnit's message: what it looks like, and its cause. */
const CAUSES: [RegExp, string][] = [
  [
    /expected.*Position[@<].*but was.*Position[@<]/,
    "Position has no equals, so two of them are never equal. Compare getX() and getY().",
  ],
  [
    /expected.*\[L[\w.]+;@.*but was.*\[L[\w.]+;@/,
    "Two arrays are never equal by assertEquals. Use assertArrayEquals.",
  ],
];

/** @param failing The tests of that method which fail on right code. */
export function failureOf(failing: TriedTest[], method: MethodName, code: TestCode): Gap {
  const finished = failing.filter(({ name }) => !code.endsInFail(name));
  if (finished.length === 0) {
    return { tests: shortNamesOf(failing), says: "{ends|end} with fail(), and so can never pass." };
  }
  const test = prefer(finished, ({ calls }) => calls.includes(method))[0]!;
  const slip = test.expectsSlip ? "passes only because your method is wrong. It " : "";
  const where = test.line && `, at ${test.line}`;
  const { says, ...more } = reasonFor(test, code);
  const fails = `${slip}fails on right code${where}. ${says}`;
  return { tests: [shortNameOf(test)], says: fails.trim(), ...more };
}

function reasonFor(test: TriedTest, code: TestCode): Omit<Gap, "tests"> {
  const file = failedFile(test.refusals, "read") ?? failedFile(test.refusals, "write");
  if (file && !test.texts) return lackOf(file, test);
  const cause = CAUSES.find(([looks]) => looks.test(test.message))?.[1];
  if (cause) return { says: cause };
  // Our method may differ from theirs in a way that the exercise allows, such as in its words.
  const forMarker = test.expectsSlip === false
    ? `The test ${shortNameOf(test)} fails on the student's wrong method, and on our right one.`
    : undefined;
  if (test.texts) return { says: "", texts: textLines(...test.texts), forMarker };
  return { says: cutShort(test.message), texts: code.quote(test.line), forMarker };
}

function lackOf(refusal: Refusal, test: TriedTest): Omit<Gap, "tests"> {
  const isOnlyAtHome = !isOnlyMissing(refusal) || refusal.name.startsWith("~");
  const why = isOnlyAtHome ? "is only on its author's computer" : "was not handed in";
  const advice = isOnlyAtHome
    ? "Use a name with no folder."
    : "Hand it in, or let the test make it.";
  const needs = `needs ${refusal.name}, which ${why}.`;
  const forMarker = `The test ${shortNameOf(test)} ${needs}`;
  return { says: `It ${needs} ${advice}`, forMarker, refusal };
}

/** The first line in which two texts differ, with its spaces, and one above the other. */
function textLines(expected: string, actual: string): string[] {
  // The author's line ends are never the fault, unless nothing else differs.
  const plain = [expected, actual].map((text) => text.replaceAll("\r\n", "\n"));
  const [wanted, got] = plain[0] === plain[1] ? [expected, actual] : plain as [string, string];
  let differsAt = 0;
  while (differsAt < wanted.length && wanted[differsAt] === got[differsAt]) differsAt++;
  const lineAt = wanted.slice(0, differsAt).lastIndexOf("\n") + 1;
  const from = Math.max(lineAt, differsAt - LETTERS_BEFORE);
  const shown = (text: string): string => {
    const line = /.*\r?\n?/.exec(text.slice(from))![0];
    return (from > lineAt ? "..." : "") + JSON.stringify(line.slice(0, SHOWN_LENGTH));
  };
  return [`expected: ${shown(wanted)}`, `but was:  ${shown(got)}`];
}

function cutShort(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  return `${message.slice(0, MAX_MESSAGE_LENGTH)}...`;
}
