// Reads just enough of a Java file to tell what it holds, even if it does not compile.

import { asInExercise, METHOD_NAMES } from "../method_names.ts";

export interface JavaMethod {
  /** Its class, without the package. A class inside another is written `Outer$Inner`. */
  owner: string;
  name: string;
  /** All before its body, with its annotations. */
  heading: string;
  body: string;
}

/** Where one of the six stands in a text. */
export interface SixMethod {
  /** In the exercise's own spelling. */
  name: string;
  returns: string;
  parameters: string[];
  /** Just after its opening brace. */
  bodyAt: number;
  /** The code from there to its closing brace, with a space for each letter that is not code. */
  body: string;
}

export interface JavaSource {
  /** From the top of the solution, with `/` between folders. */
  path: string;
  text: string;
  /** The text without its comments and strings. */
  code: string;
  /** What stands between the quotes of each of its strings. */
  strings: string[];
  /** Its package and a dot, or nothing. */
  prefix: string;
  /** The class that the file must be named for. */
  className: string;
  classes: string[];
  methods: JavaMethod[];
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;
const WORD = new RegExp(NAME, "gu");
const PACKAGE = new RegExp(String.raw`\bpackage\s+(${NAME}(?:\s*\.\s*${NAME})*)\s*;`, "u");
const CLASS = new RegExp(String.raw`(?<!\.)\b(?:class|enum|interface|record)\s+(${NAME})`, "u");
const METHOD = new RegExp(String.raw`^[^=(]*[\s>\]](${NAME})\s*\(`, "u");
const ANNOTATION = /@(?!interface\b)[\w.]+\s*(\([^()]*\))?/g;
/** Each may be left open, so that a broken file is still read in one pass. */
const NOT_CODE =
  /\/\/.*|\/\*[^]*?(\*\/|$)|"""(\\[^]|[^])*?("""|$)|"([^"\\\n]|\\.)*"?|'([^'\\\n]|\\.)*'?/g;
const ONE_OF_SIX = new RegExp(
  String.raw`\b(void\s+)?(?:${METHOD_NAMES.join("|")})\s*\(([^()]*)\)[\w\s,.]*\{`,
  "gi",
);
const TYPE_AT_END = /(\w+|>)(\s*\[\s*\])*\s*$/;
const MAX_TYPE_LENGTH = 200;
/** After these, the name is that of a class. */
const NOT_TYPES = ["new", "public", "protected", "private", "record"];
/** These two match code that has lost its white space and its strings. */
const PLAIN_STATEMENT = /^(thrownew[^;]*;|return(-?[\w.]*|new[\w[\]{},]*);)?$/;
const STARTERS_READER = /^String\[]\[]\w+=[{},]+;(\w+\.set[XY]\(\d\);)*return\w+;$/;

export function scan(path: string, text: string): JavaSource {
  const strings: string[] = [];
  const code = text.replace(NOT_CODE, (part) => {
    if (part.startsWith('"')) strings.push(part.slice(1, -1).replaceAll("\\\\", "\\"));
    return " ";
  });
  const classes: string[] = [];
  const methods: JavaMethod[] = [];
  let publicClass: string | undefined;
  /** What each open brace begins: a class, a method, or something else. */
  const open: { owner?: string; method?: JavaMethod; at: number }[] = [];
  let from = 0;
  for (const { 0: mark, index: at } of code.matchAll(/[{};]/g)) {
    const wholeHeading = code.slice(from, at);
    const heading = wholeHeading.replace(ANNOTATION, " ");
    from = at + 1;
    if (mark === "}") {
      const closed = open.pop();
      if (closed?.method) closed.method.body = code.slice(closed.at, at);
    }
    if (mark !== "{") continue;
    // Since Java 21 a method may stand outside any class.
    const owner = open.length === 0 ? "" : open.at(-1)!.owner;
    const className = CLASS.exec(heading)?.[1];
    const methodName = METHOD.exec(heading)?.[1];
    if (owner === undefined || !className && !methodName) open.push({ at });
    else if (className) {
      classes.push(owner ? `${owner}$${className}` : className);
      if (!owner && /\bpublic\b/.test(heading)) publicClass ??= className;
      open.push({ owner: classes.at(-1), at });
    } else {
      methods.push({ owner, name: methodName!, heading: wholeHeading, body: "" });
      open.push({ method: methods.at(-1), at });
    }
  }

  // `Main-1.java` is a copy of `Main.java`.
  const fromFile = wordsIn(fileStem(path))[0] ?? "Main";
  const loose = methods.filter(({ owner }) => owner === "");
  const className = publicClass ?? (loose.length > 0 ? fromFile : undefined) ??
    [fromFile, "Main"].find((name) => classes.includes(name)) ?? classes[0] ?? fromFile;
  for (const method of loose) method.owner = className;
  const prefix = PACKAGE.exec(code)?.[1]?.replace(/\s/g, "").concat(".") ?? "";
  const all = [...new Set([className, ...classes])];
  return { path, text, code, strings, prefix, className, classes: all, methods };
}

