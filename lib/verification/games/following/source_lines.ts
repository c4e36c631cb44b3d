// The lines of a program, so that a cause can name one.

import { type JavaMethod, type JavaSource, withoutComments } from "../../java/scan.ts";
import type { CallSite } from "./main_calls.ts";

export interface SourceLine {
  file: string;
  line: number;
  /** Without comments. */
  text: string;
  method?: JavaMethod;
}

const LINE_END = /\r\n?|\n/;

export function linesOfProgram(sources: JavaSource[]): SourceLine[] {
  return sources.flatMap(({ className, text, code, methods }) => {
    const lines: SourceLine[] = withoutComments(text).split(LINE_END)
      .map((text, i) => ({ file: `${className}.java`, line: i + 1, text }));
    for (const method of methods) {
      const first = code.slice(0, method.bodyAt).split(LINE_END).length - 1;
      const count = method.body.split(LINE_END).length;
      for (const line of lines.slice(first, first + count)) line.method = method;
    }
    return lines;
  });
}

export function lineOf(call: CallSite, lines: SourceLine[]): SourceLine | undefined {
  return lines.find(({ file, line }) => file === call.file && line === call.line);
}

/** The name of the variable that a call is given in that place, from 0, if it is a plain one. */
export function argumentOf(call: CallSite, place: number, lines: SourceLine[]): string | undefined {
  const calling = new RegExp(String.raw`\b${call.method}\s*\(((?:[^()]|\([^()]*\))*)\)`, "i");
  const list = calling.exec(lineOf(call, lines)?.text ?? "")?.[1];
  return /^\s*(\w+)\s*$/.exec(list?.split(",")[place] ?? "")?.[1];
}

/** Whether the call is a statement by itself, so that what it returns is lost. */
export function dropsResult(call: CallSite, lines: SourceLine[]): boolean {
  const upToCall = lines.filter(({ file, line }) => file === call.file && line <= call.line);
  const parts = upToCall.at(-1)?.text.split(new RegExp(String.raw`[\w.]*${call.method}\s*\(`, "i"));
  if (parts?.length !== 2) return false;
  const before = [...upToCall.slice(0, -1).map(({ text }) => text), parts[0]].join(" ").trimEnd();
  return /[;{}]$|\belse$|(?<!\((int|long|String))\)$/.test(before) && /\)\s*;/.test(parts[1]!);
}
