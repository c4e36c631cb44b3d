// The solution in student_game.ts as a program. Its arguments are its habits.

import { studentGame } from "./student_game.ts";

const does = (habit: string) => Deno.args.includes(habit);
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
let buffered = "";

function print(text: string) {
  buffered += text;
  if (!does("buffers")) flush();
}

function flush() {
  for (let bytes = new TextEncoder().encode(buffered); bytes.length > 0;) {
    bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
  }
  buffered = "";
}

/** Like a new Scanner, it takes all that has been typed and keeps the first line. */
function ask(question: string) {
  print(question);
  const bytes = new Uint8Array(1024);
  const count = Deno.stdin.readSync(bytes);
  if (count === null) throw new Error("No line found");
  return new TextDecoder().decode(bytes.subarray(0, count)).split("\n")[0]!;
}

const record = Deno.args.find((habit) => habit.startsWith("record="))?.slice("record=".length);
if (record) Deno.writeTextFileSync(record, `${Deno.pid} ${Deno.cwd()}\n`, { append: true });
if (does("startsLate")) await sleep(500);
if (does("startsVeryLate")) await sleep(6000);
if (does("greets")) print("Reach the Exit in 9 moves, and try for a final score above 0!\n");

if (does("asksStartFirst") && ask("Start or Exit? ") !== "start") Deno.exit(0);
let path = ask("Enter the board data file path: ").slice(does("cutsDrive") ? 3 : 0);
if (does("opensCapitalBoard")) path = "Board.dat";
const [, start, exit, ...board] = Deno.readTextFileSync(path).trim().split("\n").map((line) =>
  line.split(" ")
);
if (does("greets")) print(`${board.map((row) => row.join("    ")).join("\n")}\n`);
const answer = ask('Type "Start" to start the game or "Exit" to exit the game: ');
if (answer !== (does("capitals") ? "Start" : "start") && !does("ignoresExit")) Deno.exit(0);

if (does("hangs")) await sleep(600_000);
while (does("floods")) print("\x1b[2J\x07".repeat(9999));
const place = (pair: string[]) => ({ x: Number(pair[0]), y: Number(pair[1]) });
const setup = { board, start: place(start!), exit: place(exit!) };
const onDraw = (direction: number) => does("logs") && (buffered += `Direction: ${direction}\n`);
const { output, file } = studentGame(setup, Deno.args, Math.random, onDraw)!;
print(does("rewords") ? output.replace("final score", "score") : output);
if (does("crashesAtOnce")) {
  Deno.writeTextFileSync("ResultBoard.dat", file);
  throw new Error("No line found");
}
if (does("needsEnd")) { while (Deno.stdin.readSync(new Uint8Array(99)) !== null); }
if (does("writesLate")) await sleep(300);
Deno.writeTextFileSync(does("writesSmallLetters") ? "resultboard.dat" : "ResultBoard.dat", file);
if (does("waits")) await sleep(600_000);
if (!does("needsEnd")) ask("Press any key to exit!");
flush();
if (does("throws")) throw new Error("No line found");
