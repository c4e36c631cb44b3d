import { Failure } from "./failure.ts";
import { print } from "./output.ts";

const NEWLINE = 10;
/** Longer than any path, so that input with no line ends cannot fill the memory. */
const MAX_ANSWER_BYTES = 2 ** 16;

/** Prints a question and returns the answer, trimmed. It works on a pipe, unlike `prompt()`. */
export function ask(question: string): string {
  print(question);
  const answer = readLine();
  // A terminal echoes the Enter; anywhere else, the next line would run on.
  if (answer === undefined || !Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) print("\n");
  if (answer === undefined) throw new Failure("the input ended before the question was answered");
  return answer.trim();
}

/** A byte at a time, so that nothing past the line is taken from whoever reads next. */
function readLine(): string | undefined {
  const line = new Uint8Array(MAX_ANSWER_BYTES);
  for (let length = 0; length < line.length; length++) {
    const hasEnded = Deno.stdin.readSync(line.subarray(length, length + 1)) === null;
    if (hasEnded && length === 0) return undefined;
    if (hasEnded || line[length] === NEWLINE) {
      return new TextDecoder().decode(line.subarray(0, length));
    }
  }
  throw new Failure(`an answer is longer than the limit of ${MAX_ANSWER_BYTES / 1024} KiB`);
}