export function fullName({ prefix, className }: JavaSource): string {
  return prefix + className;
}

/** The full names of all its classes. */
export function fullNamesIn({ prefix, classes }: JavaSource): string[] {
  return classes.map((name) => prefix + name);
}

export function hasMethod({ methods }: JavaSource, wanted: string): boolean {
  return methods.some(({ name }) => asInExercise(name) === wanted);
}

/** How many of the six it declares, in any capitals. `void moveWarrior()` is only a test of one. */
export function countOfSix(text: string): number {
  const headings = [...text.matchAll(ONE_OF_SIX)];
  return headings.filter(([, isVoid, types]) => !isVoid || types!.trim()).length;
}

export function sixMethodsIn(text: string): SixMethod[] {
  // Each letter becomes a space, so that a place in the code is the same place in the text.
  const code = text.replace(NOT_CODE, (part) => " ".repeat(part.length));
  return [...code.matchAll(ONE_OF_SIX)].flatMap(({ 0: heading, 1: isVoid, 2: types, index }) => {
    const name = METHOD_NAMES.find((one) => heading.toLowerCase().includes(one.toLowerCase()))!;
    const before = code.slice(Math.max(0, index - MAX_TYPE_LENGTH), index);
    const returns = isVoid ? "void" : TYPE_AT_END.exec(before)?.[0].replace(/\s/g, "");
    const isTest = isVoid && !types!.trim();
    if (isTest || !returns || NOT_TYPES.includes(returns)) return [];
    const bodyAt = index + heading.length;
    const body = untilClosed(code.slice(bodyAt));
    return { name, returns, parameters: parametersIn(types!), bodyAt, body };
  });
}

function untilClosed(code: string): string {
  let depth = 1;
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth === 0) return code.slice(0, index);
  }
  return code;
}

/** Each letter stays in its place, and on its line. */
export function withoutComments(text: string): string {
  return text.replace(NOT_CODE, (part) => part.startsWith("/") ? blanked(part) : part);
}

export function blanked(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}

function parametersIn(list: string): string[] {
  const declarations = list.replace(/<[^<>]*>/g, " ").split(",");
  return declarations.flatMap((declaration) => wordsIn(declaration).slice(-1));
}

export function declaresSix(text: string): boolean {
  return countOfSix(text) > 0;
}

export function usesJUnit({ code }: JavaSource): boolean {
  return /\b(org\.junit|junit\.framework)\b/.test(code);
}

export function sleeps(code: string): boolean {
  return /\bsleep\s*\(/.test(code);
}

export function hasTestMark(code: string): boolean {
  return /@(\w+\.)*(\w*Test|TestFactory|RunWith)\b|\bextends\s+TestCase\b/.test(code);
}

/** A class of another package has to be imported. */
export function canSee(user: JavaSource, { prefix }: JavaSource): boolean {
  return user.prefix === prefix || prefix !== "" && user.code.includes(prefix);
}

export function isStub({ body }: JavaMethod): boolean {
  const code = body.slice(1).replace(/\s/g, "");
  return PLAIN_STATEMENT.test(code) || STARTERS_READER.test(code);
}

export function isStarter(source: JavaSource): boolean {
  return METHOD_NAMES.every((name) => hasMethod(source, name)) && source.methods.every(isStub);
}

/** A file's name without its folder and its ending, which may be `.java.txt`. */
export function fileStem(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/(\.java)?\.[^.]*$/i, "");
}

export function wordsIn(code: string): string[] {
  return code.match(WORD) ?? [];
}

/** The code of the methods of that name, and of every method that they use. */
export function codeUsedBy(name: string, sources: JavaSource[]): string {
  const all = sources.flatMap(({ methods }) => methods);
  const spellings = all.map((one) => one.name).filter((one) => asInExercise(one) === name);
  return codeReachedFrom(spellings.join(" "), all);
}

/** The code of those of `methods` that a piece of code uses, itself or through others. */
export function codeReachedFrom(code: string, methods: JavaMethod[]): string {
  const byName = Map.groupBy(methods, ({ name }) => name);
  const bodies: string[] = [];
  const words = new Set(wordsIn(code));
  // A loop over a set also visits what is added to it on the way.
  for (const word of words) {
    for (const { body } of byName.get(word) ?? []) {
      bodies.push(body);
      for (const used of wordsIn(body)) words.add(used);
    }
  }
  return bodies.join("\n");
}
