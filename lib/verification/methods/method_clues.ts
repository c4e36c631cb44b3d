import { codeUsedBy, isStub, type JavaSource, wordsIn } from "../java/scan.ts";
import { type MethodSpec, nameOf } from "./cases/spec.ts";

/** What the student's source says about a method. It helps to name a cause. */
export interface MethodClues {
  /** The method's code, and that of the methods that it uses. */
  code: string;
  /** A static field that it uses and that only `main` sets. */
  setByMain?: string;
}

const STATIC_FIELDS = /\bstatic\s[^;(){}]*;/g;
/** A field with a first value other than 0 or null. */
const FIELD_WITH_VALUE = /[\w$]+\s*=(?!\s*(0|null)\s*[,;])[^,;]*/g;
const BEING_SET = /(?<![\w$])[\w$]+(?=\s*([-+*/]?=[^=]|\+\+|--))/g;

/** Whether a method of one of these names, in any capitals, is more than a stub. */
export function hasRealWork(names: string[], sources: JavaSource[]): boolean {
  return sources.flatMap(({ methods }) => methods)
    .filter(({ name }) => names.some((one) => one.toLowerCase() === name.toLowerCase()))
    .some((method) => !isStub(method));
}

export function cluesOn(spec: MethodSpec, sources: JavaSource[]): MethodClues {
  const code = codeUsedBy(nameOf(spec), sources);
  const used = new Set(wordsIn(code));
  const mainSets = new Set(codeUsedBy("main", sources).match(BEING_SET));
  const othersSet = new Set((code + codeUsedBy("ReadBoardFromFile", sources)).match(BEING_SET));
  const parameters = wordsIn(spec.declaration);
  const emptyFields = sources.flatMap(({ code }) => code.match(STATIC_FIELDS) ?? [])
    .flatMap((line) => wordsIn(line.replace(FIELD_WITH_VALUE, "")));
  const setByMain = emptyFields.find((field) =>
    used.has(field) && mainSets.has(field) && !othersSet.has(field) && !parameters.includes(field)
  );
  return { code, setByMain };
}
