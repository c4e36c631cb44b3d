import { UsageError } from "../terminal/failure.ts";
import type { Flag } from "./flags.ts";

/** What a command accepts. */
export interface Syntax {
  flags: Flag[];
  maxPaths: number;
}

type Values = Record<string, string | boolean | undefined>;

/** A command line whose flags are all known. Their values are checked as they are asked for. */
export class Arguments {
  /** The words that are not flags. */
  readonly paths: string[];
  /** The last of them, which followed `--`. */
  readonly afterDashes: string[];
  readonly #values: Values;

  constructor(values: Values, paths: string[], afterDashes: string[]) {
    this.#values = values;
    this.paths = paths;
    this.afterDashes = afterDashes;
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  get<Value>(flag: Flag<Value>): Value {
    return flag.read(this.#values[flag.name]?.toString());
  }
}

export async function parseArguments(words: string[], syntax: Syntax): Promise<Arguments> {
  // Loading `node:util` takes a third as long as starting Deno, so skip it when we can.
  if (words.length === 0) return new Arguments({}, [], []);
  const { parseArgs } = await import("node:util");
  const withValues = syntax.flags.filter((flag) => flag.placeholder);
  const { values, positionals } = parseArgs({
    args: words,
    options: {
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "V" },
      ...Object.fromEntries(withValues.map(({ name }) => [name, { type: "string" } as const])),
    },
    // The strict mode's messages are several lines long, and differ between versions of Deno.
    strict: false,
    allowPositionals: true,
  });
  const dashes = words.indexOf("--");
  const parsed = new Arguments(values, positionals, dashes === -1 ? [] : words.slice(dashes + 1));
  if (parsed.has("help") || parsed.has("version")) return parsed;

  for (const [name, value] of Object.entries(values)) checkFlag(name, value, syntax.flags);
  const extra = positionals[syntax.maxPaths];
  if (extra !== undefined) {
    const rule = syntax.maxPaths === 0 ? "" : ": this command takes one board";
    throw new UsageError(`unexpected argument "${extra}"${rule}`);
  }
  return parsed;
}

function checkFlag(name: string, value: unknown, flags: Flag[]): void {
  const flag = flags.find((known) => known.name === name);
  if (!flag) {
    const known = flags.map((known) => `--${known.name}`).join(", ");
    throw new UsageError(
      `unknown flag ${name.length === 1 ? "-" : "--"}${name}: expected ${known}`,
    );
  }
  if (flag.placeholder) {
    const isMissing = typeof value !== "string" || value === "" || value.startsWith("--");
    if (isMissing) throw new UsageError(`--${name} needs a value`);
  } else if (value !== true) {
    throw new UsageError(`--${name} takes no value`);
  }
}
