// Chooses the student's tests. Nothing here changes which sources earn the methods' points.

import { listed } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { fullName, hasTestMark, isStub, type JavaSource, usesJUnit } from "../java/scan.ts";
import { METHOD_NAMES } from "../method_names.ts";
import { prefer } from "../prefer.ts";
import { type Choice, isNamedForClass, tieOfClass, withoutCopies } from "./choose.ts";

export interface ChosenTests {
  /** One for each class. A source of the program is among them if it holds tests too. */
  sources: JavaSource[];
  /** Why a person must mark them. */
  failure?: CannotRun;
}

/** @param unopened The paths of files that may hold tests, and that we cannot compile. */
export function chooseTests(
  tests: JavaSource[],
  choice: Choice | undefined,
  unopened: string[],
): ChosenTests {
  const { needed = [], placed = [] } = choice ?? {};
  const versionsByClass = [...Map.groupBy(tests, fullName).values()].map(bestVersions);
  const sources = [...versionsByClass.flat(), ...needed.filter(isMarked)];
  const tie = [...Map.groupBy(new Set([...sources, ...placed]), fullName).values()]
    .find(({ length }) => length > 1);
  if (tie) return { sources, failure: tieOfClass(tie) };
  if (sources.some(isMarked)) return { sources };
  if (unopened.length > 0) {
    const seen = `They may be in ${listed(unopened)}, which we cannot compile.`;
    return { sources, failure: new CannotRun(seen, "Hand in each test as a plain .java file.") };
  }

  const homeMade = [...sources, ...placed].filter(({ className }) => isNamedLikeTest(className));
  if (homeMade.length === 0 || sources.some(usesJUnit)) return { sources };
  const seen = `There is no JUnit test in ${listed(homeMade.map(({ path }) => path))}.`;
  return { sources, failure: new CannotRun(seen, "Each test needs @Test on the line above.") };
}

function isMarked({ code }: JavaSource): boolean {
  return hasTestMark(code);
}

function bestVersions(versions: JavaSource[]): JavaSource[] {
  return withoutCopies(prefer(versions, (test) => !isAsGiven(test), isNamedForClass));
}

/** The exercise gives one whole test, and an empty one for each of the other methods. */
function isAsGiven({ methods }: JavaSource): boolean {
  return methods.filter(isStub).length >= METHOD_NAMES.length - 1;
}

function isNamedLikeTest(className: string): boolean {
  return /Test|^test/.test(className);
}
