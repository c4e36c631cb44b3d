// Chooses the student's tests. Nothing here changes which sources earn the methods' points.

import { listed } from "../../terminal/text.ts";
import { CannotRun } from "../finding.ts";
import { fullName, hasTestMark, isStub, type JavaSource } from "../java/scan.ts";
import { METHOD_NAMES } from "../method_names.ts";
import { prefer } from "../prefer.ts";
import { type Choice, isNamedForClass, tieOfClass, withoutCopies } from "./choose.ts";

export interface ChosenTests {
  /** One for each class. A source of the program is among them if it holds tests too. */
  sources: JavaSource[];
  /** Why a person must mark them. */
  failure?: CannotRun;
}

export function chooseTests(tests: JavaSource[], choice: Choice | undefined): ChosenTests {
  const { needed = [], placed = [] } = choice ?? {};
  const versionsByClass = [...Map.groupBy(tests, fullName).values()].map(bestVersions);
  const sources = [...versionsByClass.flat(), ...needed.filter(hasTestMark)];
  const tie = [...Map.groupBy(new Set([...sources, ...placed]), fullName).values()]
    .find(({ length }) => length > 1);
  if (tie) return { sources, failure: tieOfClass(tie) };
  if (sources.some(hasTestMark)) return { sources };

  const homeMade = [...sources, ...placed].filter(({ className }) => isNamedLikeTest(className));
  if (homeMade.length === 0) return { sources };
  const seen = `There is no JUnit test in ${listed(homeMade.map(({ path }) => path))}.`;
  return { sources, failure: new CannotRun(seen, "") };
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
