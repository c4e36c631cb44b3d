// Loaded before the program, it makes its three pipes a terminal, and logs each change of raw mode.
for (const stream of [Deno.stdin, Deno.stdout, Deno.stderr]) stream.isTerminal = () => true;
Deno.stdin.setRaw = (isRaw) => console.error(isRaw ? "<raw>" : "<cooked>");
Deno.consoleSize = () => ({ columns: 80, rows: 24 });
