import { Running } from "./process.ts";
import type { Scratch } from "./scratch.ts";

export function startVerify(scratch: Scratch, args: string[], options = {}) {
  return new Running(scratch, ["verify", ...args], { denoFlags: ["--allow-run"], ...options });
}

export function verify(scratch: Scratch, args: string[], env = {}) {
  return startVerify(scratch, args, { env }).ended();
}

export function failed(findings: { name: string; status: string }[]) {
  return findings.filter(({ status }) => status === "fail").map(({ name }) => name);
}

/** How many lines a report takes in a window that is 80 wide. */
export function screenLines(report: string) {
  const lines = report.trimEnd().split("\n");
  return lines.reduce((sum, { length }) => sum + Math.ceil((length || 1) / 80), 0);
}
