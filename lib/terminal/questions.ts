import { readSome } from "../disk/patient_io.ts";
import { mayAskToRead } from "../disk/permission.ts";
import { Failure } from "./failure.ts";
import { print } from "./output.ts";

const NEWLINE = 10;
/** Longer than any path, so that input with no line ends cannot fill the memory. */
const MAX_ANSWER_BYTES = 2 ** 16;

/** Asks a question and returns the answer, trimmed. Tab completes the answer if it `isPath`. */
export type Ask = (question: string, options?: { isPath: boolean }) => Promise<string>;

/** Asks questions: with a line editor on a terminal, and in plain lines anywhere else. */
export async function withQuestions<T>(use: (ask: Ask) => Promise<T>): Promise<T> {
  // The editor makes the terminal raw, and Deno cannot ask for a permission then.
  const hasEditor = Deno.stdout.isTerminal() && canReadKeys() && !mayAskToRead();
  const editor = hasEditor ? new (await import("./line_editor.ts")).LineEditor() : undefined;
  let lastQuestion = "";
  try {
    return await use(async (question, options) => {
      const answer = editor
        ? await editor.ask(question, options?.isPath ?? false)
        : askPlainly(question, question === lastQuestion);
      if (answer === undefined) {
        throw new Failure("the input ended before the question was answered");
      }
      lastQuestion = question;
      return answer.trim();
    });
  } finally {
    editor?.close();
  }
}

/** Shows a prompt, and waits for one key if there is a keyboard. */
export async function waitForKey(prompt: string): Promise<void> {
  const keyboard = canReadKeys() ? await import("./raw_terminal.ts") : undefined;
  print(prompt);
  await keyboard?.withRawTerminal(keyboard.readKeys);
}

/** Some Git Bash windows are terminals that cannot. */
export function canReadKeys(): boolean {
  if (!Deno.stdin.isTerminal()) return false;
  try {
    Deno.stdin.setRaw(true);
    Deno.stdin.setRaw(false);
    return true;
  } catch {
    return false;
  }
}

/** It works on a pipe, unlike `prompt()` and `node:readline`. */
function askPlainly(question: string, isRepeated: boolean): string | undefined {
  // Good answers still get their game, but bad ones might never end.
  if (!print(question) && isRepeated) throw new Failure("nothing reads the questions any more");
  const answer = readLine();
  // A terminal shows the Enter; anywhere else, the next text would join this line.
  if (answer === undefined || !Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) print("\n");
  return answer;
}

/** A byte at a time, so that nothing past the line is taken from whoever reads next. */
function readLine(): string | undefined {
  const line = new Uint8Array(MAX_ANSWER_BYTES);
  for (let length = 0; length < line.length; length++) {
    const hasEnded = readSome(Deno.stdin, line.subarray(length, length + 1)) === null;
    if (hasEnded && length === 0) return undefined;
    if (hasEnded || line[length] === NEWLINE) {
      return new TextDecoder().decode(line.subarray(0, length));
    }
  }
  throw new Failure(`an answer is longer than the limit of ${MAX_ANSWER_BYTES / 1024} KiB`);
}
