// Loaded before the program, it makes its three pipes a terminal, and logs each change of raw mode.
import process from "node:process";

// These are made on first use, and on Windows must be made for the pipes that they are.
void [process.stdin, process.stdout, process.stderr];
for (const stream of [Deno.stdin, Deno.stdout, Deno.stderr]) stream.isTerminal = () => true;
Deno.stdin.setRaw = (isRaw) => console.error(isRaw ? "<raw>" : "<cooked>");
Deno.consoleSize = () => ({ columns: 80, rows: 24 });
