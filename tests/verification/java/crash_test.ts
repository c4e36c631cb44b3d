import assert from "node:assert/strict";
import {
  consoleHint,
  crashExhibit,
  crashIn,
  hintFor,
  mayHaveWantedAnswer,
  nameAndPlace,
} from "../../../lib/verification/java/crash.ts";
import { withoutOurPaths } from "../../../lib/verification/running/temp_paths.ts";

const HEADING = 'Exception in thread "main" java.lang.';
const frame = (place: string) => `\tat ${place}\r\n`;

Deno.test("crashIn() keeps the exception's whole line and the student's first frames", () => {
  const line = `${HEADING}NumberFormatException: ${"long ".repeat(40)}For input string: "#"`;
  const frames = [
    "java.base/java.lang.Integer.parseInt(Integer.java:6)",
    "Main.a(Main.java:1)",
    ...new Array(999).fill("Main.b(Main.java:2)"),
  ];
  const crash = crashIn(`Path: ${line}\r\n${frames.map(frame).join("")}`)!;
  assert.deepEqual(crashExhibit(crash).lines.map((text) => text.trim()), [
    line,
    "at Main.a(Main.java:1)",
    "at Main.b(Main.java:2)",
    "at Main.b(Main.java:2)",
  ]);
  assert.match(hintFor(crash), /A # is not a number/);
  assert.equal(crashIn("Error: no such file\n"), undefined);
});

Deno.test("crashIn() follows an exception to its cause", () => {
  const crash = crashIn(
    `${HEADING}RuntimeException\n${frame("Main.main(Main.java:9)")}` +
      `Caused by: java.io.FileNotFoundException: src/a\n${
        frame("Main.read(Main.java:3)")
      }\t... 1 more`,
  )!;
  assert.deepEqual([crash.lines.length, crash.frames], [2, ["at Main.read(Main.java:3)"]]);
  assert.match(hintFor(crash), /no folder added/);
});

Deno.test("crashIn() names an error that has no frames", () => {
  const crash = crashIn(`Path: ${HEADING}OutOfMemoryError: Java heap space\n`)!;
  assert.equal(nameAndPlace(crash), "OutOfMemoryError");
});

Deno.test("mayHaveWantedAnswer() is false inside the reader", () => {
  const isIn = (method: string) =>
    mayHaveWantedAnswer({ lines: ["NoSuchElementException"], frames: [`at Main.${method}()`] });
  assert.deepEqual([isIn("main"), isIn("ReadBoardFromFile")], [true, false]);
});

Deno.test("hintFor() says nothing where the exception could have another cause", () => {
  const hintOn = (line: string) => hintFor({ lines: [line], frames: [] });
  const pastEnd = (n: number) =>
    `ArrayIndexOutOfBoundsException: Index ${n} out of bounds for length ${n}`;
  assert.match(hintOn(pastEnd(2)), /Indexes run/);
  const others = [
    pastEnd(1),
    "StringIndexOutOfBoundsException: -1",
    "FileNotFoundException: a.txt",
  ];
  assert.deepEqual(others.map(hintOn), ["", "", ""]);
});

Deno.test("consoleHint() is given only for a null in code that uses the console", () => {
  const crashOf = (name: string) => ({ lines: [HEADING + name], frames: [] });
  const code = "System.console().readLine()";
  assert.match(consoleHint(code, crashOf("NullPointerException"))!, /Use a Scanner/);
  assert.equal(consoleHint(code, crashOf("StackOverflowError")), undefined);
  assert.equal(consoleHint("", crashOf("NullPointerException")), undefined);
});

Deno.test("withoutOurPaths() hides where the marker's temporary folder is", () => {
  assert.equal(withoutOurPaths("no /home/a b/obstacle-warrior-1f/9c/board.dat"), "no ./board.dat");
  assert.equal(withoutOurPaths("no C:\\Users\\a b\\obstacle-warrior-1f\\9c\\x"), "no .\\x");
});
