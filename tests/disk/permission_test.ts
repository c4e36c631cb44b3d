// Deno asks for a permission only on a real terminal, so these tests have one.

import assert from "node:assert/strict";
import { pause } from "../../lib/terminal/pause.ts";
import { shellCommand } from "../../lib/terminal/shell.ts";
import { SMALL_TEXT } from "../support/boards.ts";
import { DEADLINE_MS, eventually } from "../support/deadline.ts";
import { processTest, Running } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";

const QUESTION = /Allow\? .*> |file path: |exit the game: |key to exit!/g;

/** Types each answer at the next question, Deno's or ours. Gives what Deno asked for. */
async function talk(scratch: Scratch, permissions: string[], args: string[], answers: string[]) {
  const wrap = (words: string[]) => ["script", "-qec", shellCommand(words, false), "/dev/null"];
  const running = new Running(scratch, args, { permissions, wrap });
  for (const [i, answer] of answers.entries()) {
    const isAsked = () => (running.stdout.match(QUESTION)?.length ?? 0) > i;
    await eventually(() => `question ${i + 1} in: ${running.stdout}`, isAsked);
    // Deno throws away what is typed just after its question, and then says nothing.
    const isDenos = running.stdout.endsWith("> ");
    const verdicts = () => running.stdout.match(/Granted|Denied/g)?.length;
    const before = verdicts();
    for (let ms = 250; ms < DEADLINE_MS; ms *= 2) {
      if (isDenos) await pause(ms);
      if (verdicts() !== before) break;
      await running.type(`${answer}\r`);
      if (!isDenos) break;
    }
  }
  const { code, stdout } = await running.ended();
  assert.doesNotMatch(stdout, /Cannot prompt/);
  return { code, stdout, asked: stdout.match(/(?<=Deno requests ).*(?=\.)/g) ?? [] };
}

function terminalTest(name: string, body: (scratch: Scratch) => Promise<void>) {
  processTest(name, body, ["script"]);
}

terminalTest("with no flags, a typed board is played after two questions", async (scratch) => {
  scratch.write("boards/b.dat", SMALL_TEXT);
  const answers = ["y", "y", "../none.dat", "boards/b.dat", "start", "k"];
  const { code, asked } = await talk(scratch, [], [], answers);
  assert.deepEqual(asked, ["read access", 'write access to "."']);
  assert.deepEqual([code, scratch.names()], [0, ["ResultBoard.dat", "boards"]]);
});

terminalTest("after a no, a game shows its results and leaves no file", async (scratch) => {
  for (const [questions, answers] of [[1, ["n", "b.dat"]], [2, ["y", "n"]]] as const) {
    const { code, stdout, asked } = await talk(scratch, [], [], [...answers, "", "start", "k"]);
    assert.equal(asked.length, questions);
    assert.match(stdout, /The warrior made.*cannot write ResultBoard\.dat: .*deno run -RW/s);
    assert.deepEqual([code, scratch.names()], [1, []]);
  }
});

terminalTest("with flags for one folder, Deno asks only about a board outside", async (scratch) => {
  scratch.write("b.dat", SMALL_TEXT);
  const flags = ["-R=.", "-W=."];
  assert.deepEqual((await talk(scratch, flags, [], ["b.dat", "start", "k"])).asked, []);
  const outside = await talk(scratch, flags, [], ["../none.dat", "y", "exit"]);
  assert.deepEqual([outside.code, outside.asked], [0, ["read access"]]);
});

terminalTest("with no flags, the other commands ask once for each kind", async (scratch) => {
  for (const folder of ["work", "new"]) scratch.write(`${folder}/essay.pdf`, "");
  for (const name of ["a.dat", "b.dat"]) scratch.write(name, SMALL_TEXT);
  const questions = {
    "check *.dat": ["read access"],
    "simulate --games=9": ["read access"],
    "generate --output=new/new.dat": ["read access", 'write access to "new/"'],
    "verify work --output=marks": ["run access", "read access", "write access"],
  };
  const [refused, ...others] = await Promise.all([
    talk(scratch, [], ["verify", "work", "--output=no"], ["y", "y", "n"]),
    ...Object.entries(questions).map(([command, wanted]) =>
      talk(scratch, [], command.split(" "), wanted.map(() => "y"))
    ),
  ]);
  assert.deepEqual(others.map(({ asked }) => asked), Object.values(questions));
  assert.match(refused.stdout, /-RW --allow-run/);
  assert.deepEqual(scratch.names(), ["a.dat", "b.dat", "marks", "new", "work"]);
});
