import { MAX_SEED, randomSeed } from "../model/random.ts";
import { UsageError } from "../terminal/failure.ts";

/** One definition serves the parser and the help, so the two cannot disagree. */
export interface Flag<Value = unknown> {
  name: string;
  /** What stands for its value in the help, if it takes one. */
  placeholder?: string;
  help: string;
  /** The value of what was typed, or the default if the flag was not given. */
  read(text: string | undefined): Value;
}

export function switchFlag(name: string, help: string): Flag<boolean> {
  return { name, help, read: (text) => text !== undefined };
}

export function textFlag<Default extends string | undefined>(
  name: string,
  placeholder: string,
  help: string,
  byDefault: Default,
): Flag<string | Default> {
  return {
    name,
    placeholder,
    help: withDefault(help, byDefault),
    read: (text) => text ?? byDefault,
  };
}

export function fileFlag<Default extends string | undefined>(
  name: string,
  help: string,
  byDefault: Default,
): Flag<string | Default> {
  return {
    ...textFlag(name, "FILE", help, byDefault),
    read(text): string | Default {
      if (text === "-") throw new UsageError(`--${name} needs the name of a file, not "-"`);
      return text ?? byDefault;
    },
  };
}

/** `1000000`, `1,000,000`, `1_000_000` or `1e6`. In `2,5` the comma may be a decimal one. */
const COUNT = /^(\d+(_\d+)*|[1-9]\d{0,2}(,\d{3})+|\d+(\.\d+)?e\+?\d+)$/i;

interface Range<Default> {
  min: number;
  max: number;
  byDefault: Default;
  /** What sets the range, where that is not obvious. */
  why?: string;
}

export function numberFlag<Default extends number | undefined>(
  name: string,
  help: string,
  { min, max, byDefault, why = "" }: Range<Default>,
): Flag<number | Default> {
  const range = `${min} to ${max === MAX_SEED ? "2^53 - 1" : max}`;
  return {
    name,
    placeholder: "N",
    help: withDefault(`${help}, ${range}`, byDefault),
    read(text): number | Default {
      if (text === undefined) return byDefault;
      const value = COUNT.test(text) ? Number(text.replace(/[,_]/g, "")) : NaN;
      if (Number.isInteger(value) && value >= min && value <= max) return value;
      throw new UsageError(`--${name} needs a whole number from ${range}${why}, not "${text}"`);
    },
  };
}

export function secondsFlag(
  name: string,
  help: string,
  { max, byDefault }: { max: number; byDefault: number },
): Flag<number> {
  return {
    name,
    placeholder: "SECONDS",
    help: withDefault(`${help}, up to ${max}`, byDefault),
    read(text = `${byDefault}`): number {
      const value = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
      if (value > 0 && value <= max) return value;
      throw new UsageError(`--${name} needs seconds, above 0 and up to ${max}, not "${text}"`);
    },
  };
}

/** Gives a fresh seed where none was typed. */
export function seedFlag(help: string): Flag<number> {
  const flag = numberFlag("seed", help, { min: 0, max: MAX_SEED, byDefault: undefined });
  return { ...flag, read: (text) => flag.read(text) ?? randomSeed() };
}

function withDefault(help: string, byDefault: string | number | undefined): string {
  return byDefault === undefined ? help : `${help} (default ${byDefault})`;
}
