import { MAX_SEED, randomSeed } from "../model/random.ts";
import { UsageError } from "../terminal/failure.ts";

/** What a command accepts. */
export interface Syntax {
  /** Flags that take a value. */
  options: string[];
  /** Flags that take none. */
  switches: string[];
  maxBoards: number;
}

type Values = Record<string, unknown>;

/** A command line whose flags are all known. Their values are checked as they are asked for. */
export class Arguments {
  readonly boards: string[];
  private readonly values: Values;

  constructor(values: Values, boards: string[]) {
    this.values = values;
    this.boards = boards;
  }

  has(flag: string): boolean {
    return this.values[flag] !== undefined;
  }

  fileName(flag: string): string | undefined {
    const value = this.values[flag] as string | undefined;
    if (value === "-") throw new UsageError(`--${flag} needs the name of a file, not "-"`);
    return value;
  }

  /** @param why What sets the range, where that is not plain. */
  integer(flag: string, min: number, max: number, why = ""): number | undefined {
    const text = this.values[flag] as string | undefined;
    if (text === undefined) return undefined;
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    const range = max === MAX_SEED ? `${min} to 2^53 - 1` : `${min} to ${max}`;
    throw new UsageError(`--${flag} needs a whole number from ${range}${why}, not "${text}"`);
  }

  /** The seed given, or a fresh one. */
  seed(): number {
    return this.integer("seed", 0, MAX_SEED) ?? randomSeed();
  }
}

export async function parseArguments(words: string[], syntax: Syntax): Promise<Arguments> {
  // Loading `node:util` takes a third as long as starting Deno, so a bare command does without.
  if (words.length === 0) return new Arguments({}, []);
  const { parseArgs } = await import("node:util");
  const { values, positionals } = parseArgs({
    args: words,
    options: {
      help: { type: "boolean", short: "h" },
      ...Object.fromEntries(syntax.options.map((flag) => [flag, { type: "string" } as const])),
    },
    // The strict mode's messages run to several lines, and differ between versions of Deno.
    strict: false,
    allowPositionals: true,
  });
  const parsed = new Arguments(values, positionals);
  if (parsed.has("help") || parsed.has("version")) return parsed;

  for (const [flag, value] of Object.entries(values)) checkFlag(flag, value, syntax);
  const extra = positionals[syntax.maxBoards];
  if (extra !== undefined) {
    const rule = syntax.maxBoards === 0 ? "" : ": this command takes one board";
    throw new UsageError(`unexpected argument "${extra}"${rule}`);
  }
  return parsed;
}

function checkFlag(flag: string, value: unknown, { options, switches }: Syntax): void {
  if (options.includes(flag)) {
    const isMissing = typeof value !== "string" || value === "" || value.startsWith("--");
    if (isMissing) throw new UsageError(`--${flag} needs a value`);
  } else if (!switches.includes(flag)) {
    throw new UsageError(`unknown flag ${flag.length === 1 ? "-" : "--"}${flag}`);
  } else if (value !== true) {
    throw new UsageError(`--${flag} takes no value`);
  }
}
