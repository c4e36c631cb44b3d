// What the source of a student's tests shows.

import { codeReachedFrom, hasTestMark, type JavaMethod, type JavaSource } from "../java/scan.ts";
import { prefer } from "../prefer.ts";

const CHECK = /\bassert\w*\b(?!\s*=)|\b(fail|checkThat|expect\w*)\s*\(|\bthrow\b/;
/** It cannot fail, so it checks nothing. */
const EMPTY_CHECK = /\bassert(True\s*\([\s,]*true|False\s*\([\s,]*false)[\s,]*\)/g;
const EXPECTS_EXCEPTION = /\bexpected\s*=/;
/** As an IDE ends each test that it generates. After a `try`, the test may have returned. */
const ENDS_IN_FAIL = /[{;]\s*([\w.]+\.)?fail\s*\([^;]*\)\s*;\s*$/;
const CLOCK = /\b(currentTimeMillis|nanoTime|now)\s*\(/;
const MAY_LEAVE_EARLY = /\breturn\b/;
const LOOKS_LIKE_TEST = /\bvoid\s+\S+\s*\(\s*\)/;
const RUNS_AFTER_EACH = /@[\w.\s]*\bAfter(Each)?\b/;
const ANNOTATION_OF_JUNIT = /@(\w+\.)*(Before|After|Override)/;

/** A test is named as in `game.MainTest#moves`. */
export class TestCode {
  readonly #sources: JavaSource[];
  readonly #tests: { owner: string; method: JavaMethod }[];
  readonly #helpers: JavaMethod[];

  constructor(tests: JavaSource[], program: JavaSource[]) {
    this.#sources = tests;
    this.#tests = tests.flatMap(({ prefix, methods }) =>
      methods.map((method) => ({ owner: prefix + method.owner, method }))
    );
    const ofProgram = program.flatMap(({ methods }) => methods);
    const all = new Set([...ofProgram, ...tests.flatMap(({ methods }) => methods)]);
    // What the code under test throws is not the test's own check.
    const underTest = ofProgram.filter(({ name, ofSix }) => ofSix || name === "main");
    this.#helpers = [...all].filter((method) => !underTest.includes(method));
  }

  /** One whose source we cannot find is taken to check. */
  checksSomething(test: string): boolean {
    const methods = this.#methodsOf(test);
    const after = this.#methodsInClass(test.split("#")[0]!)
      .filter(({ heading }) => RUNS_AFTER_EACH.test(heading));
    return methods.length === 0 ||
      [...methods, ...after].some((method) =>
        EXPECTS_EXCEPTION.test(method.heading) ||
        CHECK.test(this.#codeOf(method).replace(EMPTY_CHECK, ""))
      );
  }

  endsInFail(test: string): boolean {
    return this.#methodsOf(test).some(({ heading, body }) =>
      ENDS_IN_FAIL.test(body) && !MAY_LEAVE_EARLY.test(body) && !EXPECTS_EXCEPTION.test(heading)
    );
  }

  hasCatch(test: string): boolean {
    return this.#methodsOf(test).some((method) => /\bcatch\b/.test(this.#codeOf(method)));
  }

  readsClock(test: string): boolean {
    return this.#methodsOf(test).some((method) => CLOCK.test(this.#codeOf(method)));
  }

  /** The line at a place such as `MainTest.java:12`, if there is one. */
  quote(place: string): string[] {
    const [file, line] = place.split(":");
    const source = this.#sources.find(({ className }) => `${className}.java` === file);
    const text = source?.text.split(/\r\n?|\n/)[Number(line) - 1];
    return text ? [text.trim()] : [];
  }

  /** Whether it has a call of the method, though it may never have come to it. */
  mentions(test: string, method: string): boolean {
    const isClass = !test.includes("#");
    const methods = isClass ? this.#methodsInClass(test) : this.#methodsOf(test);
    return methods.some((one) => this.#hasCall(one, method));
  }

  /** The names of the methods that call it and look like tests, but have no `@Test`. */
  unmarked(method: string): string[] {
    const bodies = this.#tests.map((test) => test.method.body).join("\n");
    const isHelper = ({ name }: JavaMethod): boolean => bodies.includes(` ${name}(`);
    const hasNoMark = ({ heading }: JavaMethod): boolean =>
      LOOKS_LIKE_TEST.test(heading) && !hasTestMark(heading) && !ANNOTATION_OF_JUNIT.test(heading);
    return this.#callersOf(method).filter((one) => hasNoMark(one) && !isHelper(one))
      .map(({ name }) => name);
  }

  /** The names of the methods that call it, and have `@Test`. */
  marked(method: string): string[] {
    const tests = this.#callersOf(method).filter(({ heading }) => hasTestMark(heading));
    return tests.map(({ name }) => name);
  }

  #callersOf(method: string): JavaMethod[] {
    return this.#tests.map((test) => test.method).filter((one) => this.#hasCall(one, method));
  }

  #hasCall(caller: JavaMethod, method: string): boolean {
    return new RegExp(String.raw`\b${method}\b`, "i").test(this.#codeOf(caller));
  }

  #codeOf({ body }: JavaMethod): string {
    return `${body}\n${codeReachedFrom(body, this.#helpers)}`;
  }

  /** A test may be inherited from another class. */
  #methodsOf(test: string): JavaMethod[] {
    const [className, name] = test.split("#");
    const named = this.#tests.filter(({ method }) => method.name === name);
    return prefer(named, ({ owner }) => owner === className).map(({ method }) => method);
  }

  #methodsInClass(className: string): JavaMethod[] {
    return this.#tests.filter(({ owner }) => owner === className).map(({ method }) => method);
  }
}
