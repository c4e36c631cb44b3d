// Reads just enough of a Java file to tell what it holds, even if it does not compile.

import { asInExercise, METHOD_NAMES, type MethodName } from "../method_names.ts";

export interface JavaMethod {
  /** Its class, without the package. A class inside another is written `Outer$Inner`. */
  owner: string;
  name: string;
  /** Which of the exercise's six it is, in any capitals. A test of one is none of them. */
  ofSix?: MethodName;
  /** All before its body, with its annotations. */
  heading: string;
  /** From its opening brace, which has that place in the code. */
  body: string;
  bodyAt: number;
}

export interface JavaSource {
  /** From the top of the solution, with `/` between folders. */
  path: string;
  text: string;
  /** The text without its comments and strings. Each line keeps its number. */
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
const ANNOTATION = new RegExp(String.raw`@\s*(?!interface\b)${NAME}(\s*\.\s*${NAME})*\s*`, "gu");
/** The word or sign before a name, the name, and its parameters. `throws` and `[]` may follow. */
const METHOD = new RegExp(
  String.raw`(${NAME} |[^\s\p{L}\p{N}_$] ?|^ ?)(${NAME}) ?\(([^()]*)\)[^()=]*$`,
  "u",
);
const MAX_HEADING_LENGTH = 1000;
/** After one of these, a name is that of a constructor. */
const NOT_TYPES = ["", "public", "protected", "private"];
/** Each may be left open, so that a broken file is still read in one pass. */
const NOT_CODE =
  /\/\/.*|\/\*[^]*?(\*\/|$)|"""[^]*?((?<!\\)"""|$)|"[^"\\\n]*(\\.[^"\\\n]*){0,9999}"?|'\\?.\d{0,2}'/g;
/** Java reads `\u004d` as `M`, wherever it stands. */
const ESCAPED_LETTER = /(?<!\\)\\u+([\da-f]{4})/gi;
const TEST_MARK =
  /@\s*(\w+\s*\.\s*)*(\w*Test|TestFactory|TestTemplate|RunWith)\b|\bextends\s+[\w.]*TestCase\b/;
/** These two match code that has lost its white space and its strings. */
const PLAIN_STATEMENT = /^(thrownew[^;]*;|return(-?[\w.]*|new[\w[\]{},]*);)?$/;
const STARTERS_READER = /^String\[]\[]\w+=[{},]+;(\w+\.set[XY]\(\d\);)*return\w+;$/;

export function scan(path: string, text: string): JavaSource {
  const strings: string[] = [];
  const code = text.replace(ESCAPED_LETTER, letterFor).replace(NOT_CODE, (part) => {
    if (part.startsWith('"')) strings.push(part.slice(1, -1).replaceAll("\\\\", "\\"));
    return lineEndsIn(part);
  });
  const bare = withoutAnnotations(code);
  const classes: string[] = [];
  const methods: JavaMethod[] = [];
  let publicClass: string | undefined;
  /** What each open brace begins: a class, a method, or something else. */
  const open: { owner?: string; method?: JavaMethod; at: number }[] = [];
  let from = 0;
  for (const { 0: mark, index: at } of bare.matchAll(/[{};]/g)) {
    const heading = code.slice(from, at);
    const bareHeading = bare.slice(from, at);
    from = at + 1;
    if (mark === "}") {
      const closed = open.pop();
      if (closed?.method) closed.method.body = code.slice(closed.at, at);
    }
    if (mark !== "{") continue;
    // Since Java 21 a method may stand outside any class.
    const owner = open.length === 0 ? "" : open.at(-1)!.owner;
    const className = CLASS.exec(bareHeading)?.[1];
    if (owner === undefined) open.push({ at });
    else if (className) {
      classes.push(owner ? `${owner}$${className}` : className);
      if (!owner && /\bpublic\b/.test(bareHeading)) publicClass ??= className;
      open.push({ owner: classes.at(-1), at });
    } else {
      const method = methodIn(owner, heading, bareHeading, at);
      if (method) methods.push(method);
      open.push({ method, at });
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

function letterFor(_escape: string, digits: string): string {
  return String.fromCharCode(parseInt(digits, 16));
}

function lineEndsIn(text: string): string {
  return ` ${text.replace(/[^\r\n]+/g, "")}`;
}

/** Spaces take their place, so that all else stays where it is. They may hold braces too. */
function withoutAnnotations(code: string): string {
  let bare = "";
  for (const { 0: name, index } of code.matchAll(ANNOTATION)) {
    if (index < bare.length) continue;
    const end = endOfBrackets(code, index + name.length);
    bare += code.slice(bare.length, index) + " ".repeat(end - index);
  }
  return bare + code.slice(bare.length);
}

/** Just after the round brackets that open at `from`, if any do. A `;` is never inside them. */
function endOfBrackets(code: string, from: number): number {
  let depth = 0;
  let at = from;
  while (at < code.length && code[at] !== ";" && (depth > 0 || at === from && code[at] === "(")) {
    if (code[at] === "(") depth++;
    if (code[at] === ")") depth--;
    at++;
  }
  return at;
}

function methodIn(
  owner: string,
  heading: string,
  bareHeading: string,
  bodyAt: number,
): JavaMethod | undefined {
  const words = bareHeading.replace(/\s+/g, " ").slice(-MAX_HEADING_LENGTH);
  const [, before = "", name, parameters] = METHOD.exec(words) ?? [];
  const type = before.trim();
  if (!name || type === "new" || type === ".") return undefined;
  const isTest = hasTestMark(heading) || type === "void" && parameters!.trim() === "";
  const ofSix = isTest || NOT_TYPES.includes(type) ? undefined : asInExercise(name);
  return { owner, name, ofSix, heading, body: "", bodyAt };
}

export function fullName({ prefix, className }: JavaSource): string {
  return prefix + className;
}

/** The full names of all its classes. */
export function fullNamesIn({ prefix, classes }: JavaSource): string[] {
  return classes.map((name) => prefix + name);
}

export function hasMethod({ methods }: JavaSource, wanted: MethodName | "main"): boolean {
  return methods.some(({ name, ofSix }) => wanted === "main" ? name === wanted : ofSix === wanted);
}

export function declaresSix({ methods }: JavaSource): boolean {
  return methods.some(({ ofSix }) => ofSix);
}

/** Each line keeps its number. */
export function withoutComments(text: string): string {
  return text.replace(NOT_CODE, (part) => part.startsWith("/") ? lineEndsIn(part) : part);
}

export function usesJUnit({ code }: JavaSource): boolean {
  return /\b(org\s*\.\s*junit|junit\s*\.\s*framework)\b/.test(code);
}

export function sleeps(code: string): boolean {
  return /\bsleep\s*\(/.test(code);
}

export function hasTestMark(code: string): boolean {
  return TEST_MARK.test(code);
}

/** A class of another package has to be imported. */
export function canSee(user: JavaSource, { prefix }: JavaSource): boolean {
  return user.prefix === prefix || prefix !== "" && user.code.replace(/\s/g, "").includes(prefix);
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
  const spellings = all.filter((one) => one.name === name || one.ofSix === name);
  return codeReachedFrom(spellings.map((one) => one.name).join(" "), all);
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
