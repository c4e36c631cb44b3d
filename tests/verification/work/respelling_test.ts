// Two sources that Java takes as the same must get the same roles, and show the same methods.

import assert from "node:assert/strict";
import { Random } from "../../../lib/model/random.ts";
import { SIX_METHODS } from "../../../lib/verification/methods/cases/six.ts";
import { METHOD_NAMES } from "../../../lib/verification/method_names.ts";
import { workIn } from "../../../lib/verification/work/work.ts";
import { uploadsOf } from "../../support/entries.ts";
import { zipOf } from "../../support/zip.ts";

const GAPS = [
  " ",
  " ",
  " ",
  "\n",
  "\r\n\t",
  " /* } int MoveWarrior(int a) { */ ",
  ' // "@Test {\n',
];
const ANNOTATIONS = [
  "",
  "@Deprecated",
  '@SuppressWarnings ( { "a;" , ( "{" ) } )',
  "@ a . B ( c = @ D ( 1 ) )",
];
const MARKS = [
  "@Test",
  "@ org . junit . Test ( timeout = ( 9 ) )",
  "@ParameterizedTest @ValueSource ( ints = { 1 , 2 } )",
];
const MODIFIERS = [
  "public static",
  "static public final",
  "private static synchronized",
  "static < T >",
];
const STATEMENTS = [
  "",
  "char c = '{' ;",
  "char c = '\\'' , d = '\"' ;",
  "new Thread ( ) { public void run ( ) { } } ;",
];
const NAMES = METHOD_NAMES.flatMap((name) => [name, name[0]!.toLowerCase() + name.slice(1)]);

/** A program and its tests. Each space in them is a place where Java allows any gap. */
function respelt(random: Random, className: string) {
  const pick = <T>(items: T[]) => items[random.below(items.length)]!;
  const methods = SIX_METHODS.map(({ declaration }, i) => {
    const [, type, list] = /(\S+) \w+\((.*)\)/.exec(declaration)!;
    const parameters = list!.split(", ").filter(Boolean).map((one, n) => {
      const [kind, name] = one.split(" ");
      const named = pick([name, NAMES[(2 * i + n) % NAMES.length]]);
      return `${pick(ANNOTATIONS)} ${pick(["", "final"])} ${kind} ${named}`;
    });
    const own = METHOD_NAMES[i]!;
    const name = pick([own, own, `\\u00${own.charCodeAt(0).toString(16)}${own.slice(1)}`]);
    const [before, after] = type === "String[][]"
      ? pick([[type, ""], ["String [ ]", "[ ]"]])
      : [type, ""];
    const overload = pick(["", `static void ${own} ( Map < String , List < String > > a ) { }`]);
    return `${pick(ANNOTATIONS)} ${pick(MODIFIERS)} ${before} ${name} ( ${
      parameters.join(" , ")
    } ) ` +
      `${after} ${pick(["", "throws java . io . IOException , Error"])} { ${
        pick(STATEMENTS)
      } work ( ) ; } ${overload}`;
  });
  const tests = METHOD_NAMES.map((name, i) => {
    const call = `${className} . ${name} ( )`;
    const helper = pick([
      "",
      `private static int ${pick(NAMES.slice(2 * i, 2 * i + 2))} ( long a ) { return ${call} ; }`,
    ]);
    return `${pick(MARKS)} ${pick(ANNOTATIONS)} void ${pick([`test${i}`, ...NAMES])} ( ${
      pick(["", "int a"])
    } ) ` +
      `{ ${call} ; } ${helper}`;
  });
  const main = "public static void main ( String ... words ) { }";
  return [
    `package a . b ; ${pick(ANNOTATIONS)} public class ${className} { ${main} ${
      methods.join(" ")
    } }`,
    `package a . b ; class Checks { ${tests.join(" ")} }`,
  ].map((text) => text.replace(/ +/g, () => pick(GAPS)));
}

Deno.test("however right work and its tests are written, each file keeps its role", () => {
  for (let seed = 0; seed < 300; seed++) {
    const className = seed % 2 === 0 ? "Main" : "Game";
    const [program, tests] = respelt(new Random(seed), className);
    const own = { [`${className}.java`]: program! };
    const files = { ...seed % 3 === 0 ? { "src.zip": zipOf(own) } : own, "Checks.java": tests! };
    const work = workIn(uploadsOf(files));
    const roles = Object.fromEntries(
      work.files.map(({ path, reason }) => [path.replace("src.zip/", ""), reason]),
    );
    assert.deepEqual(
      roles,
      { [`${className}.java`]: "needed", "Checks.java": "test" },
      `seed ${seed}`,
    );
    const found = new Set(work.choice!.roots[0]!.methods.flatMap(({ ofSix }) => ofSix ?? []));
    assert.deepEqual([...found], METHOD_NAMES, `seed ${seed}`);
    assert.deepEqual([work.choice!.main, work.tests.failure], [`a.b.${className}`, undefined]);
    const marked = work.tests.sources[0]!.methods.filter(({ heading }) => heading.includes("Test"));
    assert.deepEqual(
      marked.map(({ ofSix }) => ofSix),
      new Array(6).fill(undefined),
      `seed ${seed}`,
    );
  }
});
